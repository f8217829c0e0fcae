#include "core/task/exercise.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/trace/narration.h"
#include "core/analysis/tree/tree_wording.h"
#include "core/base/random.h"

#include <map>

namespace caniwin {

namespace {

/// Every call is open, stored, or a hit made by one that is.
constexpr std::size_t mostCallsToAskAbout =
    (limits::taskMemoEntries + limits::poolSize) * limits::poolSize;

/// The real textbook search, from the exercise's position with an empty memo. It is cut short only
/// after more than `mostCalls`.
TracePtr searchFrom(const Exercise& exercise, Engine engine, textbook::Order order,
                    std::size_t mostCalls) {
    if (!exercise.rules.isOrdinary())
        throw InputError(translate("Task", "the textbook search plays only the ordinary game"));
    // Try, Enter, ReachTotal, Conclude and HearBack.
    constexpr std::size_t mostStepsOfACall = 5;
    return Trace::record({cellOf(exercise.rules), engine, order, exercise.position().usedMask()},
                         {}, {}, mostStepsOfACall * (mostCalls + 1));
}

/// Empty for a miss.
std::optional<bool> recalledBy(const Call& call) {
    return call.storedBy ? std::optional(call.wins) : std::nullopt;
}

/// A hit that is true, a hit that is false and a miss are as likely as each other, where the search
/// has them, so that the kind of task gives no hint.
const Call& callToAskAbout(const TracePtr& search) {
    const std::vector<Call>& calls = search->calls();
    std::map<std::optional<bool>, const Call*> lastOfEachResult;
    // A short memo is soon read, so a later call wins until the memo has this many entries.
    constexpr std::size_t enough = 12;
    for (const Call& call : calls)
        if (const auto memo = TraceMoment(search, call.entered).memo();
            !memo.empty() && memo.size() <= enough)
            lastOfEachResult[recalledBy(call)] = &call;
    if (lastOfEachResult.empty())
        throw InputError(translate("Task", "the search from here makes no call after it has stored "
                                           "a result, so the memo is never of use"));
    Random random(calls.front().used +
                  1'009 * static_cast<std::uint64_t>(search->run().game.total) +
                  std::min(calls.size(), mostCallsToAskAbout));
    return *random.oneOf(lastOfEachResult).second;
}

/// The right amount among those that the usual slips give.
Blank neededChoice(const Rules& rules, const Position& position) {
    const int needed = rules.needed(position);
    const int sum = position.runningTotal();
    Random random(position.usedMask() + static_cast<std::uint64_t>(rules.total()));
    std::set<int> amounts{needed};
    // Bit indexes taken for numbers, and the sum taken for what is left.
    for (const int slip : {needed + position.picksMade(), sum})
        if (slip > 0)
            amounts.insert(slip);
    while (amounts.size() < 5)
        amounts.insert(std::max(1, needed - 4) + random.between(0, 7));
    Blank choice{translate("Task", "Still needed"), {}};
    for (const int amount : amounts)
        choice.options.push_back(
            {concat(amount), amount == needed,
             phrase(translate("Task",
                              "The used numbers add up to %1, so %2 − %1 = %3 is still needed."),
                    sum, rules.total(), needed)});
    return choice;
}

} // namespace

Exercise maskExercise(const Rules& rules, const Picks& picks, MaskWay way) {
    Exercise exercise = blankExercise(ExerciseKind::Mask, rules, picks);
    if (!rules.pool().copies().isSingle())
        throw InputError(
            translate("Task", "a mask has one bit for each number, so it cannot count copies"));
    const Position position = exercise.position();
    const std::vector<int>& numbers = rules.pool().numbers();
    const QString mask = binary(position.usedMask(), rules.pool().size());
    const QString bits = phrase(
        translate("Task", "A mask has a 1 for each used number, with the number %1 at the right."),
        numbers.front());
    exercise.maskWay = way;
    if (way == MaskWay::Write) {
        exercise.question = phrase(
            translate("Task", "%1 Write the mask of this position. How much is still needed?"),
            bits);
        exercise.prompt = phrase(
            translate("Task",
                      "%1 Set the bits for this position, and choose how much is still needed."),
            bits);
    } else {
        exercise.setting = phrase(translate("Task", "%1, mask %2."), gameTitle(rules), mask);
        exercise.question = phrase(
            translate("Task", "%1 Cross out the used numbers. How much is still needed?"), bits);
        exercise.prompt = phrase(
            translate("Task", "%1 Mark the used numbers, and choose how much is still needed."),
            bits);
    }

    std::vector<int> used;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const bool isUsed = position.taken(index) > 0;
        if (isUsed)
            used.push_back(numbers[index]);
        const QString why = phrase(
            way == MaskWay::Write
                ? (isUsed
                       ? translate(
                             "Task",
                             "Digit %1 from the right stands for %2, which is used, so it is 1.")
                       : translate(
                             "Task",
                             "Digit %1 from the right stands for %2, which is free, so it is 0."))
            : isUsed ? translate("Task", "Digit %1 from the right is 1, so %2 is used.")
                     : translate("Task", "Digit %1 from the right is 0, so %2 is free."),
            index + 1, numbers[index]);
        const std::vector<Option> digits{{"0", !isUsed, why, {}, {}, "0"},
                                         {"1", isUsed, why, {}, {}, "1"}};
        const std::vector<Option> states{
            {translate("Task", "free", "a number that is not used"), !isUsed, why},
            {translate("Task", "used", "a number that was picked"), isUsed, why}};
        exercise.blanks.push_back(
            {way == MaskWay::Write ? phrase(translate("Task", "Digit %1 from the right"), index + 1)
                                   : phrase(translate("Task", "Number %1"), numbers[index]),
             way == MaskWay::Write ? digits : states, true});
    }
    if (way == MaskWay::Write)
        std::ranges::reverse(exercise.blanks);
    exercise.choice = neededChoice(rules, position);
    exercise.answer = used.empty()
                          ? phrase(translate("Task", "Mask %1: nothing is used. Still needed: %2."),
                                   mask, rules.needed(position))
                          : phrase(translate("Task", "Mask %1. Used: %2. Still needed: %3."), mask,
                                   listed(used), rules.needed(position));
    return exercise;
}

