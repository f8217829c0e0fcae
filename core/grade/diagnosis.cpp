#include "core/grade/diagnosis.h"

#include "core/analysis/explain/explanation.h"
#include "core/grade/calls/wrong_call.h"
#include "core/grade/mistakes.h"
#include "core/grade/report_text.h"
#include "core/grade/source/driver_line.h"
#include "core/grade/source/listing.h"
#include <map>

namespace caniwin {

namespace {

void locateCrash(Fault& fault, const WrappedSource& source, const Monitor& monitor) {
    const CrashSite site = source.siteOfCrash(fault.cell, monitor);
    if (site.isEndless)
        fault.detail = translate("Faults", "ran out of stack in a recursion that may never end",
                                 "Follows \"the program\"");
    if (site.place.line == 0)
        return;
    fault.place = site.place;
    fault.detail = phrase(translate("Faults", "%1, at %2", "%1 is how it crashed, and %2 a line"),
                          fault.detail, placeName(fault.place));
    fault.errorOutput = concat("    ", quotedLine(source.path(), fault.place),
                               fault.errorOutput.isEmpty() ? "" : "\n", fault.errorOutput);
}

/// The games that the same process had answered by then.
std::vector<Cell> gamesBefore(GivenAnswer answer, std::span<const Sitting> sittings) {
    const Sitting& sitting = *std::ranges::find_if(
        sittings, [&answer](const Sitting& each) { return std::ranges::count(each, answer) > 0; });
    std::vector<Cell> earlier;
    for (auto before = sitting.begin(); *before != answer; ++before)
        earlier.push_back(before->cell);
    return earlier;
}

FollowedGame followSmallest(std::span<const GivenAnswer> wrong, const WrappedSource& source,
                            std::span<const Sitting> sittings, const SolveOptions& options,
                            const Monitor& monitor) {
    const auto playable = std::ranges::find_if(wrong, &GivenAnswer::isPlayable);
    if (playable == wrong.end())
        return {wrong.empty() ? NoCall::NotRecorded : NoCall::OutsideTheSearch};
    FollowedGame first =
        followGame(source, *playable, gamesBefore(*playable, sittings), options, monitor);
    // A slip before the search may hide another inside it.
    const auto searched = std::find_if(playable + 1, wrong.end(), [](const GivenAnswer& each) {
        return takesASearch(each) && each.cell.total < sumUpTo(each.cell.max);
    });
    if (const auto* reason = std::get_if<NoCall>(&first.finding);
        searched == wrong.end() || reason == nullptr ||
        (*reason != NoCall::OutsideTheSearch && *reason != NoCall::Unreadable))
        return first;
    FollowedGame second =
        followGame(source, *searched, gamesBefore(*searched, sittings), options, monitor);
    return second.calls ? second : first;
}

/// If there are a few games that take a search, and all get one answer. Many a solution settles a
/// total at the pool's sum without one.
std::optional<bool> oneAnswerIn(std::span<const Sitting> sittings) {
    std::map<Cell, bool> given;
    for (const Sitting& sitting : sittings)
        for (const auto& [cell, saysWin] : sitting)
            // Two answers to one game show a kept memo.
            if (given.emplace(cell, saysWin).first->second != saysWin)
                return std::nullopt;
    std::multiset<bool> answers;
    for (const auto& [cell, saysWin] : given)
        if (takesASearch({cell, saysWin}) && cell.total < sumUpTo(cell.max))
            answers.insert(saysWin);
    return answers.size() >= 3 && *answers.begin() == *answers.rbegin()
               ? std::optional(*answers.begin())
               : std::nullopt;
}

void nameMistakes(GradeReport& report, std::span<const Sitting> sittings,
                  const SolveOptions& options, const Monitor& monitor,
                  const std::set<Mistake>& ruledOut) {
    using enum Mistake;
    const auto hasAnyOf = [](const std::set<Mistake>& some) {
        return [some](const std::vector<Mistake>& each) {
            return std::ranges::find_first_of(each, some) != each.end();
        };
    };
    auto all = explanationsOf(sittings, options, monitor,
                              callsToExplain / (report.wasInterrupted ? 40 : 1));
    const std::optional<bool> oneAnswer = oneAnswerIn(sittings);
    if (oneAnswer)
        std::erase_if(all, hasAnyOf({NumbersReused, MemoOnNeed, SharedMemo, LargestLeftOut,
                                     IndexSubtracted, Greedy}));
    // Answers that fit what the calls rule out are no evidence for anything else.
    if (std::ranges::any_of(all, hasAnyOf(ruledOut)))
        all.clear();
    if (all.size() == 1)
        report.mistakes = all.front();
    else if (oneAnswer)
        report.notes.push_back(
            *oneAnswer
                ? translate("Grading", "Every game that takes a search gets the answer true.")
                : translate("Grading", "Every game that takes a search gets the answer false."));
    else if (all.size() == 2)
        report.notes.push_back(phrase(
            translate("Grading", "These answers cannot tell two explanations apart: %1; or %2."),
            mistakeTitles(all[0]), mistakeTitles(all[1])));
    if (hasAnyOf({StrictlyGreater})(report.mistakes))
        report.strictComparison = strictComparisonIn(sittings, report.mistakes, options, monitor);
}

} // namespace

std::set<Mistake> investigate(GradeReport& report, const WrappedSource* source,
                              std::span<const Sitting> sittings, const SolveOptions& options,
                              const Monitor& monitor) {
    FollowedGame followed{NoCall::NoRecorder};
    if (source != nullptr) {
        report.notes << source->warnings();
        if (report.hasFault(FaultKind::Crash) && report.fault->place.line == 0)
            locateCrash(*report.fault, *source, monitor);
        if (source->canRecord())
            followed = followSmallest(report.wrong, *source, sittings, options, monitor);
        if (auto* call = std::get_if<WrongCall>(&followed.finding)) {
            call->code = quotedLine(source->path(), call->place);
            report.wrongCall = *call;
            report.exhibits.calls = followed.calls;
        }
    }
    if (const auto* reason = std::get_if<NoCall>(&followed.finding))
        report.noCall = *reason;
    return followed.ruledOut;
}

void explain(GradeReport& report, std::span<const Sitting> sittings, const SolveOptions& options,
             const Monitor& monitor, const std::set<Mistake>& ruledOut) {
    if (report.wrong.empty())
        return;
    const auto solved = [&](const GivenAnswer& given) {
        return Solution::solve(Rules::ordinary(given.cell.max, given.cell.total), {}, options,
                               monitor);
    };
    try {
        report.why = reasonFor(*solved(report.wrong.front()), {});
        if (const auto searched = std::ranges::find_if(report.wrong, takesASearch);
            searched != report.wrong.begin() && searched != report.wrong.end())
            report.firstSearched = {*searched, simpleReasonFor(*solved(*searched), {})};
        nameMistakes(report, sittings, options, monitor, ruledOut);
    } catch (const LimitError& error) {
        // The verdict stands without them.
        if (report.why.isEmpty())
            report.why = phrase(translate("Grading", "not worked out, as %1",
                                          "Why an answer is wrong. %1 is an error"),
                                error.what());
    } catch (const Cancelled&) {
        report.wasInterrupted = true;
        if (report.why.isEmpty())
            report.why = translate("Grading", "not worked out, as grading was interrupted",
                                   "Why an answer is wrong");
    }
}

} // namespace caniwin
