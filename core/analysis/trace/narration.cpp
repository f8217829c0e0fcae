#include "core/analysis/trace/narration.h"

#include "core/analysis/explain/wording.h"

namespace caniwin {
namespace {

/// From the side of the player to pick, as the function returns it, and then the winner.
QString resultPhrase(const Call& call) {
    if (call.isHidden)
        return translate("Algorithms", "a hidden result", "what a call returns");
    if (call.wins)
        return byPlayer(call.toMove(),
                        translate("Algorithms", "true (the first player is to pick, and wins)"),
                        translate("Algorithms", "true (the second player is to pick, and wins)"));
    return byPlayer(
        call.toMove(),
        translate("Algorithms",
                  "false (the first player is to pick and loses, so the second player wins)"),
        translate("Algorithms",
                  "false (the second player is to pick and loses, so the first player wins)"));
}

QString positionPhrase(const TraceMoment& moment, CallIndex index, CallNames names) {
    const Call& call = moment.call(index);
    const bool isOver = call.needed <= 0;
    QString pattern;
    if (moment.run().makesCalls() && names == CallNames::Numbers)
        pattern =
            isOver
                ? translate("Algorithms",
                            "Call %4: mask %1, used %2, so the total is already reached.")
                : byPlayer(
                      call.toMove(),
                      translate("Algorithms",
                                "Call %4: mask %1, used %2, %3 needed, the first player to pick."),
                      translate(
                          "Algorithms",
                          "Call %4: mask %1, used %2, %3 needed, the second player to pick."));
    else
        pattern =
            isOver ? translate("Algorithms", "Mask %1: used %2, so the total is already reached.")
                   : byPlayer(call.toMove(),
                              translate("Algorithms",
                                        "Mask %1: used %2, %3 needed, the first player to pick."),
                              translate("Algorithms",
                                        "Mask %1: used %2, %3 needed, the second player to pick."));
    return phrase(pattern, binary(call.used, moment.run().game.max), usedSet(call.used),
                  call.needed, grouped(index + 1));
}

QString checkSentence(const TraceMoment& moment) {
    const Cell game = moment.run().game;
    const int sum = sumUpTo(game.max);
    const bool isShown = !moment.hides(0);
    if (moment.step().kind == StepKind::CheckTotal)
        return phrase(!isShown
                          ? translate("Algorithms", "First check: is the total, %1, 0 or less?")
                      : game.total <= 0
                          ? translate("Algorithms", "The total, %1, is reached before any pick.")
                          : translate("Algorithms", "The total, %1, is more than 0."),
                      game.total);
    if (!isShown)
        return phrase(translate("Algorithms", "Second check: do the numbers sum to at least %1?"),
                      game.total);
    return phrase(
        sum < game.total
            ? translate("Algorithms", "The numbers sum to %1, so the total is out of reach.")
            : translate("Algorithms", "The numbers sum to %1, so the total is within reach."),
        sum);
}

QString answerSentence(const TraceMoment& moment) {
    if (moment.hides(0))
        return translate("Algorithms", "The run is over, and its answer is hidden.");
    const Outcome outcome = *moment.trace().outcome();
    return outcome == Outcome::Win
               ? translate("Algorithms", "The answer is true: the first player wins.")
           : outcome == Outcome::Loss
               ? translate("Algorithms", "The answer is false: the second player wins.")
               : translate("Algorithms", "The answer is false: nobody can reach the total.");
}

/// The result after a pick, and what it means for the player who made it.
QString pickVerdict(const Call& after, int number) {
    if (after.isHidden)
        return resultPhrase(after);
    const Player picker = opponentOf(after.toMove());
    return phrase(
        after.wins
            ? byPlayer(picker, translate("Algorithms", "true, so %1 loses for the first player"),
                       translate("Algorithms", "true, so %1 loses for the second player"))
            : byPlayer(picker, translate("Algorithms", "false, so %1 wins for the first player"),
                       translate("Algorithms", "false, so %1 wins for the second player")),
        number);
}

QString conclusion(const TraceMoment& moment, const Call& call) {
    const TextbookRun& run = moment.run();
    const QString action =
        !run.makesCalls()
            ? translate("Algorithms", "The entry %2 is %1.", "%1 is a result, %2 a set")
        : run.hasMemo() ? translate("Algorithms", "The call stores and returns %1.")
                        : translate("Algorithms", "The call returns %1.");
    const QString entry = usedSet(call.used);
    if (call.needed <= 0)
        return paragraph(
            {translate("Algorithms", "The game is over here."),
             moment.hidesAny()
                 ? phrase(translate("Algorithms", "The entry %1 is filled."), entry)
                 : phrase(action, translate("Algorithms", "false", "what a call returns"), entry)});
    QString reason;
    if (!call.isHidden)
        reason = call.wins ? translate("Algorithms", "One winning pick is enough.")
                           : translate("Algorithms", "Every pick loses.");
    return paragraph({reason, phrase(action, resultPhrase(call), entry)});
}

} // namespace

QString titleOf(Engine engine) {
    switch (engine) {
    case Engine::Recursion:
        return translate("Algorithms", "Recursion");
    case Engine::MemoHash:
        return translate("Algorithms", "Hash memo", "recursion with a memo in a hash table");
    case Engine::MemoArray:
        return translate("Algorithms", "Array memo", "recursion with a memo in an array");
    case Engine::BottomUp:
        return translate("Algorithms", "Bottom-up");
    case Engine::Sweep:
        break;
    }
    return translate("Algorithms", "Sweep", "the fast solver");
}

QString titleOf(textbook::Order order) {
    return order == textbook::Order::Ascending ? translate("Algorithms", "Ascending")
                                               : translate("Algorithms", "Descending");
}

QString usedSet(textbook::Mask used) {
    return concat("{", joined(numbersIn(used), ", "), "}");
}

QString stepSentence(const Shown<TraceMoment>& moment, CallNames names) {
    const Step& step = moment.step();
    if (!step.call)
        return step.kind == StepKind::Answer ? answerSentence(moment) : checkSentence(moment);
    const Call& call = moment.call(*step.call);
    const int number = step.number;
    switch (step.kind) {
    case StepKind::Recall:
        if (names == CallNames::Picks)
            return phrase(translate("Algorithms",
                                    "Memo hit: the call after %1 already stored %2 for %3.",
                                    "%1 is picks, %2 a result, %3 a set"),
                          joined(moment.picksTo(*call.storedBy), " → "), resultPhrase(call),
                          usedSet(call.used));
        return phrase(translate("Algorithms", "Memo hit: call %1 already stored %2 for %3.",
                                "%2 is a result, %3 a set"),
                      grouped(*call.storedBy + 1), resultPhrase(call), usedSet(call.used));
    case StepKind::ReachTotal:
        return phrase(
            call.isHidden
                ? translate("Algorithms", "The loop compares %1 with the %2 needed.")
                : byPlayer(
                      call.toMove(),
                      translate(
                          "Algorithms",
                          "Picking %1 covers the %2 needed, so the first player wins at once."),
                      translate(
                          "Algorithms",
                          "Picking %1 covers the %2 needed, so the second player wins at once.")),
            number, call.needed);
    case StepKind::Try:
        return phrase(
            byPlayer(call.toMove(),
                     translate("Algorithms", "First player tries %1, which leaves %2 needed."),
                     translate("Algorithms", "Second player tries %1, which leaves %2 needed.")),
            number, call.needed - number);
    case StepKind::HearBack:
        return phrase(
            names == CallNames::Picks
                ? translate("Algorithms", "The call after %2 returned %3.",
                            "%2 is a pick, %3 a result")
                : translate("Algorithms", "Back in call %1: the call after %2 returned %3.",
                            "%2 is a pick, %3 a result"),
            grouped(*step.call + 1), number, pickVerdict(moment.call(*moment.subject()), number));
    case StepKind::Read:
        return phrase(translate("Algorithms", "For %1 it reads the entry %2 and finds %3.",
                                "%1 is a pick, %2 a set, %3 a result"),
                      number, usedSet(call.used | textbook::bitOf(number)),
                      pickVerdict(moment.call(*moment.subject()), number));
    case StepKind::Conclude:
        return conclusion(moment, call);
    default:
        return positionPhrase(moment, *step.call, names);
    }
}

QString callSummary(const Shown<TraceMoment>& moment, CallIndex call) {
    QString text = positionPhrase(moment, call, CallNames::Picks);
    const Call& made = moment.call(call);
    if (made.parent)
        text += '\n' + phrase(translate("Algorithms", "Reached by picking %1."),
                              joined(moment.picksTo(call), " → "));
    if (moment.hasReturned(call) && made.needed > 0)
        text += '\n' + phrase(moment.run().makesCalls()
                                  ? translate("Algorithms", "Returned %1.", "%1 is a result")
                                  : translate("Algorithms", "Holds %1.", "%1 is a result"),
                              resultPhrase(made));
    if (moment.isHit(call))
        text += '\n' + phrase(translate("Algorithms", "Memo hit: stored by the call after %1."),
                              joined(moment.picksTo(*made.storedBy), " → "));
    return text;
}

QString stepNumber(const TraceMoment& moment) {
    return phrase(translate("Algorithms", "Step %1 of %2"),
                  grouped(static_cast<std::int64_t>(moment.index()) + 1),
                  grouped(std::ssize(moment.trace().steps())));
}

QString countsLine(const TextbookRun& run, const WorkCounts& counts) {
    if (!run.makesCalls())
        return concat(translate("Algorithms", "%n masks", "%n mask", counts.calls), " · ",
                      translate("Algorithms", "%n reads", "%n read", counts.reads));
    QString line = translate("Algorithms", "%n calls", "%n call", counts.calls);
    if (run.hasMemo())
        line +=
            concat(" · ", translate("Algorithms", "%n memo hits", "%n memo hit", counts.memoHits),
                   " · ", translate("Algorithms", "%n entries", "%n entry", counts.memoEntries));
    return line;
}

QString stepLine(const Shown<TraceMoment>& moment) {
    const Step& step = moment.step();
    qsizetype indent = 0;
    if (step.call)
        indent = moment.call(*step.call).depth * 4 + (step.kind == StepKind::Enter ? 0 : 2);
    return QString(indent, ' ') + stepSentence(moment, CallNames::Numbers);
}

} // namespace caniwin
