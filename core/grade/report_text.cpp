#include "core/grade/report_text.h"

#include "core/grade/calls/wrong_call.h"
#include "core/grade/larger_games.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

struct MistakeWording {
    Mistake mistake;
    const char* title;
    const char* cure;
};

constexpr auto mistakeWordings = std::to_array<MistakeWording>(
    {{Mistake::NoUnreachableCheck, translatable("Mistakes", "no check for an unreachable total"),
      translatable("Mistakes",
                   "When 1 + 2 + … + max is less than the total, the answer is false.")},
     {Mistake::TotalZero, translatable("Mistakes", "total 0 mishandled"),
      translatable("Mistakes",
                   "A total of 0 or less is a win before any pick, so the answer is true.")},
     {Mistake::StrictlyGreater, translatable("Mistakes", "> in place of ≥"),
      translatable("Mistakes", "Reaching the total exactly wins, so look at both comparisons with "
                               "it: the one in the search, and the check of the pool's sum.")},
     {Mistake::NumbersReused, translatable("Mistakes", "numbers reused"),
      translatable(
          "Mistakes",
          "Each can be picked once, so the rule that multiples of max + 1 lose does not hold.")},
     {Mistake::MemoOnNeed, translatable("Mistakes", "memo keyed by what is still needed"),
      translatable("Mistakes", "Two positions can need the same amount and have different numbers "
                               "left, so key the memo by "
                               "the used numbers.")},
     {Mistake::SharedMemo, translatable("Mistakes", "memo kept from one game to the next"),
      translatable("Mistakes", "What was true for one max and total is not true for another, so "
                               "start each call of canIWin "
                               "with an empty memo.")},
     {Mistake::SumNotHalved, translatable("Mistakes", "the pool's sum not halved"),
      translatable("Mistakes", "1 + 2 + … + max is max × (max + 1) / 2.")},
     {Mistake::LargestLeftOut, translatable("Mistakes", "the largest number left out"),
      translatable("Mistakes", "The picks run from 1 up to and including max.")},
     {Mistake::IndexSubtracted, translatable("Mistakes", "the index taken for the number"),
      translatable("Mistakes", "Where the loop counts i from 0, the number picked is i + 1.")},
     {Mistake::ResultNotNegated, translatable("Mistakes", "the opponent's result not negated"),
      translatable("Mistakes", "A pick wins when the call for the other player gives false.")},
     {Mistake::Greedy, translatable("Mistakes", "a greedy pick in place of a search"),
      translatable("Mistakes", "No fixed choice, such as the largest number, is always best. Try "
                               "every pick that is left.")},
     {Mistake::AlwaysTrue, translatable("Mistakes", "always answers true"),
      translatable("Mistakes", "The second player can win too, as with max 10 and total 11.")},
     {Mistake::AlwaysFalse, translatable("Mistakes", "always answers false"),
      translatable("Mistakes",
                   "The first player can win too, as whenever one pick reaches the total.")}});
static_assert(mistakeWordings.size() == namesOf(Mistake{}).size());

const MistakeWording& wordingOf(Mistake mistake) {
    return *std::ranges::find(mistakeWordings, mistake, &MistakeWording::mistake);
}

QString titleOf(Mistake mistake) {
    return translate("Mistakes", wordingOf(mistake).title);
}

// In these two patterns %1 is how many are wrong, and %2 how many got no answer.
QString patternSoFar(const GradeReport& report) {
    const std::size_t cells = report.checked;
    const std::size_t unanswered = report.unanswered.size();
    if (cells == 0)
        return unanswered == 0 ? translate("Grading", "So far no cell has an answer")
                               : translate("Grading", "So far %n cells got no answer",
                                           "So far %n cell got no answer", unanswered);
    if (report.wrong.size() == 1)
        return unanswered == 0
                   ? translate("Grading", "So far 1 of %n cells is wrong",
                               "So far 1 of %n cell is wrong", cells)
                   : translate("Grading",
                               "So far 1 of %n cells is wrong, and %2 more got no answer",
                               "So far 1 of %n cell is wrong, and %2 more got no answer", cells);
    return unanswered == 0
               ? translate("Grading", "So far %1 of %n cells are wrong",
                           "So far %1 of %n cell is wrong", cells)
               : translate("Grading", "So far %1 of %n cells are wrong, and %2 more got no answer",
                           "So far %1 of %n cell is wrong, and %2 more got no answer", cells);
}

