#pragma once

#include "core/base/random.h"
#include "core/task/dealer.h"
#include "ui/document/document.h"

namespace caniwin {

/// The computer offers a game, and the user claims to win it and shows how, or claims that it is
/// lost. Answers stay hidden but for each game that has been played. What was on show is put aside.
class Challenge : public QObject {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t { Off, Dealing, Offered, Playing, Judged };
    struct Score {
        int offers = 0;
        int goodCalls = 0;
        int gamesWon = 0;
    };

    Challenge(Document& document, std::uint64_t seed);

    Stage stage() const { return stage_; }
    /// While the user is meant to work the game out unaided.
    bool isUndecided() const { return stage_ != Stage::Off && stage_ != Stage::Judged; }
    Cell offered() const { return offer_.cell; }
    const Score& score() const { return score_; }
    /// How the last judgement went; empty before the first.
    const QString& feedback() const { return feedback_; }

    /// How the last challenge went; empty if it judged no game.
    QString summary() const;

    /// Starts the challenge, or moves on from a judged game.
    void deal();
    void accept();
    void decline();
    /// Brings back what was on show before.
    void stop();
    /// Choosing another game ends a challenge. That game then replaces the slide that was put
    /// aside, unless this says to keep it.
    void keepSlideWhen(std::function<bool()> isKept) { isSlideKept_ = std::move(isKept); }

signals:
    void changed();
    /// The slide that was put aside is back.
    void ended();

private:
    void present(const Offer& offer);
    void followGame();
    void judge(Outcome claimed, const QString& remark);
    void setStage(Stage stage);

    Document& document_;
    std::function<bool()> isSlideKept_ = [] { return false; };
    Random random_;
    Stage stage_ = Stage::Off;
    Offer offer_;
    std::set<Cell> seen_;
    Picks winningPicks_;
    /// The picks that were really made in the offered game.
    Picks played_;
    Score score_;
    std::vector<Cell> misjudged_;
    QString feedback_;

    Worker worker_;
    Loan loan_;
};

} // namespace caniwin
