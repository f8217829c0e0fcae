#include "ui/figures/map/map_description.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/query/finding.h"
#include "core/io/maths.h"
#include "ui/figures/labels/label_painter.h"

namespace caniwin {

namespace {

QString mapExtent(const MapContent& content) {
    const MapProjection& projection = content.projection;
    const auto [rows, columns] = content.grid();
    const QString across =
        phrase(projection.across() == Across::Total
                   ? translate("Map", "total %1 to %2", "what runs across a map")
                   : translate("Map", "slack (the pool’s sum minus the total) %1 to %2",
                               "what runs across a map"),
               grouped(columns.first), grouped(columns.last));
    return phrase(content.map->family().isList()
                      ? translate("Map", "A strip of games, with %3 across.")
                  : projection.rows() == Rows::All
                      ? translate("Map", "A map of games, with max %1 to %2 up and %3 across.")
                  : projection.rows() == Rows::Even
                      ? translate("Map", "A map of games, with even max %1 to %2 up and %3 across.")
                      : translate("Map", "A map of games, with odd max %1 to %2 up and %3 across."),
                  projection.maxAt(rows.first), projection.maxAt(rows.last), across);
}

/// Only as many as a listener can follow.
QString mapLosses(const GameMap& map, const Finding& all) {
    if (all.secondWins == 0 || all.secondWins > 30)
        return {};
    QStringList cells;
    for (const Cell cell : all.matches)
        if (map.at(cell).outcome == Outcome::Loss)
            cells.push_back(map.family().isList() ? concat(cell.total) : cellName(cell));
    return phrase(map.family().isList()
                      ? translate("Map", "The second player wins at these totals: %1.")
                      : translate("Map", "The second player wins these, as (max, total): %1."),
                  withCommas(cells));
}

QString mapNumbers(const GameMap& map, const Finding& all, const LayerInfo& layer) {
    std::set<int> numbers;
    for (const Cell cell : all.matches)
        if (const auto number = map.at(cell).numberOn(layer.layer))
            numbers.insert(*number);
    return numbers.empty()
               ? ""
               : phrase(translate("Map", "Shades show the %1, from %2 to %3.", "%1 is a quantity"),
                        layerText(layer.quantity), *numbers.begin(), *numbers.rbegin());
}

QString mapProofs(const MapContent& content) {
    const Finding proven = findGames("proven", *content.map, content.projection, content.grid());
    return proven.firstWins + proven.secondWins == 0
               ? ""
               : phrase(translate("Map", "Colours show the proofs, which explain %1 of the first "
                                         "player’s wins and %2 of the second’s."),
                        grouped(proven.firstWins), grouped(proven.secondWins));
}

/// What a teacher has chosen to point at.
QString mapEmphasis(const MapContent& content) {
    constexpr qsizetype mostNamed = 8;
    const GameMap& map = *content.map;
    QStringList sentences;
    for (const Cell cell : content.marked)
        if (sentences.size() < mostNamed && map.range().contains(cell) &&
            content.projection.hasRow(cell.max))
            sentences << phrase(
                map.at(cell).isHidden
                    ? translate("Map", "%1 is marked.", "%1 is a game")
                    : translate("Map", "%1 is marked: %2.", "a game, and who wins it"),
                cellTitle(cell, map.family()), verdict(map.at(cell)));
    if (content.hasOverlay())
        sentences << translate(
            "Map",
            "Signs show where the rule that multiples of max + 1 lose holds, and where it fails.");
    return paragraph(sentences);
}

} // namespace

QString conditionCaption(const QString& condition, const Finding& found, const GameFamily& family,
                         const Notation& notation) {
    return phrase(translate("Map", "Where %1  ·  %2", "a condition, and what was found"),
                  notation.matches.isEmpty() ? condition.simplified() : setMaths(notation.matches),
                  notation.naming(findingVerdict(found, family)));
}

QString describeMap(const Shown<MapContent>& content, const Notation& notation) {
    const GameMap& map = *content.map;
    const Finding all = findGames("total > 0", map, content.projection, content.grid());
    QStringList parts{mapExtent(content)};
    if (all.firstWins + all.secondWins > 0)
        parts << phrase(
            translate("Map",
                      "Of %n games that can be played, the first player wins %1 and the second %2.",
                      "Of %n game that can be played, the first player wins %1 and the second %2.",
                      all.matches.size()),
            grouped(all.firstWins), grouped(all.secondWins));
    if (all.unknownWinners() > 0)
        parts << (all.meetsHidden
                      ? translate("Map", "The answer is hidden for %n games.",
                                  "The answer is hidden for %n game.", all.unknownWinners())
                      : translate("Map", "There is no answer yet for %n games.",
                                  "There is no answer yet for %n game.", all.unknownWinners()));
    parts << mapLosses(map, all) << mapNumbers(map, all, infoOf(content.drawnLayer()));
    if (content.drawnLayer() == Layer::Proofs)
        parts << mapProofs(content);
    parts << mapEmphasis(content);
    if (content.graded)
        parts << translate("Map", "The graded solution is wrong in %n cells.",
                           "The graded solution is wrong in %n cell.",
                           content.graded->wrong.size());
    if (const auto found = content.finding())
        parts << phrase(translate("Map", "The games that stand out are those where %1. %2"),
                        content.where.simplified(), findingVerdict(*found, map.family()));
    return paragraph(
        {notation.naming(paragraph(parts)), describeLabels(content.labels, map.family())});
}

} // namespace caniwin
