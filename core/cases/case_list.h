#pragma once

#include "core/cases/cases.h"
#include "core/cases/fields.h"
#include "core/io/line_error.h"

namespace caniwin::cases {

/// A piece of the text, and the line that it is on.
struct Piece {
    std::string_view text;
    int line = 0;
};

LineError<LimitError> tooManyCases(int line);
/// Throws unless the count is a whole number, and is `found`.
void checkCount(Piece count, std::size_t found);

/// Where every form of file puts its cases, and the one place that checks them.
class CaseList {
public:
    CaseList(AnswerNeed need, const Monitor& monitor) : need_(need), monitor_(monitor) {}

    bool needsAnswers() const { return need_ == AnswerNeed::Required; }
    std::size_t size() const { return cases_.size(); }
    void throwIfCancelled() const { monitor_.throwIfCancelled(); }

    void add(Piece max, Piece total, DecimalMark mark);
    /// Text that is no answer is an error only where answers are needed.
    void setAnswer(std::size_t index, Piece answer);
    const Case& last() const { return cases_.back(); }
    /// For the warning: cases that nothing names as this game's, and numbers that were left out.
    void noteBareFrom(std::size_t first);
    void noteSkipped(int line) { skippedLines_.push_back(line); }
    /// A call such as canIWin(a, b). It is why there are no cases, if there are none.
    void noteCallWithNames(int line) { lastCallWithNames_ = line; }
    std::optional<int> lastCallWithNames() const { return lastCallWithNames_; }
    /// For the warning: such a call that surely stands for a case.
    void noteSkippedCall(int line) { namedCallLines_.push_back(line); }
    /// Throws if there are none, or if one lacks a needed answer.
    CaseFile finishFile();

private:
    AnswerNeed need_;
    const Monitor& monitor_;
    std::vector<Case> cases_;
    std::vector<int> bareLines_;
    std::vector<int> skippedLines_;
    std::vector<int> namedCallLines_;
    std::optional<int> lastCallWithNames_;
};

} // namespace caniwin::cases
