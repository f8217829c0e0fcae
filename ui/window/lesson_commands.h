#pragma once

#include "ui/activities/shown_report.h"
#include "ui/document/lesson_file.h"
#include "ui/document/recovery.h"

#include <QWidget>

class QMenu;

namespace caniwin {

/// New, Open, Save, the recent files and the examples: the dialogs and questions around LessonFile.
class LessonCommands : public QObject {
    Q_OBJECT
public:
    LessonCommands(Document& document, LessonFile& file, QWidget* window);

    LessonFile& file() { return file_; }
    void addFileActions(QMenu* menu);
    void addExamples(QMenu* menu);

    /// A lesson, a report of `caniwin-cli grade --json`, or else cases. A failure is shown.
    void open(const QString& path);
    /// Asks, if edits would be lost. False if the user wants to stay.
    bool mayLeave();

    /// From now on, keeps a recovery copy in the folder. First offers what other windows left
    /// there.
    void startRecovery(const QDir& folder);
    /// Null until then.
    Recovery* recovery() { return recovery_.get(); }

signals:
    void casesChosen(const QString& path);

private:
    /// macOS hands a double-clicked file to the application as an event, not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void openAfterDialogs(const QString& path);

    /// Reads the file, on any thread, and returns what is then left to do on this one.
    std::function<void()> read(const QString& path);

    bool restore(const LeftCopy& copy);

    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Document& document_;
    QWidget* window_;
    LessonFile& file_;
    ShownReport report_;
    std::unique_ptr<Recovery> recovery_;
    Worker reader_;
};

} // namespace caniwin
