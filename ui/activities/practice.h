#pragma once

#include "core/task/round.h"
#include "ui/activities/attempt.h"

namespace caniwin {

/// A round of tasks, with a score. What was on show is put aside until it stops.
class Practice : public QObject {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t { Off, Dealing, Asking, Scored };

    Practice(Document& document, Attempt& attempt);

    Stage stage() const { return stage_; }
    /// Of the round, or of the last one.
    const RoundSettings& settings() const { return settings_; }
    const std::vector<Exercise>& tasks() const { return tasks_; }
    /// How many of them are behind the student.
    std::size_t done() const { return done_; }
    /// Those that were not right at the first try.
    const std::vector<Exercise>& missed() const { return missed_; }

    void start(const RoundSettings& settings);
    /// A task that is passed over is missed.
    void next();
    void askMissedAgain();
    void stop() { loan_.end(); }

signals:
    void changed();

private:
    void begin(std::vector<Exercise> tasks);
    void ask();
    void setStage(Stage stage);

    Document& document_;
    Attempt& attempt_;
    Stage stage_ = Stage::Off;
    RoundSettings settings_;
    std::vector<Exercise> tasks_;
    std::vector<Exercise> missed_;
    std::size_t done_ = 0;

    Worker worker_;
    Loan loan_;
};

} // namespace caniwin
