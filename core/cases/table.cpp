#include "core/cases/columns.h"
#include "core/cases/cursor.h"
#include "core/cases/readers.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace caniwin::cases {
namespace {

using Row = std::vector<Piece>;

constexpr std::size_t mostColumns = 16'384;
constexpr int mostTitleLines = 200;
constexpr std::size_t longestHeader = 1 << 17;
/// As a separator, any run of spaces and tabs.
constexpr char blanks = ' ';

Piece takeQuotedField(Cursor& cursor) {
    const std::string_view rest = cursor.rest();
    std::size_t close = rest.find('"', 1);
    while (close != std::string_view::npos && rest.substr(close, 2) == "\"\"")
        close = rest.find('"', close + 2);
    if (close == std::string_view::npos)
        throw LineError(cursor.line(), translate("Cases", "a quote is opened and never closed"));
    return {trimmed(rest.substr(1, close - 1), " \t\n"), cursor.take(close + 1).line};
}

/// One record, which quotes can carry over several lines.
void takeRow(Cursor& cursor, char separator, Row& row) {
    const std::string ends = separator == blanks ? " \t\n" : std::string{separator, '\n'};
    const std::string_view padding = separator == '\t' ? " " : " \t";
    row.clear();
    do {
        if (row.size() == mostColumns)
            throw LineError(cursor.line(), translate("Cases", "more than %n columns",
                                                     "more than %n column", mostColumns));
        cursor.skipAny(padding);
        const Cursor start = cursor;
        const bool isQuoted = cursor.rest().starts_with('"');
        const Piece quoted = isQuoted ? takeQuotedField(cursor) : Piece();
        const Piece bare = cursor.take(cursor.rest().find_first_of(ends));
        if (!isQuoted) {
            row.push_back({trimmed(bare.text), bare.line});
        } else if (trimmed(bare.text).empty()) {
            row.push_back(quoted);
        } else if (bare.line == quoted.line) {
            row.push_back(
                {start.rest().substr(0, start.rest().size() - cursor.rest().size()), start.line()});
        } else {
            // Two stray quotes would swallow the rows between them.
            throw LineError(quoted.line,
                            translate("Cases", "a quote is opened and not closed in its field"));
        }
    } while (!cursor.isAtEnd() && cursor.take(1).text != "\n");
    if (separator == blanks && row.size() > 1 && row.back().text.empty())
        row.pop_back();
}

/// An empty row, or a rule that a text table draws.
bool isBlankRow(std::string_view line) {
    const std::string_view rest = trimmed(line, " \t,;|\"");
    return rest.empty() || (trimmed(rest, " \t|-+=:`").empty() && rest.size() > 2);
}

bool isCommentRow(std::string_view line) {
    return line.starts_with("# ") || line.starts_with("//") || line == "#";
}

Piece firstRowAt(Cursor cursor) {
    while (!cursor.isAtEnd() &&
           (isBlankRow(cursor.restOfLine().text) || isCommentRow(cursor.restOfLine().text)))
        cursor.skipLine();
    return cursor.restOfLine();
}

/// The line alone as a row; empty if it is none.
Row fieldsOf(std::string_view line, char separator) {
    Cursor cursor(line);
    Row row;
    try {
        takeRow(cursor, separator, row);
    } catch (const InputError&) {
        row.clear();
    }
    return row;
}

struct Header {
    Columns columns;
    char separator = ',';
    std::size_t width = 0;
    int line = 0;
    Cursor body;
    /// Whether the next row bears it out, as it would not a title that mentions max and total.
    bool isConfirmed = false;
};

void compareWithFirstRow(Header& header) {
    const Row row =
        fieldsOf(firstRowAt(header.body).text.substr(0, longestHeader), header.separator);
    Columns& columns = header.columns;
    if (header.separator == blanks && row.size() == header.width + 1 && row.front().text == "0") {
        // A printed data frame has no name over its index.
        ++header.width;
        ++columns.max;
        ++columns.total;
        if (columns.answer)
            ++*columns.answer;
    }
    header.isConfirmed =
        row.size() > std::max(columns.max, columns.total) &&
        (header.separator != blanks || row.size() == header.width) &&
        (startsLikeNumber(row[columns.max].text) || startsLikeNumber(row[columns.total].text));
}

std::optional<Header> headerAt(Cursor cursor, bool needsAnswers) {
    const Piece line = cursor.restOfLine();
    const bool isComment = line.text.starts_with("# ");
    const std::string_view names = line.text.substr(isComment ? 2 : 0);
    cursor.skipLine();
    for (const char separator : {'\t', ';', ',', '|', blanks}) {
        const Row row = fieldsOf(names, separator);
        const auto columns = Columns::namedBy(row, needsAnswers);
        if (!columns)
            continue;
        Header header{*columns, separator, row.size(), line.line, cursor};
        compareWithFirstRow(header);
        const bool couldBeProse = separator == blanks && row.size() > 2;
        const bool couldBeCode = names.find_first_of("({[=") != std::string_view::npos;
        if (header.isConfirmed || !(isComment || couldBeProse || couldBeCode))
            return header;
    }
    return std::nullopt;
}

/// Whether a line above a header would be lost as a title although it may hold a case.
bool mayHoldCase(std::string_view line) {
    line = trimmed(line, " \t,;|\"");
    static const QRegularExpression pairTupleOrNames(
        R"((?i)^[\d.]+[\s,;|"]+[-+\x{FFFD}]?\.?\d|[(\[{]\s*\d+\s*,\s*[-\x{FFFD}]?\d|)"
        R"(max\w*"?\s*[=:]\s*\d+\W+\w*total|total"?\s*[=:]\s*\d+\W+max)");
    return !line.starts_with('#') && concat(line).contains(pairTupleOrNames);
}

std::optional<Header> findHeader(std::string_view text, bool needsAnswers) {
    std::optional<Header> found;
    for (Cursor cursor(text); !cursor.isAtEnd() && cursor.line() <= mostTitleLines;
         cursor.skipLine()) {
        const std::string_view line = cursor.restOfLine().text;
        if (line.size() > longestHeader || mayHoldCase(line))
            break;
        if (auto header = headerAt(cursor, needsAnswers))
            found = std::move(header);
        if (found && found->isConfirmed)
            break;
    }
    return found;
}

void readRow(const Row& row, const Header& header, CaseList& list) {
    const Columns& columns = header.columns;
    const auto isFilled = [&row](std::size_t index) { return !cellAt(row, index).text.empty(); };
    for (std::size_t index = header.width; index < row.size(); ++index)
        if (startsLikeNumber(row[index].text) || (isFilled(index) && header.separator == blanks))
            throw LineError(
                row[index].line,
                phrase(translate("Cases", "%1 is past the last of the header's %n columns",
                                 "%1 is past the header's %n column", header.width),
                       inQuotes(row[index].text)));
    if (header.separator == blanks && row.size() < header.width && header.width > 2)
        throw LineError(
            row.front().line,
            phrase(translate(
                       "Cases", "%n values under %1 columns, so it is unclear which is missing",
                       "%n value under %1 columns, so it is unclear which is missing", row.size()),
                   header.width));
    const bool isRemark = !isFilled(columns.max) && !isFilled(columns.total) &&
                          !(columns.answer && isFilled(*columns.answer)) &&
                          std::ranges::none_of(row, startsLikeNumber, &Piece::text);
    if (!isRemark)
        columns.addCase(row, header.separator == ',' ? DecimalMark::Point : DecimalMark::Unknown,
                        list);
}

bool holdsNothing(Piece line, const Header& header) {
    if (!isCommentRow(line.text))
        return isBlankRow(line.text);
    const Row row = fieldsOf(line.text, header.separator);
    if (header.separator != blanks && startsLikeNumber(cellAt(row, header.columns.max).text) &&
        startsLikeNumber(cellAt(row, header.columns.total).text))
        throw LineError(
            line.line,
            translate(
                "Cases",
                "this could be a comment or a case: delete the row, or quote its first cell"));
    return true;
}

} // namespace

bool readTable(std::string_view text, HeaderProof proof, CaseList& list) {
    auto header = findHeader(text, list.needsAnswers());
    if (!header || (proof == HeaderProof::FirstRow && !header->isConfirmed))
        return false;
    Row row;
    for (Cursor cursor = header->body; !cursor.isAtEnd();) {
        list.throwIfCancelled();
        if (!header->columns.doubt.isEmpty())
            throw LineError(header->line, header->columns.doubt);
        if (holdsNothing(cursor.restOfLine(), *header)) {
            cursor.skipLine();
            continue;
        }
        const Cursor start = cursor;
        takeRow(cursor, header->separator, row);
        // Tables that were joined end to end repeat their header.
        const bool isHeader = std::ranges::none_of(row, startsLikeNumber, &Piece::text) &&
                              Columns::namedBy(row, false);
        if (auto next = isHeader ? headerAt(start, list.needsAnswers()) : std::nullopt)
            header = std::move(next);
        else
            readRow(row, *header, list);
    }
    const Piece top = firstRowAt(Cursor(text));
    if (const Piece count{trimmed(top.text, " \t,;|\""), top.line}; isAllDigits(count.text))
        checkCount(count, list.size());
    return true;
}

} // namespace caniwin::cases
