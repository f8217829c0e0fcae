#include "core/analysis/labels/labels.h"

#include "core/io/parse.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

MapRegion parseMapAnchor(const QString& text, const QString& what, const GameFamily& family) {
    const qsizetype colon = text.indexOf(':');
    const bool hasMax = colon >= 0;
    if (!hasMax && !family.isList())
        throw InputError(phrase(
            translate("Label",
                      "%1 must name cells as max:total, such as 9:35 or 8..12:30..45, not %2"),
            what, excerpt(text)));
    QString columns = text.mid(colon + 1).trimmed();
    const Across across = columns.startsWith(nameOf(Across::Slack)) ? Across::Slack : Across::Total;
    if (across == Across::Slack)
        columns.remove(0, QString(nameOf(across)).size());
    try {
        const MapRegion cells{hasMax ? parseRange(text.left(colon), parseMax)
                                     : Range{GameFamily::listRow, GameFamily::listRow},
                              parseRange(columns, parseTotal), across};
        if (cells.maxes.first > cells.maxes.last || cells.columns.first > cells.columns.last)
            throw InputError(phrase(translate("Label", "%1 runs backwards"), excerpt(text)));
        return cells;
    } catch (const InputError& error) {
        throw InputError(phrase(translate("Label", "in %1, %2"), what, error.what()));
    }
}

QString rangeText(Range range) {
    return range.size() == 1 ? concat(range.first) : concat(range.first, "..", range.last);
}

} // namespace

Labels labelsOn(LabelHost host, const Labels& labels) {
    Labels some = labels;
    std::erase_if(some, [host](const Label& label) { return label.host() != host; });
    return some;
}

Labels withLabelsOn(LabelHost host, const Labels& replacements, Labels labels) {
    std::erase_if(labels, [host](const Label& label) { return label.host() == host; });
    labels.insert(std::ranges::upper_bound(labels, host, {}, &Label::host), replacements.begin(),
                  replacements.end());
    return labels;
}

LabelAnchor parseAnchor(LabelHost host, const QString& text, const QString& what,
                        const GameFamily& family) {
    if (host == LabelHost::Map)
        return parseMapAnchor(text, what, family);
    if (host == LabelHost::Board)
        return parseInteger(text, phrase(translate("Label", "the number in %1"), what),
                            {1, limits::listedNumber});
    if (text.trimmed() == "start")
        return Picks();
    if (text.trimmed().isEmpty() || text.contains(QRegularExpression("[^0-9, \t]")))
        throw InputError(phrase(
            translate("Label", "%1 must name a node as start, or by its picks such as 3,8, not %2"),
            what, excerpt(text)));
    return parseNumbers(text, what);
}

QString anchorText(const LabelAnchor& anchor) {
    if (const auto* cells = std::get_if<MapRegion>(&anchor))
        return concat(rangeText(cells->maxes), cells->across == Across::Slack ? ":slack " : ":",
                      rangeText(cells->columns));
    if (const auto* picks = std::get_if<Picks>(&anchor))
        return picks->empty() ? "start" : joined(*picks, ",");
    return concat(std::get<int>(anchor));
}

QString anchorName(const LabelAnchor& anchor, const GameFamily& family) {
    if (const auto* picks = std::get_if<Picks>(&anchor))
        return picks->empty() ? translate("Label", "the start")
                              : phrase(translate("Label", "after %1"), joined(*picks, ", "));
    if (const auto* number = std::get_if<int>(&anchor))
        return phrase(translate("Label", "the number %1"), *number);
    const auto [maxes, columns, across] = std::get<MapRegion>(anchor);
    const bool isOne = columns.size() == 1;
    QString part = phrase(
        across == Across::Slack
            ? (isOne ? translate("Label", "slack %1") : translate("Label", "slack %1 to %2"))
            : (isOne ? translate("Label", "total %1") : translate("Label", "totals %1 to %2")),
        grouped(columns.first), grouped(columns.last));
    if (family.isList())
        return part;
    return maxes.size() == 1 ? phrase(translate("Label", "max %1, %2",
                                                "%2 is a total or a slack, or a range of them"),
                                      maxes.first, part)
                             : phrase(translate("Label", "max %1 to %2, %3",
                                                "%3 is a total or a slack, or a range of them"),
                                      maxes.first, maxes.last, part);
}

void checkLabels(const Labels& labels) {
    if (labels.size() > limits::labels)
        throw LimitError(
            phrase(translate("Label", "a slide or a figure has at most %1 labels, not %2"),
                   limits::labels, grouped(std::ssize(labels))));
    for (const Label& label : labels) {
        if (label.text.trimmed().isEmpty())
            throw InputError(
                phrase(translate("Label", "the label at %1 has no text"), anchorText(label.at)));
        if (label.text.size() > limits::labelLength)
            throw LimitError(phrase(
                translate("Label", "a label has at most %1 characters, and the one at %2 has %3"),
                grouped(limits::labelLength), anchorText(label.at), grouped(label.text.size())));
    }
}

} // namespace caniwin