QString patternAtTheEnd(const GradeReport& report) {
    const std::size_t cells = report.checked;
    const std::size_t unanswered = report.unanswered.size();
    if (cells == 0)
        return translate("Grading", "%n cells got no answer", "%n cell got no answer", unanswered);
    if (report.passes())
        return translate("Grading", "0 of %n cells are wrong: the solution passes",
                         "0 of %n cell is wrong: the solution passes", cells);
    if (report.wrong.empty() && unanswered == 0)
        return report.isTooSlow == true
                   ? translate("Grading", "0 of %n cells are wrong, but the solution is too slow",
                               "0 of %n cell is wrong, but the solution is too slow", cells)
                   : translate("Grading", "0 of %n cells are wrong, but the solution fails",
                               "0 of %n cell is wrong, but the solution fails", cells);
    if (report.wrong.size() == 1)
        return unanswered == 0
                   ? translate("Grading", "1 of %n cells is wrong", "1 of %n cell is wrong", cells)
                   : translate("Grading", "1 of %n cells is wrong, and %2 more got no answer",
                               "1 of %n cell is wrong, and %2 more got no answer", cells);
    return unanswered == 0
               ? translate("Grading", "%1 of %n cells are wrong", "%1 of %n cell is wrong", cells)
               : translate("Grading", "%1 of %n cells are wrong, and %2 more got no answer",
                           "%1 of %n cell is wrong, and %2 more got no answer", cells);
}

/// Empty if it was not cut short.
QString howItStopped(const GradeReport& report) {
    const std::size_t asked = report.tried();
    if (asked >= report.planned)
        return report.wasInterrupted ? translate("Grading", "Interrupted.") : "";
    const std::size_t left = report.planned - asked;
    return report.wasInterrupted ? translate("Grading", "Interrupted with %n cells unchecked.",
                                             "Interrupted with %n cell unchecked.", left)
                                 : translate("Grading", "Stopped with %n cells unchecked.",
                                             "Stopped with %n cell unchecked.", left);
}

QString noCallNote(NoCall reason) {
    switch (reason) {
    case NoCall::NoRecorder:
        return translate(
            "Calls",
            "No call is shown: calls are followed only in source files in Python, C++ and Java.");
    case NoCall::NoSearch:
        return translate("Calls", "No call is shown: no function in the file calls itself.");
    case NoCall::Unreadable:
        return translate(
            "Calls",
            "No call is shown: it is not certain which picks or whose win the calls stand for.");
    case NoCall::NotRecorded:
        return translate(
            "Calls", "No call is shown: the game could not be recorded as far as a wrong answer.");
    case NoCall::PastTheLimit:
        return phrase(
            translate("Calls", "No call is shown: recording passed its limit of %1 calls or %2 s."),
            grouped(mostRecordedCalls), static_cast<int>(timeToRecord.count()));
    case NoCall::OutsideTheSearch:
        break;
    }
    return translate("Calls", "No call is to blame: look outside the search, at what is checked "
                              "before it, how it is started, and what is done with its result.");
}

} // namespace

QString reportTitle(const GradeReport& report) {
    if (!report.isGraded())
        return translate("Grading", "Not graded");
    if (report.hasFault(FaultKind::DoesNotLoad))
        return translate("Grading", "The solution does not load");
    const QString stop = howItStopped(report);
    return paragraph(
        {stop, phrase(stop.isEmpty() ? patternAtTheEnd(report) : patternSoFar(report),
                      grouped(std::ssize(report.wrong)), grouped(std::ssize(report.unanswered)))});
}

QString reportHeadline(const GradeReport& report) {
    return sentence(reportTitle(report));
}

QString describe(Mistake mistake, const GradeReport& report) {
    return paragraph(
        {phrase(translate("Grading", "The answers match a known mistake: %1."), titleOf(mistake)),
         mistakeCure(mistake, report)});
}

QString mistakeTitles(std::span<const Mistake> mistakes) {
    QString text;
    for (const Mistake mistake : mistakes)
        text = text.isEmpty() ? titleOf(mistake)
                              : phrase(mistake == mistakes.back()
                                           ? translate("Grading", "%1, and %2",
                                                       "%2 is the last of a list of mistakes")
                                           : translate("Grading", "%1, %2", "A list of mistakes"),
                                       text, titleOf(mistake));
    return text;
}

QString mistakeCure(Mistake mistake, const GradeReport& report) {
    if (mistake == Mistake::StrictlyGreater && report.strictComparison) {
        const QString inSearch =
            translate("Mistakes", "Look in the search, where a pick is compared with the total: "
                                  "reaching it exactly wins, as passing it does.");
        const QString atSum = translate(
            "Mistakes",
            "Look at the check of the pool's sum: a total that equals the sum can be reached.");
        return paragraph({report.strictComparison == Comparison::Sum ? "" : inSearch,
                          report.strictComparison == Comparison::Search ? "" : atSum});
    }
    return translate("Mistakes", wordingOf(mistake).cure);
}

