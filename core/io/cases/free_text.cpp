#include "core/io/cases/free_text.h"

#include "core/io/cases/group.h"
#include "core/io/cases/number_lines.h"

namespace caniwin::cases {
namespace {

constexpr std::size_t deepestNesting = 100;

/// The part of a problem page that a label starts.
enum class Section : std::uint8_t { None, Example, Input, Output, Prose };

struct Label {
    Section section;
    std::size_t length;
};

/// "Input:", "Sample Output", "**Example 1:**".
std::optional<Label> labelOf(std::string_view line) {
    const std::size_t colon = std::min(line.find(':'), line.size());
    const std::string_view name = trimmed(line.substr(0, colon), " \t#*->");
    if (name.size() > 30 || name.empty() || !isLetter(name.front()) ||
        name.find_first_of("_=(") != std::string_view::npos)
        return std::nullopt;
    const std::string word(trimmed(folded(name), "0123456789"));
    const std::size_t length = std::min(line.find_first_not_of(":*", colon), line.size());
    if (isAmong(word, "example examples sample case testcase"))
        return Label{Section::Example, length};
    if (isAmong(word, "input sampleinput exampleinput"))
        return Label{Section::Input, length};
    if (isAmong(word, "output sampleoutput exampleoutput expected expectedoutput"))
        return Label{Section::Output, length};
    if (isAmong(word, "explanation constraints note"))
        return Label{Section::Prose, length};
    return std::nullopt;
}

/// Of the "1. " or "2) " that numbers a list.
std::size_t listMarkerLength(std::string_view line) {
    const std::size_t digits = line.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos)
        return 0;
    const std::string_view mark = line.substr(digits, 2);
    const bool isMarker =
        mark == ") " || (mark == ". " && !startsLikeNumber(trimmed(line.substr(digits + 2))));
    return isMarker ? digits + 2 : 0;
}

/// An explanation may say "a total = 11" and "1 <= max". These end it, so that no case is lost.
bool endsProse(std::string_view line) {
    Cursor cursor(line.substr(0, 1000));
    const Token first = takeToken(cursor);
    if (first.kind == Token::Kind::Number) {
        const std::string_view rest = trimmed(cursor.rest(), " \t,;");
        return rest.empty() || startsLikeNumber(rest);
    }
    if (first.kind == Token::Kind::Open)
        return true;
    for (Token token = first; token.kind != Token::Kind::LineEnd; token = takeToken(cursor)) {
        const Role role = token.kind == Token::Kind::Key ? roleOf(token.piece.text) : Role::Other;
        const bool isFirst = token.piece.text.data() == first.piece.text.data();
        if (role == Role::Max || (role == Role::Total && isFirst) ||
            (folded(token.piece.text) == "caniwin" && cursor.rest().starts_with('(')))
            return true;
    }
    return false;
}

class FreeTextReader {
public:
    FreeTextReader(std::string_view text, CaseList& list)
        : cursor_(text), list_(list), findings_{list} {
        groups_.emplace_back(findings_);
    }

    void read() {
        while (!cursor_.isAtEnd()) {
            list_.throwIfCancelled();
            readLine();
        }
        if (stray_ && (hasBareNumbers_ || (list_.size() == 0 && section_ == Section::None)))
            throw errorAt(stray_->line,
                          concat(excerpt(stray_->text),
                                 hasBareNumbers_ ? " is not a case, a comment (#) or a header that "
                                                   "names the columns max and total"
                                                 : " is not a case, and the input holds no cases"));
        startSection(Section::None);
    }

private:
    void readLine() {
        cursor_.skipAny(" \t");
        cursor_.take(listMarkerLength(cursor_.restOfLine().text));
        const auto label = labelOf(cursor_.restOfLine().text);
        // "# Output" heads a section of a page, but is a mere comment among numbers.
        const bool isComment = cursor_.rest().starts_with('#') && hasBareNumbers_;
        if (label && !isComment &&
            (label->section != Section::Prose || section_ != Section::None)) {
            startSection(label->section);
            cursor_.take(label->length);
        }
        const Piece line{trimmed(cursor_.restOfLine().text), cursor_.line()};
        const bool isSkipped =
            line.text.empty() || (line.text.starts_with('#') && !startsWithSheetError(line.text)) ||
            (line.line == 1 && line.text.size() == 5 && line.text.starts_with("sep=")) ||
            line.text.starts_with("//") || line.text.starts_with("```") ||
            (section_ == Section::Prose && !endsProse(line.text));
        if (isSkipped) {
            cursor_.skipLine();
        } else if (section_ == Section::Output && answerIn(line.text)) {
            if (nextToAnswer_ < list_.size())
                list_.setAnswer(nextToAnswer_++, line);
            cursor_.skipLine();
        } else if (!groups_.front().awaitsValue() && NumberLines::takes(line.text)) {
            hasBareNumbers_ = hasBareNumbers_ || section_ != Section::Input;
            numbers_.add(line);
            cursor_.skipLine();
        } else {
            readStatement(line);
        }
    }

