#include "core/cases/case_list.h"

#include "core/io/parse.h"

#include <set>

namespace caniwin::cases {
namespace {

template <class Parse>
auto parsedOnItsLine(Piece piece, DecimalMark mark, Parse parse) {
    try {
        return parse(concat(plainInteger(piece.text, mark)));
    } catch (const InputError& error) {
        throw LineError(piece.line, error.what());
    }
}

/// `few` takes the lines, and `many` the first and the last.
QString aboutLines(const std::set<int>& lines, const QString& few, const QString& many) {
    constexpr std::size_t mostListed = 8;
    if (lines.size() > mostListed)
        return phrase(many, *lines.begin(), *lines.rbegin());
    return phrase(few, listed(std::vector(lines.begin(), lines.end())));
}

} // namespace

LineError<LimitError> tooManyCases(int line) {
    return {line,
            phrase(translate("Cases", "a file holds at most %1 cases"), grouped(limits::cases))};
}

void checkCount(Piece count, std::size_t found) {
    const std::int64_t stated = parsedOnItsLine(count, DecimalMark::Point, [](const QString& text) {
        return parseInteger(text, translate("Cases", "the count"));
    });
    const auto actual = static_cast<std::int64_t>(found);
    if (stated > static_cast<std::int64_t>(limits::cases))
        throw tooManyCases(count.line);
    if (stated != actual)
        throw LineError(count.line, phrase(translate("Cases", "the count says %1 and there are %n",
                                                     "the count says %1 and there is %n", actual),
                                           translate("Cases", "%n cases", "%n case", stated)));
}

void CaseList::add(Piece max, Piece total, DecimalMark mark) {
    if (cases_.size() == limits::cases)
        throw tooManyCases(max.line);
    if (max.text.empty() || total.text.empty())
        throw LineError(max.line, max.text.empty()
                                      ? translate("Cases", "half a case: max is missing")
                                      : translate("Cases", "half a case: total is missing"));
    // No max reaches a thousand, so a point in one can only be a decimal point.
    const Cell cell{parsedOnItsLine(max, DecimalMark::Point, parseMax),
                    parsedOnItsLine(total, mark, parseTotal)};
    cases_.push_back({cell, std::min(max.line, total.line), std::nullopt});
}

void CaseList::setAnswer(std::size_t index, Piece answer) {
    cases_[index].answer = answerIn(answer.text);
    if (needsAnswers() && !cases_[index].answer && !answer.text.empty())
        throw LineError(answer.line,
                        phrase(translate("Cases", "the answer must be true, false, 1 or 0, not %1"),
                               inQuotes(answer.text)));
}

void CaseList::noteBareFrom(std::size_t first) {
    for (; first < cases_.size(); ++first)
        bareLines_.push_back(cases_[first].line);
}

CaseFile CaseList::finishFile() {
    if (cases_.empty() && lastCallWithNames_)
        throw LineError(*lastCallWithNames_,
                        translate("Cases", "this call has names in place of numbers, and code is "
                                           "not run: write the max and the total in it"));
    if (cases_.empty())
        throw InputError(translate("Cases", "the input holds no cases"));
    if (needsAnswers())
        for (const Case& each : cases_)
            if (!each.answer)
                throw LineError(
                    each.line,
                    translate("Cases", "this case has no answer: write max,total,answer"));
    QStringList warnings;
    if (const std::set<int> lines(bareLines_.begin(), bareLines_.end());
        !lines.empty() && bareLines_.size() < cases_.size())
        warnings.push_back(aboutLines(
            lines,
            translate("Cases",
                      "lines %1 do not name the game; their numbers were taken as cases on trust",
                      "line %1 does not name the game; its numbers were taken as cases on trust",
                      lines.size()),
            translate(
                "Cases",
                "%n lines from %1 to %2 do not name the game; they were taken as cases on trust",
                "%n line from %1 to %2 does not name the game; it was taken as a case on trust",
                lines.size())));
    if (const std::set<int> lines(skippedLines_.begin(), skippedLines_.end()); !lines.empty())
        warnings.push_back(aboutLines(
            lines,
            translate("Cases", "lines %1 have numbers that are no case; they were skipped",
                      "line %1 has numbers that are no case; they were skipped", lines.size()),
            translate("Cases",
                      "%n lines from %1 to %2 have numbers that are no case; they were skipped",
                      "%n line from %1 to %2 has numbers that are no case; they were skipped",
                      lines.size())));
    if (const std::set<int> lines(namedCallLines_.begin(), namedCallLines_.end()); !lines.empty())
        warnings.push_back(aboutLines(
            lines,
            translate(
                "Cases", "lines %1 call the function with names, not numbers; they were skipped",
                "line %1 calls the function with names, not numbers; it was skipped", lines.size()),
            translate(
                "Cases",
                "%n lines from %1 to %2 call the function with names, not numbers; they were "
                "skipped",
                "%n line from %1 to %2 calls the function with names, not numbers; it was skipped",
                lines.size())));
    // Examples are read before the text around them.
    if (!std::ranges::is_sorted(cases_, {}, &Case::line))
        std::ranges::stable_sort(cases_, {}, &Case::line);
    return {std::move(cases_), std::move(warnings)};
}

} // namespace caniwin::cases
