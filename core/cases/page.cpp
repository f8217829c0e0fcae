#include "core/cases/readers.h"
#include "core/cases/tokens.h"

#include <QRegularExpression>

#include <span>
#include <utility>

namespace caniwin::cases {
namespace {

// Those that blank markup take UTF-8 as QString::fromLatin1() gives it, a character for each byte.
// They overwrite with blanks, so that every offset and line stays where it was.

void overwrite(QString& text, const QString& pattern, char mark = ' ') {
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString(text))) {
        for (QChar& each :
             std::span(text.data() + match.capturedStart(), text.data() + match.capturedEnd()))
            each = each == u'\n' ? u'\n' : u' ';
        text[match.capturedStart()] = QLatin1Char(mark);
    }
}

/// HTML's tags and entities. A tag that ends a line leaves "\r", which decoded text never holds.
void blankHtml(QString& text) {
    const QString tag =
        R"((?i)(<|\\u003c)\\?/?(%1)(\s++[\w:-]++(=(\\?"[^"]*+"|'[^']*+'|[^\s<>]++))?)"
        R"()*+\s*+/?(>|\\u003e))";
    overwrite(text, tag.arg(R"(br|p|div|pre|li|tr|h\d)"), '\r');
    overwrite(text, tag.arg(R"([a-z][\w-]*+)"));
    overwrite(text, "(?i)&#(61|x3d);", '=');
    overwrite(text, R"((&|\\u0026)(nbsp|#160|quot|#3[49]);)");
    overwrite(text, R"((&|\\u0026)#?\w{2,6};)", '&');
}

/// Markdown, and the quotes and escapes of strings. The ends of a string leave "\r" too.
void blankMarkdownAndQuotes(QString& text) {
    overwrite(text, R"(\\{1,4}[nr]|\\{0,7}["'])", '\r');
    overwrite(text, R"(\\{1,4}(t|u00a0)|```\w*|[*`|]++|\b__|__\b)");
    overwrite(text, R"(Input\s*+:\s*+\K[(\[](?=[-\w ]++,[-\w ]++(,\s*+[a-zA-Z]++)?[)\]]))");
    overwrite(text, R"(Input\s*+:\s*+[-\w ,]++\K[)\]])");
}

/// Programs that a saved page carries, which are full of pairs of numbers.
void blankScripts(QString& text) {
    overwrite(text, R"((?is)<(script|style|svg)\b.*?(</\1>|\z))");
}

/// "Input:", "Sample Output 2" at the end of a line, or their like on the Chinese site.
const QRegularExpression& labelPattern() {
    static const QRegularExpression pattern(QString::fromLatin1(
        R"((?i)(?:\b(?:sample ?|example ?)?(?:(input)|output|expected(?: ?output)?)|(输入)|输出))"
        R"((?: ?#?\d++)?(?:[ \t\r]*+:|(?=[ \t]*+[\r\n])))"));
    return pattern;
}

/// Nothing but numbers, answers and named values, perhaps mistyped.
bool isData(std::string_view line) {
    Cursor cursor(line);
    for (Token last, token; (token = takeToken(cursor)).kind != Token::Kind::LineEnd; last = token)
        if (token.kind != Token::Kind::Key && token.kind != Token::Kind::Separator &&
            !hasDigit(token.piece.text) && !answerIn(token.piece.text) && token.piece.text != "." &&
            token.piece.text != "-" &&
            (token.kind != Token::Kind::Word || last.kind != Token::Kind::Key))
            return false;
    return true;
}

/// The lines of data at the start, without what marks them as a comment, a quotation or a list.
std::string dataAtStart(std::string_view text, bool isInComment) {
    std::string data;
    while (data.size() < text.size()) {
        const std::string_view rest = text.substr(data.size());
        std::string line(rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1));
        const std::size_t marks = line.find_first_not_of(isInComment ? " \t>;%-#/!" : " \t>;%-");
        const bool isNegative = marks < line.size() && marks > 0 && isDigit(line[marks]);
        std::ranges::replace(line, '\r', ' ');
        const std::string_view leader = std::string_view(line).substr(0, marks);
        if (!data.empty() && !trimmed(line, " \t\n").empty())
            isInComment = leader.find_first_of("#/") != std::string_view::npos;
        std::fill_n(line.begin(), leader.size() - (isNegative && leader.back() == '-' ? 1 : 0),
                    ' ');
        if (!isData(line))
            break;
        data += line;
    }
    return data;
}

/// So that they are not read twice. The quotes, brackets and comments around them stay paired.
void blankWords(QString& text, qsizetype from, qsizetype to) {
    std::replace_if(
        text.begin() + from, text.begin() + to, [](QChar each) { return each.isLetterOrNumber(); },
        u' ');
}

/// Gives the cases from `first` on the answers at the start. Returns how far those reach.
qsizetype readAnswers(std::string_view text, std::size_t first, CaseList& list) {
    Cursor cursor(text);
    qsizetype length = 0;
    for (std::size_t index = first; index == first || index < list.size(); ++index) {
        cursor.skipAny(" \t\r\n>#/-;%,[");
        const Piece word = cursor.take(cursor.rest().find_first_of(" \t\r\n.,;()]}"));
        if (!answerIn(word.text))
            break;
        if (index < list.size())
            list.setAnswer(index, word);
        length = std::ssize(text) - std::ssize(cursor.rest());
    }
    return length;
}

