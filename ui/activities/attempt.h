#pragma once

#include "core/task/checking.h"
#include "ui/document/document.h"

namespace caniwin {

/// A student's go at one task, on the slide that is on show. It moves the board and reveals the
/// answers, so the user's own slide must have been put aside.
class Attempt : public QObject {
    Q_OBJECT
public:
    explicit Attempt(Document& document);

    /// With the answers showing, it shows the task's too.
    void begin(Exercise task);
    void end();

    /// Null while there is none. What follows needs one.
    const Exercise* task() const { return task_ ? &*task_ : nullptr; }
    const Response& response() const { return response_; }
    /// Its words are empty until something is judged.
    const Judgement& judgement() const { return judgement_; }
    /// Answered rightly, or given up.
    bool isDone() const { return isDone_; }
    bool isRightFirstTime() const { return isRightFirstTime_.value_or(false); }

    void mark(std::size_t blank, std::size_t option);
    /// Checks at once, if there is nothing else to fill in.
    void choose(std::size_t option);
    void check();
    void tryAgain();
    void showAnswer();

    /// Between the picks of a refutation.
    void setPause(std::chrono::milliseconds pause) { timer_.setInterval(pause); }

signals:
    void changed();
    /// The user has put another game on the board.
    void abandoned();

private:
    Seats seats() const;
    void followGame();
    void dropOutdatedVerdict(const Picks& picks);
    void conclude(Judgement judgement);
    void finish();
    void playOn();

    Document& document_;
    std::optional<Exercise> task_;
    Response response_;
    Judgement judgement_;
    /// Those on the board when it was last judged.
    Picks judgedPicks_;
    /// The slide's, which gives way to the board while that has something to show.
    Layout layout_ = Layout::All;
    /// Not the task's, if that is a strip.
    std::optional<Rules> shownRules_;
    bool isDone_ = false;
    std::optional<bool> isRightFirstTime_;
    /// While it moves the board itself.
    bool isArranging_ = false;
    QTimer timer_;
};

} // namespace caniwin
