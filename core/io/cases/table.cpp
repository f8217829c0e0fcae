#include "core/io/cases/table.h"

#include "core/io/cases/columns.h"
#include "core/io/cases/cursor.h"

namespace caniwin::cases {
namespace {

using Row = std::vector<Piece>;

constexpr std::size_t mostColumns = 16'384;
constexpr int mostTitleLines = 200;
/// As a separator, any run of spaces and tabs.
constexpr char blanks = ' ';

Piece takeQuotedField(Cursor& cursor) {
    const std::string_view rest = cursor.rest();
    std::size_t close = rest.find('"', 1);
    while (close != std::string_view::npos && rest.substr(close, 2) == "\"\"")
        close = rest.find('"', close + 2);
    if (close == std::string_view::npos)
        throw errorAt(cursor.line(), "a quote is opened and never closed");
    return {trimmed(rest.substr(1, close - 1), " \t\n"), cursor.take(close + 1).line};
}

/// One record, which quotes can carry over several lines.
void takeRow(Cursor& cursor, char separator, Row& row) {
    const std::string ends = separator == blanks ? " \t\n" : std::string{separator, '\n'};
    const std::string_view padding = separator == '\t' ? " " : " \t";
    row.clear();
    do {
        if (row.size() == mostColumns)
            throw errorAt(cursor.line(), concat("more than ", grouped(mostColumns), " columns"));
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
            throw errorAt(quoted.line, "a quote is opened and not closed in its field");
        }
    } while (!cursor.isAtEnd() && cursor.take(1).text != "\n");
    if (separator == blanks && row.size() > 1 && row.back().text.empty())
        row.pop_back();
}

/// Empty rows, comments, and the rules that text tables draw.
void skipFiller(Cursor& cursor) {
    while (!cursor.isAtEnd()) {
        const std::string_view line = trimmed(cursor.restOfLine().text, " \t,;|\"");
        const bool isRule = trimmed(line, " \t,;|\"-+=:`").empty();
        if (!isRule && !line.starts_with("//") && !(cursor.rest().starts_with("# ") || line == "#"))
            return;
        cursor.skipLine();
    }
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
    const Row row = fieldsOf(header.body.restOfLine().text, header.separator);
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
        skipFiller(cursor);
        Header header{*columns, separator, row.size(), line.line, cursor};
        compareWithFirstRow(header);
        const bool couldBeProse = separator == blanks && row.size() > 3;
        const bool couldBeCode = names.find_first_of("({[=") != std::string_view::npos;
        if (header.isConfirmed || !(isComment || couldBeProse || couldBeCode))
            return header;
    }
    return std::nullopt;
}

/// Whether a line above a header would be lost as a title although it may hold a case.
bool mayHoldCase(std::string_view line) {
    line = trimmed(line, " \t,;|\"");
    if (line.starts_with('#'))
        return false;
    for (const std::string_view mark : {"=", "\":", "(", "[", "{"})
        if (const std::size_t at = line.find(mark); at != std::string_view::npos) {
            const std::string_view after = trimmed(line.substr(at + mark.size()));
            if (startsLikeNumber(after) && after.find(',') != std::string_view::npos)
                return true;
        }
    const std::size_t gap = line.find_first_of(" \t,;|\"");
    return gap != std::string_view::npos && trimmed(line.substr(0, gap), "0123456789.").empty() &&
           startsLikeNumber(trimmed(line.substr(gap), " \t,;|\""));
}

std::optional<Header> findHeader(std::string_view text, bool needsAnswers) {
    std::optional<Header> found;
    for (Cursor cursor(text); !cursor.isAtEnd() && cursor.line() <= mostTitleLines;
         cursor.skipLine()) {
        if (mayHoldCase(cursor.restOfLine().text))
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
    const auto isFilled = [&row](std::size_t index) {
        return index < row.size() && !row[index].text.empty();
    };
    for (std::size_t index = header.width; index < row.size(); ++index)
        if (startsLikeNumber(row[index].text) || (isFilled(index) && header.separator == blanks))
            throw errorAt(row[index].line,
                          concat(excerpt(row[index].text), " is past the last of the header's ",
                                 header.width, " columns"));
    if (header.separator == blanks && row.size() < header.width && header.width > 2)
        throw errorAt(row.front().line,
                      concat(counted(std::ssize(row), "value"), " under ", header.width,
                             " columns, so it is unclear which is missing"));
    const bool isRemark = !isFilled(columns.max) && !isFilled(columns.total) &&
                          !(columns.answer && isFilled(*columns.answer)) &&
                          std::ranges::none_of(row, startsLikeNumber, &Piece::text);
    if (!isRemark)
        columns.addCase(row, header.separator == ',' ? DecimalMark::Point : DecimalMark::Unknown,
                        list);
}

/// A number alone on the first line.
std::optional<Piece> countAbove(std::string_view text) {
    Cursor cursor(text);
    skipFiller(cursor);
    const Piece line{trimmed(cursor.restOfLine().text, " \t,;|\""), cursor.line()};
    const bool isCount = !line.text.empty() && std::ranges::all_of(line.text, isDigit);
    return isCount ? std::optional(line) : std::nullopt;
}

} // namespace

bool readTable(std::string_view text, CaseList& list) {
    auto header = findHeader(text, list.needsAnswers());
    if (!header)
        return false;
    Row row;
    for (Cursor cursor = header->body; !cursor.isAtEnd(); skipFiller(cursor)) {
        list.throwIfCancelled();
        if (!header->columns.doubt.empty())
            throw errorAt(header->line, header->columns.doubt);
        const Cursor start = cursor;
        takeRow(cursor, header->separator, row);
        // Tables that were joined end to end repeat their header.
        auto next = std::ranges::none_of(row, startsLikeNumber, &Piece::text)
                        ? headerAt(start, list.needsAnswers())
                        : std::nullopt;
        if (next && next->isConfirmed)
            header = std::move(next);
        else if (!next || next->separator != header->separator || !next->body.isAtEnd())
            readRow(row, *header, list);
    }
    if (const auto count = countAbove(text); count && count->line < header->line)
        checkCount(*count, list.size());
    return true;
}

} // namespace caniwin::cases