/// Given the memo so far, is the next call a hit, and what does it return? Without a trace on show,
/// the position decides which call is asked about.
Exercise poseMemo(const Situation& situation) {
    const Rules& rules = situation.rules;
    Exercise exercise = blankExercise(ExerciseKind::Memo, rules, situation.picks);
    const TracePtr search =
        searchFrom(exercise, Engine::MemoHash, situation.order, mostCallsToAskAbout);
    const std::vector<Call>& calls = search->calls();
    const std::size_t callsMade = TraceMoment(search, situation.step).counts().calls;
    if (callsMade >= calls.size() && !search->isCutShort())
        throw InputError(translate("Task", "the search makes no call after this step"));
    // The last call of a search that was cut short has too large a memo, as would any later one.
    const Call& call =
        callsMade > 0 ? calls[std::min(callsMade, calls.size() - 1)] : callToAskAbout(search);
    const TraceMoment moment(search, call.entered);
    if (moment.memo().size() > limits::taskMemoEntries)
        throw InputError(phrase(translate("Task", "at this step the memo has more than %1 entries, "
                                                  "which is too many to look through"),
                                limits::taskMemoEntries));
    for (const CallIndex storer : moment.memo())
        exercise.memo.push_back({calls[storer].used, calls[storer].wins});

    Picks line = situation.picks;
    std::ranges::copy(moment.picksTo(*moment.subject()), std::back_inserter(line));
    exercise.question = exercise.prompt =
        phrase(translate("Task", "This is the memo part of the way through a search. Each mask has "
                                 "the number 1 at the right. The next call is for the position "
                                 "after %1. Is it a hit, and if so what does it return?"),
               joined(line, " → "));
    const std::optional<bool> recalled = recalledBy(call);
    const QString mask = binary(call.used, rules.pool().size());
    exercise.answer =
        recalled
            ? phrase(translate("Task",
                               "The used numbers %1 make the mask %2, which was stored after the "
                               "same picks in another order. It is a hit, and returns %3."),
                     usedSet(call.used), mask, *recalled ? "true" : "false")
            : phrase(translate("Task", "The used numbers %1 make the mask %2, which is not in the "
                                       "memo. It is a miss, so the call has to search."),
                     usedSet(call.used), mask);
    if (recalled)
        exercise.memoHit = static_cast<std::size_t>(
            std::ranges::find(exercise.memo, call.used, &MemoEntry::used) - exercise.memo.begin());
    exercise.choice = {translate("Task", "The next call"),
                       {{translate("Task", "A miss"), !recalled, exercise.answer},
                        {translate("Task", "A hit: true"), recalled == true, exercise.answer},
                        {translate("Task", "A hit: false"), recalled == false, exercise.answer}}};
    return exercise;
}