QString faultSentence(const Fault& fault) {
    if (fault.kind == FaultKind::MissingTool || fault.kind == FaultKind::NotGraded)
        return sentence(fault.detail);
    if (fault.kind == FaultKind::DoesNotLoad)
        return phrase(translate("Grading", "The solution %1.", "%1 is a message of Faults"),
                      fault.detail);
    return phrase(
        fault.happensAlone
            ? translate("Grading", "At %1 the program %2.",
                        "%1 is a game, and %2 a message of Faults")
            : translate("Grading",
                        "The program %2, at about %1. Given one case at a time, it does not.",
                        "%1 is a game, and %2 a message of Faults"),
        cellName(fault.cell), fault.detail);
}

QString firstWrongSentence(const GradeReport& report) {
    const GivenAnswer& first = report.wrong.front();
    return phrase(
        first.saysWin
            ? translate("Grading",
                        "The smallest wrong one is %1: the right answer is false, not true.")
            : translate("Grading",
                        "The smallest wrong one is %1: the right answer is true, not false."),
        cellName(first.cell));
}

QString tooSlowSentence() {
    return phrase(
        translate("Grading",
                  "It did not finish a few games up to %1 in time. A memo of the positions already "
                  "solved, keyed by the used numbers, makes them quick."),
        cellName(memoGames.back()));
}

QString wrongCallTitle(Cell game) {
    return phrase(translate("Calls", "The first wrong call, in canIWin(%1, %2)"), game.max,
                  game.total);
}

QString rightCallsTitle(Cell game) {
    return phrase(translate("Calls", "The calls of a right solution, in canIWin(%1, %2)"), game.max,
                  game.total);
}

QString callOutline(const Trace& trace) {
    constexpr std::size_t mostLines = 10;
    const std::vector<Call>& calls = trace.calls();
    if (calls.empty())
        return translate("Calls", "None: the answer is known before any pick.");
    QString text;
    for (const Call& call : std::span(calls).first(std::min(calls.size(), mostLines)))
        text += concat(
            text.isEmpty() ? "" : "\n", QString("· ").repeated(call.depth),
            phrase(call.parent
                       ? translate("Calls", "pick %1, %2 to go: %3", "A call, and its result")
                       : translate("Calls", "start, %2 to go: %3", "A call, and its result"),
                   int{call.pick}, call.needed,
                   call.returned == Call::never ? "…"
                   : call.wins                  ? "true"
                                                : "false"));
    return calls.size() > mostLines ? text + "\n…" : text;
}

QStringList allNotes(const GradeReport& report) {
    QStringList notes = report.notes;
    if (report.noCall)
        notes.push_back(noCallNote(*report.noCall));
    return notes;
}

QString withCodeBetween(QString text, const QString& before, const QString& after) {
    static const QRegularExpression markedCode("`([^`]+)`");
    return text.replace(markedCode, before + "\\1" + after);
}

QString reportText(const GradeReport& report) {
    QString text = reportHeadline(report) + "\n";
    if (report.fault)
        text += faultSentence(*report.fault) + "\n";
    if (report.fault && !report.fault->errorOutput.isEmpty())
        text += concat(translate("Grading", "Its error output ends:"), "\n",
                       report.fault->errorOutput, "\n");
    if (!report.wrong.empty())
        text += concat(firstWrongSentence(report), "\n",
                       phrase(translate("Grading", "Why: %1"), report.why), "\n");
    if (const auto& game = report.firstSearched)
        text += concat(phrase(game->answer.saysWin
                                  ? translate("Grading", "The smallest that takes a search is %1: "
                                                         "the right answer is false, not true.")
                                  : translate("Grading", "The smallest that takes a search is %1: "
                                                         "the right answer is true, not false."),
                              cellName(game->answer.cell)),
                       "\n", phrase(translate("Grading", "Why: %1"), game->why), "\n");
    const auto titled = [](const QString& title) {
        return phrase(translate("Calls", "%1:", "A title, above what it is about"), title) + "\n";
    };
    if (const auto& call = report.wrongCall)
        text += concat(titled(wrongCallTitle(call->game)), call->text, "\n    ", call->code, "\n");
    for (const Mistake mistake : report.mistakes)
        text += describe(mistake, report) + "\n";
    if (report.isTooSlow == true)
        text += tooSlowSentence() + "\n";
    for (const QString& note : allNotes(report))
        text += note + "\n";
    if (const TracePtr calls = rightCalls(report))
        text += concat(titled(rightCallsTitle(calls->run().game)), callOutline(*calls), "\n");
    if (const auto& batch = report.slowestBatch)
        text += phrase(translate("Grading", "The slowest batch, %1 to %2, took %3 s."),
                       cellName(batch->first), cellName(batch->last),
                       QString::number(Seconds(batch->time).count(), 'f', 3)) +
                "\n";
    return text;
}

} // namespace caniwin