    void startSection(Section next) {
        numbers_.flush(list_);
        groups_.front().finish();
        if (section_ == Section::Input && list_.size() == nextToAnswer_)
            throw errorAt(sectionLine_, "there is no max and total under this Input label");
        if (next == Section::Input || next == Section::Example)
            nextToAnswer_ = list_.size();
        section_ = next;
        sectionLine_ = cursor_.line();
    }

    /// To the end of the line, or of the last line that its brackets reach.
    void readStatement(Piece line) {
        const bool mayHoldCase = groups_.front().awaitsValue() ||
                                 line.text.find_first_of("([{=:") != std::string_view::npos;
        if (mayHoldCase)
            numbers_.flush(list_);
        const std::size_t casesBefore = list_.size();
        bool isNamed = groups_.front().awaitsValue();
        int numbersInRow = 0;
        Token token;
        do {
            list_.throwIfCancelled();
            token = takeToken(cursor_);
            if (token.kind == Token::Kind::Key && roleOf(token.piece.text) != Role::Other)
                isNamed = true;
            if (token.kind != Token::Kind::Separator)
                numbersInRow = token.kind == Token::Kind::Number ? numbersInRow + 1 : 0;
            if (numbersInRow == 2 && groups_.size() == 1)
                throw errorAt(token.piece.line, concat("cannot tell whether ", excerpt(line.text),
                                                       " is a case; a comment starts with #"));
            add(token);
        } while (token.kind != Token::Kind::LineEnd || (groups_.size() > 1 && !cursor_.isAtEnd()));
        if (groups_.size() > 1)
            throw groups_.back().neverClosed();
        if (isNamed || list_.size() > casesBefore)
            return;
        if (section_ == Section::Input && std::ranges::any_of(line.text, isDigit))
            throw errorAt(line.line,
                          concat(excerpt(line.text), " is under an Input label and is not a case"));
        if (!stray_)
            stray_ = line;
    }

    void add(const Token& token) {
        if (token.kind == Token::Kind::Open) {
            if (groups_.size() > deepestNesting)
                throw LimitError(concat("line ", token.piece.line,
                                        ": brackets can be nested at most ", deepestNesting,
                                        " deep"));
            groups_.push_back(groups_.back().open(token));
        } else if (token.kind != Token::Kind::Close) {
            groups_.back().add(token);
        } else if (groups_.size() > 1) {
            groups_[groups_.size() - 2].close(groups_.back(), token);
            groups_.pop_back();
        } else {
            throw errorAt(token.piece.line, concat(excerpt(token.piece.text), " closes nothing"));
        }
    }

    Cursor cursor_;
    CaseList& list_;
    Findings findings_;
    /// The text outside brackets, then each open bracket.
    std::vector<Group> groups_;
    NumberLines numbers_;

    Section section_ = Section::None;
    int sectionLine_ = 0;
    std::size_t nextToAnswer_ = 0;
    /// The first line that held nothing. Code and pages are full of those; among bare numbers one
    /// is a typo or a header that was not understood.
    std::optional<Piece> stray_;
    bool hasBareNumbers_ = false;
};

} // namespace

void readFreeText(std::string_view text, CaseList& list) {
    FreeTextReader(text, list).read();
}

} // namespace caniwin::cases
