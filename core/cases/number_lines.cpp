#include "core/cases/number_lines.h"

#include "core/base/limits.h"

#include <algorithm>
#include <span>
#include <utility>

namespace caniwin::cases {
namespace {

constexpr std::string_view aroundValues = " \t,;|\"'";

/// In "10;11,5" and "10 11,5" the comma belongs to a number.
bool commaSeparates(std::string_view line) {
    if (line.find_first_of(";|") != std::string_view::npos)
        return false;
    const std::size_t gap = line.find_first_of(" \t,");
    return gap == std::string_view::npos || trimmed(line.substr(gap)).starts_with(',');
}

/// Takes the next value off the line, and leaves what follows it.
std::string_view takeValue(std::string_view& line, std::string_view ends) {
    const bool isQuoted = line.starts_with('"');
    const std::size_t end =
        std::min(isQuoted ? line.find('"', 1) : line.find_first_of(ends), line.size());
    const std::string_view value = line.substr(0, end);
    line.remove_prefix(std::min(end + (isQuoted ? 1 : 0), line.size()));
    return trimmed(value, aroundValues);
}

std::size_t separatorsIn(std::string_view gap) {
    return static_cast<std::size_t>(std::ranges::count_if(
        gap, [](char mark) { return mark == ',' || mark == ';' || mark == '|'; }));
}

} // namespace

bool NumberLines::takes(std::string_view line) {
    line = trimmed(line, aroundValues);
    return line.empty() || startsLikeNumber(line) || startsWithSheetError(line);
}

void NumberLines::add(Piece line) {
    std::string_view rest = line.text;
    for (const std::string_view comment : {" #", "\t#", "//"})
        if (const std::size_t at = rest.find(comment);
            at != std::string_view::npos && !startsWithSheetError(rest.substr(at + 1)))
            rest = rest.substr(0, at);
    if (trimmed(rest, aroundValues).empty())
        return;
    const std::string_view ends = commaSeparates(trimmed(rest, " \t,")) ? " \t," : " \t;|";
    const std::size_t indent = separatorsIn(rest.substr(0, rest.find_first_not_of(" \t,;|")));
    if (std::exchange(indent_, indent) != indent && !lines_.empty())
        throw LineError(indent > 0 ? line.line : values_.back().line,
                        translate("Cases", "half a case: the first cell is empty"));
    Line shape{0, separatorsIn(rest) > 0};
    while (!trimmed(rest, aroundValues).empty()) {
        const std::string_view gap = rest.substr(0, rest.find_first_not_of(" \t,;|"));
        rest.remove_prefix(gap.size());
        const std::string_view value = takeValue(rest, ends);
        const bool startsCell = separatorsIn(gap) > 0 || gap.find('\t') != std::string_view::npos;
        const bool isValue = (startsLikeNumber(value) && !value.starts_with(badByte)) ||
                             (shape.size == 2 && answerIn(value));
        if (shape.size >= 2 && shape.size <= 3 && startsCell && !isValue)
            break; // A column of notes.
        if (value.find(badByte) != std::string_view::npos)
            throw LineError(line.line, badByteMessage(value));
        if (shape.size > 0 && separatorsIn(gap) > 1)
            throw LineError(line.line,
                            phrase(translate("Cases", "half a case: the cell before %1 is empty; a "
                                                      "header would say what each column is"),
                                   inQuotes(value)));
        if (values_.size() > 3 * limits::cases || lines_.size() > 2 * limits::cases)
            throw tooManyCases(line.line);
        values_.push_back({value, line.line});
        ++shape.size;
    }
    if (shape.size > 0)
        lines_.push_back(shape);
}

void NumberLines::flush(CaseList& list) {
    if (lines_.empty())
        return;
    const bool isEachAlone =
        values_.size() == lines_.size() && std::ranges::none_of(lines_, &Line::hasEmptyCell);
    const bool isOneAnswered =
        values_.size() == 3 && (list.needsAnswers() || !startsLikeNumber(values_.back().text));
    if (isEachAlone || (lines_.size() == 1 && !isOneAnswered))
        readInPairs(list);
    else
        readByLine(list);
    values_.clear();
    lines_.clear();
}

void NumberLines::readInPairs(CaseList& list) const {
    const std::size_t first = values_.size() % 2;
    if (values_.size() == 1 && values_.front().text != "0")
        throw LineError(values_.front().line,
                        phrase(translate("Cases", "%1 is half a case, or a count with no cases"),
                               inQuotes(values_.front().text)));
    // A wrong count shifts every pair, so it is the first thing to report.
    if (first == 1 && std::ranges::all_of(values_, startsLikeNumber, &Piece::text))
        checkCount(values_.front(), values_.size() / 2);
    for (const Piece& value : values_)
        if (!startsLikeNumber(value.text))
            throw LineError(value.line,
                            phrase(translate("Cases", "%1 is not a number"), inQuotes(value.text)));
    for (std::size_t index = first; index < values_.size(); index += 2)
        list.add(values_[index], values_[index + 1], DecimalMark::Unknown);
}

void NumberLines::readByLine(CaseList& list) const {
    const std::size_t counts = lines_.front().size == 1 ? 1 : 0;
    const auto rows = std::span(lines_).subspan(counts);
    const bool hasAnswers =
        std::ranges::all_of(rows, [](const Line& line) { return line.size == 3; });
    const std::size_t before = list.size();
    std::span<const Piece> rest = std::span(values_).subspan(counts);
    for (const Line& line : rows) {
        const auto row = rest.first(line.size);
        rest = rest.subspan(line.size);
        if (row.size() == 1)
            throw LineError(
                row[0].line,
                phrase(
                    translate("Cases", "half a case: %1 is alone, and a case is a max and a total"),
                    inQuotes(row[0].text)));
        const bool isAnswered =
            row.size() == 3 &&
            (list.needsAnswers() ||
             (answerIn(row[2].text) && (hasAnswers || !startsLikeNumber(row[2].text))));
        // Only a count can vouch for several cases on one line among others.
        if (!isAnswered && row.size() != 2 && (counts == 0 || row.size() % 2 != 0))
            throw LineError(
                row[0].line,
                translate(
                    "Cases",
                    "%n values where a case has a max and a total; other columns need a header",
                    "%n value where a case has a max and a total; other columns need a header",
                    row.size()));
        for (std::size_t index = 0; index + 1 < row.size(); index += 2)
            list.add(row[index], row[index + 1], DecimalMark::Unknown);
        if (isAnswered)
            list.setAnswer(list.size() - 1, row[2]);
    }
    if (counts == 1)
        checkCount(values_.front(), list.size() - before);
}

} // namespace caniwin::cases
