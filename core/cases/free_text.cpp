#include "core/cases/group.h"
#include "core/cases/number_lines.h"
#include "core/cases/readers.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace caniwin::cases {
namespace {

/// Of the "1. ", "2) " or "Example 3:" that numbers a list.
std::size_t listMarkerLength(std::string_view line) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    if (digits == 0) {
        const std::string_view name = line.substr(0, line.substr(0, 30).find(':'));
        const bool isHeading =
            name.size() < 30 && name.find_first_of("_=(\"{") == name.npos &&
            isAmong(trimmed(folded(name), "0123456789"), "example examples sample case testcase");
        return isHeading ? std::min(line.find_first_not_of(":*", name.size()), line.size()) : 0;
    }
    const std::string_view mark = line.substr(digits, 2);
    const bool isMarker =
        mark == ") " || (mark == ". " && !startsLikeNumber(trimmed(line.substr(digits + 2))));
    return isMarker ? digits + 2 : 0;
}

/// Two numbers and perhaps an answer or a cell of notes, unlike "1 <= max" and "1, 2, 3 and so on".
bool isLonePair(std::string_view line) {
    static const QRegularExpression pair(
        R"(^\d[\w.]*[\s,;]+[-\x{FFFD}]?\d[\w.]*)"
        R"((?:[\t,;][^\d\s].*|[\s,;]+(\w*)[\s,;]*|\s*(?:#|//).*)?$)");
    const auto match = pair.match(concat(line));
    return match.hasMatch() &&
           (match.capturedLength(1) == 0 || answerIn(match.captured(1).toStdString()));
}

class FreeTextReader {
public:
    FreeTextReader(Cursor text, Setting setting, CaseList& list)
        : cursor_(text), list_(list), findings_{.list = list, .setting = setting} {
        groups_.emplace_back(findings_);
    }

    void read() {
        while (!cursor_.isAtEnd()) {
            list_.throwIfCancelled();
            readLine();
        }
        if (stray_ && (hasBareNumbers_ || (list_.size() == 0 && !list_.lastCallWithNames())))
            findings_.object(LineError(
                stray_->line,
                phrase(hasBareNumbers_
                           ? translate("Cases",
                                       "%1 is not a case, a comment (#) or a header that names "
                                       "the columns max and total")
                           : translate("Cases", "%1 is not a case, and the input holds no cases"),
                       inQuotes(stray_->text))));
        flushNumbers();
        groups_.front().finish();
    }

private:
    void readLine() {
        cursor_.skipAny(" \t");
        cursor_.take(listMarkerLength(cursor_.restOfLine().text));
        const Piece line{trimmed(cursor_.restOfLine().text), cursor_.line()};
        if (line.text.empty() || (line.text.starts_with('#') && !startsWithSheetError(line.text)) ||
            (line.line == 1 && line.text.size() == 5 && line.text.starts_with("sep=")) ||
            line.text.starts_with("//") || line.text.starts_with("```")) {
            cursor_.skipLine();
        } else if (groups_.front().awaitsValue() || !NumberLines::takes(line.text)) {
            readStatement(line);
        } else if (!findings_.forgives() || isLonePair(line.text)) {
            hasBareNumbers_ = findings_.setting == Setting::List;
            numbers_.add(line);
            if (findings_.forgives())
                flushNumbers();
            cursor_.skipLine();
        } else {
            const std::string_view next = trimmed(trimmed(line.text, "0123456789"), " \t,;|");
            if (isDigit(line.text.front()) && (next.empty() || isDigit(next.front())))
                list_.noteSkipped(line.line);
            readStatement(line);
        }
    }

    void flushNumbers() {
        const std::size_t first = list_.size();
        numbers_.flush(list_);
        if (findings_.setting != Setting::UnderInputLabel)
            list_.noteBareFrom(first);
    }

    /// To the end of the line, or of the last line that its brackets reach.
    void readStatement(Piece line) {
        bool isNamed = groups_.front().awaitsValue();
        if (isNamed || line.text.find_first_of("([{=:") != std::string_view::npos)
            flushNumbers();
        const std::size_t casesBefore = list_.size();
        int numbersInRow = 0;
        Token token;
        do {
            list_.throwIfCancelled();
            token = takeToken(cursor_);
            if (token.kind == Token::Kind::Key && !isNamed)
                isNamed = roleOfKey(token.piece.text) != Role::Other;
            if (token.piece.text == "/" && cursor_.rest().starts_with('*'))
                findings_.object(
                    {token.piece.line, translate("Cases", "a comment is opened and never closed")});
            if (token.kind != Token::Kind::Separator)
                numbersInRow = token.kind == Token::Kind::Number ? numbersInRow + 1 : 0;
            if (numbersInRow == 2 && groups_.size() == 1)
                findings_.object(
                    {token.piece.line,
                     phrase(translate("Cases",
                                      "cannot tell whether %1 is a case; a comment starts with #"),
                            inQuotes(line.text))});
            add(token);
        } while (token.kind != Token::Kind::LineEnd || (groups_.size() > 1 && !cursor_.isAtEnd()));
        leaveBracketsOpen();
        if (isNamed || list_.size() > casesBefore)
            return;
        if (findings_.setting == Setting::UnderInputLabel && hasDigit(line.text))
            throw LineError(
                line.line,
                phrase(translate("Cases", "%1 is under an Input label and is not a case"),
                       inQuotes(line.text)));
        if (!stray_)
            stray_ = line;
    }

    void leaveBracketsOpen() {
        for (; groups_.size() > 1; groups_.pop_back())
            groups_.back().leaveOpen();
    }

    void add(const Token& token) {
        if (token.kind == Token::Kind::Open) {
            Group inner = groups_.back().open(token);
            if (groups_.size() > deepestNesting && !findings_.forgives())
                throw LineError<LimitError>(
                    token.piece.line,
                    phrase(translate("Cases", "brackets can be nested at most %1 deep"),
                           deepestNesting));
            if (groups_.size() > deepestNesting)
                leaveBracketsOpen();
            groups_.push_back(std::move(inner));
        } else if (token.kind != Token::Kind::Close) {
            groups_.back().add(token);
        } else if (groups_.size() > 1) {
            groups_[groups_.size() - 2].close(groups_.back(), token);
            groups_.pop_back();
        } else {
            findings_.object({token.piece.line, phrase(translate("Cases", "%1 closes nothing"),
                                                       inQuotes(token.piece.text))});
        }
    }

    Cursor cursor_;
    CaseList& list_;
    Findings findings_;
    /// The text outside brackets, then each open bracket.
    std::vector<Group> groups_;
    NumberLines numbers_;
    /// The first line that held nothing. Code is full of those; among bare numbers one is a typo
    /// or a header that was not understood.
    std::optional<Piece> stray_;
    bool hasBareNumbers_ = false;
};

} // namespace

void readFreeText(Cursor text, Setting setting, CaseList& list) {
    FreeTextReader(text, setting, list).read();
}

} // namespace caniwin::cases
