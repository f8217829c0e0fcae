#pragma once

#include "ui/activities/grading.h"
#include "ui/activities/saved_file_watch.h"

namespace caniwin {

/// Checks one file, and again each time that it is saved.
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

    explicit SolutionCheck(Document& document);
    /// Closing stops the check, which must still be whole then.
    ~SolutionCheck() override { close(); }

    Stage stage() const { return stage_; }
    /// What is known so far. Empty until the small games are done.
    const std::optional<GradeReport>& report() const { return report_; }

    void check(const QString& path, Rights rights);
    /// Tries no more games. A verdict that was given stands.
    void halt();
    /// Forgets the file.
    void stop();

signals:
    void changed();

private:
    void run();
    void take(Stage stage, std::optional<GradeReport> report = {});

    QString path_;
    Rights rights_ = Rights::Confined;
    Stage stage_ = Stage::Off;
    std::optional<GradeReport> report_;
    SavedFileWatch watch_;
};

} // namespace caniwin
