#include "ui/figures/board/board_figure.h"

#include "core/analysis/explain/wording.h"
#include "ui/figures/board/board_painter.h"
#include "ui/figures/labels/label_painter.h"

namespace caniwin {
namespace {

LabelRoom aboveLegend(const LabelRoom& room, const Legend& legend, const Style& style) {
    return {room.area.adjusted(0, 0, 0, legend.height() > 0 ? -legend.height() - style.em : 0),
            room.band};
}

} // namespace

BoardFigure::BoardFigure(BoardContent content)
    : Figure(positionTitle(content.rules, content.picks), rulesLine(content.rules)),
      content_(std::move(content)) {}

QString BoardFigure::description(const Style& style) const {
    const Rules& rules = content_.rules;
    const Position position = rules.replay(content_.picks);
    const ShownPosition shown = content_.showing(style.answers);
    QStringList parts{
        phrase(translate("Board", "%1: a board with the sum at %2.", "%1 names a game"), title(),
               grouped(position.runningTotal()))};
    if (!rules.settledValue(position))
        parts << phrase(byPlayer(position.toMove(), translate("Board", "First player may pick %1."),
                                 translate("Board", "Second player may pick %1.")),
                        listed(rules.legalPicks(position), Conjunction::Or));
    if (shown.value)
        parts << sentence(verdict(*shown.value, position.toMove()));
    QStringList tiles;
    for (const auto& [number, value] : shown.moves)
        tiles.push_back(phrase(translate("Board", "%1 %2", "a pick, and how it ends"), number,
                               pickValueText(value)));
    if (content_.showsValues && !tiles.empty())
        parts << phrase(translate("Board", "For the picker: %1."), withCommas(tiles));
    parts << describeLabels(content_.labels, GameFamily::of(rules));
    return paragraph(parts);
}

Legend BoardFigure::legendFor(double width, const Style& style) const {
    const Rules& rules = content_.rules;
    std::vector<LegendItem> items;
    if (rules.isPlayable())
        items = {legendItem(Shade::First, playerName(Player::First)),
                 legendItem(Shade::Second, playerName(Player::Second))};
    if (content_.showsValues && !content_.showing(style.answers).moves.empty())
        items.push_back({translate(
            "Board", "A tile says how picking it ends for the picker, in picks by both players")});
    return {std::move(items), style, width};
}

LabelLayout BoardFigure::labelsIn(const QRectF& area, const Style& style) const {
    const Legend legend = legendFor(area.width(), style);
    return {content_.labels, area, style, [&](const LabelRoom& room) {
                return boardStage(content_, aboveLegend(room, legend, style), style);
            }};
}

void BoardFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    const Legend legend = legendFor(area.width(), style);
    const LabelLayout labels = labelsIn(area, style);
    legend.draw(painter, {area.left(), labels.room.area.bottom() - legend.height()});
    const LabelRoom room = aboveLegend(labels.room, legend, style);
    drawBoard(painter, content_, BoardLayout(content_.rules, room.area, style, room.band), style);
    drawLabels(painter, labels, style);
}

QStringList BoardFigure::warnings(const QRectF& area, const Style& style) const {
    return labelWarnings(content_.labels, labelsIn(area, style), style);
}

} // namespace caniwin
