#include "core/io/parse.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace caniwin {

namespace {

/// Empty if it is a whole number too large to hold.
std::optional<std::int64_t> wholeNumber(const QString& text, const QString& what) {
    QByteArray digits = halfWidth(text).toUtf8().trimmed();
    if (digits.startsWith('+') && !digits.startsWith("+-"))
        digits.remove(0, 1);
    std::int64_t value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc::invalid_argument || end != last)
        throw InputError(phrase(translate("Input", "%1 must be a whole number, not %2",
                                          "%1 names an option or a field"),
                                what, excerpt(text)));
    return error == std::errc() ? std::optional(value) : std::nullopt;
}

} // namespace

std::int64_t parseInteger(const QString& text, const QString& what) {
    if (const auto value = wholeNumber(text, what))
        return *value;
    throw InputError(
        phrase(translate("Input", "%1 is far out of range: %2", "%1 names an option or a field"),
               what, excerpt(text)));
}

int parseInteger(const QString& text, const QString& what, Range allowed) {
    const auto value = wholeNumber(text, what);
    if (!value || *value < allowed.first || *value > allowed.last)
        throw InputError(phrase(
            translate("Input", "%1 must be from %2 to %3, not %4", "%1 names an option or a field"),
            what, grouped(allowed.first), grouped(allowed.last),
            value ? grouped(*value) : excerpt(text)));
    return static_cast<int>(*value);
}

int parseMax(const QString& text) {
    return parseInteger(text, translate("Input", "max", "the largest number of a game"), anyMax);
}

int parseTotal(const QString& text) {
    return parseInteger(text, translate("Input", "total", "the target of a game"), anyTotal);
}

Range parseRange(const QString& text, int (*parseEnd)(const QString&)) {
    const qsizetype dots = text.indexOf("..");
    if (dots < 0)
        return {parseEnd(text), parseEnd(text)};
    return {parseEnd(text.left(dots)), parseEnd(text.mid(dots + 2))};
}

std::vector<int> parseNumbers(const QString& text, const QString& what) {
    std::vector<int> numbers;
    const QString each = phrase(translate("Input", "each number in %1"), what);
    static const QRegularExpression separator(R"(\s*,\s*|\s+)");
    QStringList words = halfWidth(text).trimmed().split(separator);
    // A list of one ends in a comma.
    if (words.last().isEmpty())
        words.removeLast();
    for (const QString& word : words)
        numbers.push_back(parseInteger(word, each, {1, limits::listedNumber}));
    return numbers;
}

std::set<Cell> parseCells(const QString& text, const QString& what, const MapRange& range) {
    static const QRegularExpression separator(R"([,;\s]+)");
    std::set<Cell> cells;
    for (const QString& cell : halfWidth(text).split(separator, Qt::SkipEmptyParts)) {
        const qsizetype colon = cell.indexOf(':');
        const bool hasMax = colon >= 0;
        if (!hasMax && range.maxes.size() > 1)
            throw InputError(
                phrase(translate("Input", "%1 must be cells such as 10:40, max then total, not %2",
                                 "%1 names an option or a field"),
                       what, excerpt(cell)));
        const int max =
            hasMax ? parseInteger(cell.left(colon),
                                  phrase(translate("Input", "each max in %1"), what), range.maxes)
                   : range.maxes.first;
        cells.insert({max, parseInteger(cell.mid(colon + 1),
                                        phrase(translate("Input", "each total in %1"), what),
                                        range.totals)});
    }
    return cells;
}

Pool parsePool(const QString& text, Copies copies) {
    if (!halfWidth(text).contains(','))
        return Pool::upTo(parseMax(text), copies);
    return Pool::of(parseNumbers(text, translate("Input", "the list")), copies);
}

Copies parseCopies(const QString& text) {
    if (text == "unlimited")
        return Copies::unlimited();
    return Copies(
        parseInteger(text, translate("Input", "copies, unless unlimited,"), {1, limits::copies}));
}

std::uint64_t parseByteSize(const QString& text, const QString& what) {
    static const QRegularExpression size(R"(^(\d{1,18}(?:\.\d+)?) ?(?:([KMGT])i?)?B?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = size.match(text);
    if (!match.hasMatch())
        throw InputError(phrase(translate("Input", "%1 must be a size such as 512M or 4G, not %2",
                                          "%1 names an option or a field"),
                                what, excerpt(text)));
    const auto power =
        match.captured(2).isEmpty() ? 0 : QString("KMGT").indexOf(match.captured(2).toUpper()) + 1;
    const double bytes = std::ldexp(match.captured(1).toDouble(), 10 * static_cast<int>(power));
    return static_cast<std::uint64_t>(std::min(bytes, 1e18));
}

} // namespace caniwin
