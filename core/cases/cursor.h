#pragma once

#include "core/cases/case_list.h"

#include <algorithm>

namespace caniwin::cases {

/// A place in decoded text, which knows its line.
class Cursor {
public:
    explicit Cursor(std::string_view text, int line = 1) : rest_(text), line_(line) {}

    bool isAtEnd() const { return rest_.empty(); }
    int line() const { return line_; }
    std::string_view rest() const { return rest_; }
    Piece restOfLine() const { return {rest_.substr(0, rest_.find('\n')), line_}; }

    /// Up to `count` characters.
    Piece take(std::size_t count) {
        const Piece taken{rest_.substr(0, count), line_};
        line_ += static_cast<int>(std::ranges::count(taken.text, '\n'));
        rest_.remove_prefix(taken.text.size());
        return taken;
    }

    void skipAny(std::string_view characters) { take(rest_.find_first_not_of(characters)); }
    void skipLine() { take(restOfLine().text.size() + 1); }
    /// False unless one starts here and has an end.
    bool skipBlockComment() {
        if (hasNoCommentEnd_ || !rest_.starts_with("/*"))
            return false;
        const std::size_t end = rest_.find("*/", 2);
        hasNoCommentEnd_ = end == std::string_view::npos;
        return !hasNoCommentEnd_ && !take(end + 2).text.empty();
    }

private:
    std::string_view rest_;
    int line_;
    /// So that the rest is searched only once.
    bool hasNoCommentEnd_ = false;
};

} // namespace caniwin::cases