/// As in "n = 5": it starts with a name, and no name is this game's.
bool isOfAnotherProblem(std::string_view input) {
    static const QRegularExpression foreign(R"((?is)^(?!.*(?:max|largest|total))\W*+\w++\s*+[=:])");
    return QString::fromLatin1(input.data(), std::ssize(input)).contains(foreign);
}

/// An object with a max and a total of its own is that case and no more, whatever its "input" says.
void blankRecords(std::string_view text, QString& shown, const CaseList& list) {
    struct Object {
        qsizetype start = 0;
        bool hasMax = false;
        bool hasTotal = false;
    };
    std::vector<Object> open;
    for (Cursor cursor(text); !cursor.isAtEnd(); list.throwIfCancelled()) {
        const Token token = takeToken(cursor);
        const char* const end = cursor.rest().data();
        if (token.kind == Token::Kind::Open && token.piece.text == "{") {
            if (open.size() == deepestNesting)
                open.clear();
            open.push_back({end - text.data()});
        } else if (!open.empty() && token.kind == Token::Kind::Close && token.piece.text == "}") {
            if (open.back().hasMax && open.back().hasTotal)
                blankWords(shown, open.back().start, end - text.data());
            open.pop_back();
        } else if (!open.empty() && token.kind == Token::Kind::Key && end[-1] == ':' &&
                   startsLikeNumber(trimmed(cursor.rest().substr(0, 40), " \t\n\"'["))) {
            open.back().hasMax |= roleOf(token.piece.text) == Role::Max;
            open.back().hasTotal |= roleOf(token.piece.text) == Role::Total;
        }
    }
}

/// With a number, and outside comments and strings.
bool callsTheFunction(std::string_view text, const CaseList& list) {
    bool isInCall = false;
    Token last;
    for (Cursor cursor(text); !cursor.isAtEnd(); list.throwIfCancelled()) {
        const Token token = takeToken(cursor);
        if (isInCall && token.kind == Token::Kind::Number)
            return true;
        if (token.kind != Token::Kind::Key && token.kind != Token::Kind::LineEnd)
            isInCall = token.piece.text == "(" && last.kind == Token::Kind::Word &&
                       isTheFunction(folded(last.piece.text));
        last = token;
    }
    return false;
}

/// Reads the labelled examples in `shown`, and blanks them in `rest`.
void takeExamples(std::string_view text, const QString& shown, QString& rest, CaseList& list) {
    const std::string plain = shown.toLatin1().toStdString();
    Cursor cursor(plain);
    const auto offset = [&] { return plain.size() - cursor.rest().size(); };
    std::optional<LineError<>> emptyInput;
    for (auto labels = labelPattern().globalMatch(shown); labels.hasNext();) {
        const QRegularExpressionMatch label = labels.next();
        if (label.lastCapturedIndex() == 0)
            continue;
        list.throwIfCancelled();
        const auto start = static_cast<std::size_t>(label.capturedStart());
        cursor.take(static_cast<std::size_t>(label.capturedEnd()) - offset());
        const auto next = labels.hasNext() ? labels.peekNext() : QRegularExpressionMatch();
        const std::string_view section =
            cursor.rest().substr(0, static_cast<std::size_t>(next.capturedStart()) - offset());
        const std::string_view before =
            text.substr(0, start).substr(start - std::min<std::size_t>(start, 80));
        const std::string data = dataAtStart(
            section, before.find_first_of("#/", before.rfind('\n') + 1) != std::string_view::npos);

        const std::size_t first = list.size();
        if (hasDigit(data)) {
            blankWords(rest, label.capturedStart(), label.capturedEnd() + std::ssize(data));
            try {
                readFreeText(Cursor(data, cursor.line()), Setting::UnderInputLabel, list);
            } catch (const InputError&) {
                if (list.size() > first || !isOfAnotherProblem(data))
                    throw;
                list.noteSkipped(cursor.line());
                continue;
            }
        }
        // Past a bracket it may be the Output of another record.
        if (!next.hasMatch() || next.lastCapturedIndex() > 0 ||
            section.find_first_of(list.size() > first ? "{}" : "{}[(") != std::string_view::npos)
            continue;
        const qsizetype answers = readAnswers(
            std::string_view(plain).substr(static_cast<std::size_t>(next.capturedEnd())), first,
            list);
        if (answers > 0 && list.size() > first)
            blankWords(rest, next.capturedStart(), next.capturedEnd() + answers);
        else if (answers > 0 && !emptyInput && !isOfAnotherProblem(section))
            emptyInput =
                LineError(cursor.line(),
                          translate("Cases", "there is no max and total under this Input label"));
    }
    if (emptyInput && list.size() > 0)
        throw LineError(*emptyInput);
}

} // namespace

bool readPageOrProgram(std::string_view text, CaseList& list) {
    static const QRegularExpression sign(QString::fromLatin1("(?i)input|输入|win|Explanation:"));
    QString rest = QString::fromLatin1(text.data(), std::ssize(text));
    if (!rest.contains(sign))
        return false;
    QString shown = rest;
    blankScripts(rest);
    blankHtml(rest);
    blankHtml(shown);
    blankMarkdownAndQuotes(shown);
    if (shown.contains(labelPattern()))
        blankRecords(text, shown, list);
    takeExamples(text, std::exchange(shown, {}), rest, list);
    const std::string code = std::exchange(rest, {}).replace(u'\r', u' ').toLatin1().toStdString();
    if (list.size() == 0 && code.find("\nExplanation:") == std::string::npos &&
        !callsTheFunction(code, list))
        return false;
    readFreeText(Cursor(code), Setting::PageOrProgram, list);
    return true;
}

} // namespace caniwin::cases
