#include "core/io/cases/case_list.h"

#include "core/io/parse.h"

namespace caniwin::cases {
namespace {

template <class Parse>
auto parsedOnItsLine(Piece piece, DecimalMark mark, Parse parse) {
    try {
        return parse(plainInteger(piece.text, mark));
    } catch (const InputError& error) {
        throw errorAt(piece.line, error.what());
    }
}

} // namespace

InputError errorAt(int line, std::string_view cause) {
    return InputError{concat("line ", line, ": ", cause)};
}

LimitError tooManyCases(int line) {
    return LimitError{
        concat("line ", line, ": a file holds at most ", grouped(limits::cases), " cases")};
}

void checkCount(Piece count, std::size_t found) {
    const std::int64_t stated =
        parsedOnItsLine(count, DecimalMark::Point,
                        [](std::string_view text) { return parseInteger(text, "the count"); });
    const auto actual = static_cast<std::int64_t>(found);
    if (stated > static_cast<std::int64_t>(limits::cases))
        throw tooManyCases(count.line);
    if (stated != actual)
        throw errorAt(count.line, concat("the count says ", counted(stated, "case"), " and there ",
                                         found == 1 ? "is " : "are ", grouped(actual)));
}

void CaseList::add(Piece max, Piece total, DecimalMark mark) {
    if (cases_.size() == limits::cases)
        throw tooManyCases(max.line);
    if (max.text.empty() || total.text.empty())
        throw errorAt(max.line,
                      concat("half a case: ", max.text.empty() ? "max" : "total", " is missing"));
    // No max reaches a thousand, so a point in one can only be a decimal point.
    const Cell cell{parsedOnItsLine(max, DecimalMark::Point, parseMax),
                    parsedOnItsLine(total, mark, parseTotal)};
    cases_.push_back({cell, std::min(max.line, total.line), std::nullopt});
}

void CaseList::setAnswer(std::size_t index, Piece answer) {
    cases_[index].answer = answerIn(answer.text);
    if (needsAnswers() && !cases_[index].answer && !answer.text.empty())
        throw errorAt(answer.line,
                      concat("the answer must be true, false, 1 or 0, not ", excerpt(answer.text)));
}

std::vector<Case> CaseList::finish() {
    if (cases_.empty())
        throw InputError("the input holds no cases");
    if (needsAnswers())
        for (const Case& each : cases_)
            if (!each.answer)
                throw errorAt(each.line, "this case has no answer: write max,total,answer");
    return std::move(cases_);
}

} // namespace caniwin::cases
