#pragma once

#include "core/jobs/worker.h"
#include "ui/document/lesson_file.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace caniwin {

/// Keeps the game and the place for the next start, with no question asked, on any thread.
void rememberGame(Slide lesson, const LessonFile::Place& place);
/// Opens the lesson at that place, or else shows the game, or else a first one.
void recallGame(LessonFile& file);

/// Edits that a window left behind when it ended without being closed. While this object lives, no
/// other window is offered them.
class LeftCopy {
public:
    /// Those that no running window owns, the newest first.
    static std::vector<std::unique_ptr<LeftCopy>> findAllIn(const QDir& folder);

    explicit LeftCopy(const QString& stem);

    LessonFile::Origin origin() const;
    /// The one that was on show.
    std::size_t slide() const;
    /// Throws an Error if the copy is damaged.
    Deck lesson() const;
    void discard() const;

private:
    bool claim();

    QString stem_;
    QLockFile lock_;
};

/// Keeps what a crash would lose: the last game in the settings, and unsaved edits in a copy of
/// this window's own.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds interval{2};

    Recovery(const Document& document, const LessonFile& file, const QDir& folder);

    /// Brings both up to date before it returns, and says whether it could.
    bool keepNow();
    /// For a window that was closed, whose edits are saved or not wanted.
    void finish();

signals:
    void failed(const QString& message);

private:
    /// Notes what is to be kept, and returns the work of writing it.
    std::function<void()> takeSnapshot();
    void keepIfChanged();

    const Document& document_;
    const LessonFile& file_;
    QString stem_;
    QLockFile lock_;
    Deck kept_;
    std::optional<LessonFile::Origin> keptEditsTo_;
    LessonFile::Place keptPlace_;
    /// The last write failed, and each tick tries again.
    bool isBehind_ = false;
    QTimer timer_;
    /// Replaced to wait for a write that is under way.
    std::unique_ptr<Worker> worker_;
};

} // namespace caniwin
