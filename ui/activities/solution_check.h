#pragma once

#include "ui/activities/grading.h"
#include "ui/activities/saved_file_watch.h"

#include <QDir>
#include <QTemporaryDir>

namespace caniwin {

/// Checks one student's code, and follows whichever of its wrong games is on the board.
class SolutionCheck : public Grading {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t {
        Off,
        SmallGames,
        LargerGames,
        /// It has passed, and is being tried on the rest of the problem.
        GoingOn,
        Done,
        /// After a verdict, and before one.
        Stopped,
        Halted
    };

    struct Code {
        /// Of a file, in full. Typed code has only a name.
        QString path;
        /// In place of what the file holds.
        std::optional<QString> text;

        bool isTyped() const { return QDir::isRelativePath(path); }
    };

    explicit SolutionCheck(Document& document);
    /// Closing stops the check, which must still be whole then.
    ~SolutionCheck() override { close(); }

    Stage stage() const { return stage_; }
    /// What is known so far. Empty until the small games are done.
    const std::optional<GradeReport>& report() const { return report_; }

    /// The game on the board, where that is another than the report shows.
    const std::optional<GradeReport>& followedGame() const { return followed_; }
    const Code& code() const { return code_; }

    void check(const Code& code, Rights rights);
    /// With the rights that the user last gave.
    void checkAgain(const Code& code);
    /// Tries no more games. A verdict that was given stands.
    void halt();
    /// Forgets the file.
    void stop();

signals:
    void changed();
    /// Or one that it uses.
    void fileSaved();

private:
    void followGame(const Rules& rules);
    void takeFollowed(std::optional<GradeReport> game);
    void take(Stage stage, std::optional<GradeReport> report = {});

    Code code_;
    /// Jobs share it, since they may outlast this.
    std::shared_ptr<QTemporaryDir> folder_;
    Rights rights_ = Rights::Confined;
    Stage stage_ = Stage::Off;
    std::optional<GradeReport> report_;
    std::optional<GradeReport> followed_;
    SavedFileWatch watch_;
    Worker follower_;
};

} // namespace caniwin