/// In plain recursion's tree of calls, mark those that repeat an earlier one.
Exercise poseCalls(const Situation& situation) {
    const Solution& solution = situation.solution();
    const Picks& picks = situation.picks;
    Exercise exercise = blankExercise(ExerciseKind::Calls, solution.rules(), picks);
    const TracePtr search =
        searchFrom(exercise, Engine::Recursion, situation.order, limits::taskTreeNodes);
    if (search->calls().size() > limits::taskTreeNodes || search->deepest() > limits::taskTreeDepth)
        throw InputError(
            phrase(translate("Task", "the tree of calls from here is too large to mark: it may "
                                     "have %1 calls and be %2 picks deep"),
                   limits::taskTreeNodes, limits::taskTreeDepth));
    const TraceMoment end(search, search->lastStep());
    std::set<Picks> lines;
    std::map<textbook::Mask, Picks> firstLineTo;
    for (CallIndex call = 0; call < search->calls().size(); ++call) {
        lines.insert(end.picksTo(call));
        firstLineTo.emplace(end.call(call).used, end.picksTo(call));
    }
    exercise.tree = std::make_shared<const GameTree>(GameTree::ofLines(solution, picks, lines));

    QStringList saved;
    for (NodeId id = 0; id < exercise.tree->size(); ++id) {
        const Picks whole = exercise.tree->picksTo(id);
        const Picks line(whole.begin() + std::ssize(picks), whole.end());
        const Position& position = (*exercise.tree)[id].position;
        const Picks& first = firstLineTo.at(position.usedMask());
        const bool isSaved = first != line;
        const QString why =
            isSaved ? phrase(translate("Task", "The memo saves the ringed call: %1 has the same "
                                               "used numbers as the earlier %2."),
                             picksText(line), picksText(first))
                    : phrase(translate("Task", "The memo cannot save the ringed call: no earlier "
                                               "call has the used numbers %1."),
                             usedSet(position.usedMask()));
        exercise.blanks.push_back(
            {phrase(translate("Task", "%1, sum %2"), picksText(line), position.runningTotal()),
             {{"", !isSaved, why}, {"✓", isSaved, why}},
             true});
        if (isSaved)
            saved.push_back(joined(line, "→"));
    }
    if (saved.empty())
        throw InputError(
            translate("Task", "no call from here repeats an earlier one, so the memo saves none"));
    exercise.question = exercise.prompt = paragraph(
        {situation.order == textbook::Order::Ascending
             ? translate("Task", "These are the calls of plain recursion, made from left to right.")
             : translate("Task",
                         "These are the calls of plain recursion, made from right to left."),
         translate("Task",
                   "Each edge is a pick and each box shows the sum. Mark every call that a memo "
                   "saves from searching: those with the same used numbers as an earlier call.")});
    exercise.answer =
        phrase(translate("Task", "The memo saves the calls after %1."), withCommas(saved));
    return exercise;
}

Exercise poseMask(const Situation& situation) {
    return maskExercise(situation.rules, situation.picks, MaskWay::Write);
}

} // namespace caniwin
