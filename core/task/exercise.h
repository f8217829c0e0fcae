#pragma once

#include "core/analysis/labels/labels.h"
#include "core/analysis/tree/game_tree.h"
#include "core/game/game_map.h"
#include "core/solver/textbook.h"
#include "core/task/kind.h"

namespace caniwin {

/// One way to fill in a blank.
struct Option {
    /// Short enough to stand in the blank.
    QString label;
    bool isRight = false;
    /// Why it is wrong. A choice also says why it is right.
    QString why = {};
    /// Picks from the exercise's position that show it.
    Picks line = {};
    /// Whose colour it has.
    std::optional<Player> player = {};
    /// What is typed for it, in any language: a capital or a digit.
    QString key = {};
};

struct Blank {
    /// For a screen reader: "Total 7", "After 3 → 1, sum 4".
    QString name;
    std::vector<Option> options;
    /// A switch starts at its first option; any other blank starts empty.
    bool isSwitch = false;

    /// The first that is.
    std::size_t rightOption() const;
};

struct MemoEntry {
    textbook::Mask used = 0;
    bool wins = false;
};

/// The two ways that a mask is asked about.
enum class MaskWay : std::uint8_t { Write, Read };

/// A position, a question, and all that the solver has to say of each answer. A worksheet's
/// exercise, a slide's task and a task of practice are each one of these.
struct Exercise {
    ExerciseKind kind = ExerciseKind::WhoWins;
    /// For a strip, with its first total.
    Rules rules;
    /// Made before the exercise starts.
    Picks picks = {};

    /// "Max 6, total 14, after the picks 2 and 5."
    QString setting = {};
    /// As it is put on paper.
    QString question = {};
    QString answer = {};

    /// The winner of each node of the tree, or of each total of the strip.
    std::vector<Player> winners = {};
    /// Of picks or of calls.
    std::shared_ptr<const GameTree> tree = {};

    /// The question as it is put on a screen.
    QString prompt = {};
    /// In the picture: one for each node, total, bit or number. Of those that are wrong, the last
    /// is explained, since in a tree its children are right.
    std::vector<Blank> blanks = {};
    /// Beside the picture, or on the board.
    std::optional<Blank> choice = {};
    /// In the order stored.
    std::vector<MemoEntry> memo = {};
    MaskWay maskWay = MaskWay::Write;
    /// The entry of the memo that the call finds.
    std::optional<std::size_t> memoHit = {};
    /// Said in place of an answer that only spells out the marks on the picture.
    QString upshot = {};
    /// The teacher's, on nodes of the tree.
    Labels labels = {};

    Position position() const { return rules.replay(picks); }
    Surface surface() const { return infoOf(kind).surface; }
    /// What is said beside the picture once the answer is on it.
    const QString& answerBesidePicture() const { return upshot.isEmpty() ? answer : upshot; }
    /// What the picture gives beside its blanks, for those who cannot see it.
    QString givenInWords() const;
    /// The words, after the rules if those are not the usual ones.
    QString withOwnRules(const QString& words) const;
};

/// What a task is asked of. What takes work is a function, since few kinds need it.
struct Situation {
    Rules rules;
    Picks picks;
    std::function<const Solution&()> solution;
    textbook::Order order = textbook::Order::Ascending;
    /// How far a trace of the memoized search has got; 0 if none is on show.
    std::size_t step = 0;
    SolveOptions options = {};
    Monitor monitor = {};
};

/// "1st" or "2nd", as it stands in a blank.
QString markFor(Player player);

/// Has the setting and nothing more. Throws an InputError if there is no pick left to ask about.
Exercise blankExercise(ExerciseKind kind, const Rules& rules, const Picks& picks);

/// Between a mask, its numbers and what is still needed.
Exercise maskExercise(const Rules& rules, const Picks& picks, MaskWay way);

inline constexpr int stripLength = 6;
/// The totals must be positive and within reach.
Exercise stripExercise(const Pool& pool, Range totals, Goal goal = Goal::Reach,
                       const SolveOptions& options = {}, const Monitor& monitor = {});

} // namespace caniwin
