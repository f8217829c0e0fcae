#include "core/cases/tokens.h"

namespace caniwin::cases {
namespace {

using TokenKind = Token::Kind;

bool isWordPart(char character) {
    return isLetter(character) || isDigit(character) || character == '_' ||
           static_cast<unsigned char>(character) > 0x7F;
}

void skipSpaceAndComments(Cursor& cursor) {
    do
        cursor.skipAny(" \t`");
    while (cursor.skipBlockComment());
    if (cursor.rest().starts_with('#') || cursor.rest().starts_with("//"))
        cursor.take(cursor.restOfLine().text.size());
}

/// Of a word, or of a number with any typo in it. An apostrophe within it opens no string.
std::size_t wordLength(std::string_view text, bool isNumber) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char next = text[length];
        const bool isExponentSign =
            (next == '+' || next == '-') && (text[length - 1] | 0x20) == 'e';
        const bool isApostrophe = next == '\'' && (length > 1 || isNumber);
        const bool continuesNumber = isNumber && (next == '.' || isExponentSign);
        if (!isWordPart(next) && !isApostrophe && !continuesNumber)
            break;
    }
    return length;
}

/// With both quotes. 0 if the line ends first, as it does after an apostrophe in prose.
std::size_t stringLength(std::string_view text) {
    for (std::size_t at = 1; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == text.front())
            return at + 1;
        if (text[at] == '\\')
            ++at;
    }
    return 0;
}

bool takeAssignment(Cursor& cursor) {
    Cursor ahead = cursor;
    ahead.skipAny(" \t`");
    const std::string_view sign = ahead.rest().substr(0, 2);
    if (sign == "==" || sign == "::" || !(sign.starts_with('=') || sign.starts_with(':')))
        return false;
    ahead.take(sign == ":=" || sign == "=>" ? 2 : 1);
    cursor = ahead;
    return true;
}

TokenKind kindOfMark(char mark) {
    const auto isOneOf = [mark](std::string_view marks) {
        return marks.find(mark) != std::string_view::npos;
    };
    return mark == '\n'     ? TokenKind::LineEnd
           : isOneOf("([{") ? TokenKind::Open
           : isOneOf(")]}") ? TokenKind::Close
           : isOneOf(",;")  ? TokenKind::Separator
                            : TokenKind::Symbol;
}

} // namespace

Token takeToken(Cursor& cursor) {
    const std::size_t sizeBefore = cursor.rest().size();
    skipSpaceAndComments(cursor);
    const std::string_view rest = cursor.rest();
    Token token{TokenKind::LineEnd, {rest, cursor.line()}, false, rest.size() != sizeBefore};
    if (rest.empty())
        return token;

    const bool isNumber = startsLikeNumber(rest);
    const bool isQuote = rest.front() == '"' || rest.front() == '\'';
    if (isNumber || isWordPart(rest.front())) {
        token.kind = isNumber ? TokenKind::Number : TokenKind::Word;
        token.piece = cursor.take(wordLength(rest, isNumber));
    } else if (const std::size_t length = isQuote ? stringLength(rest) : 0; length > 0) {
        token.kind = TokenKind::String;
        token.isQuoted = true;
        token.piece.text = cursor.take(length).text.substr(1, length - 2);
    } else {
        token.kind = kindOfMark(rest.front());
        // An escaped quote opens no string, or a line of them would be searched again for each.
        token.piece = cursor.take(rest.starts_with("\\\"") || rest.starts_with("\\'") ? 2 : 1);
        return token;
    }
    if (takeAssignment(cursor))
        token.kind = TokenKind::Key;
    else if (token.kind == TokenKind::Word && token.piece.text == "and")
        token.kind = TokenKind::Separator;
    return token;
}

} // namespace caniwin::cases
