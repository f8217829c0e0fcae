#include "core/analysis/explain/wording.h"
#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/map/colour_scale.h"
#include "ui/figures/map/map_kinds.h"

#include <QPainter>

#include <utility>

namespace caniwin {
namespace {

QString untriedLabel() {
    return translate("Map", "Not tried", "In a legend: games that a graded solution was not asked");
}

void drawSwatch(QPainter& painter, const QRectF& rect, const CellPaint& paint, const Style& style) {
    QPainterPath shape;
    // An upright bar cannot be taken for the plain square of the unreachable games.
    if (const double inset = rect.width() * 0.3; paint.isOutlined && paint.hatching == 0)
        shape.addRect(rect.adjusted(inset, 0, -inset, 0));
    else
        shape.addRoundedRect(rect, style.em * 0.18, style.em * 0.18);
    painter.fillPath(shape, paint.fill);
    paint.drawPatternOver(painter, shape, style);
    if (paint.isOutlined)
        painter.strokePath(shape, QPen(style.theme.text, style.em * 0.06));
    else if (!paint.isThreaded &&
             std::abs(lightnessOf(paint.fill) - lightnessOf(style.theme.background)) < 0.1)
        painter.strokePath(
            shape, QPen(style.theme.line, style.em * (style.theme.usesPatterns() ? 0.04 : 0.07)));
}

} // namespace

std::vector<LegendItem> MapColours::proofItems() const {
    std::vector<LegendItem> items;
    std::optional<Player> winner;
    const ProofLook* faded = nullptr;
    for (const ProofLook& look : proofLooks) {
        if (!occurs_[look.kind])
            continue;
        // Without hues, the games that are not proven all look alike.
        if (hasOneScale_ && !look.proof) {
            faded = &look;
            continue;
        }
        if (std::exchange(winner, look.winner) != look.winner)
            items.push_back({.label = byPlayer(
                                 look.winner, translate("Map", "First player wins:", "in a legend"),
                                 translate("Map", "Second player wins:", "in a legend")),
                             .headsGroup = !items.empty()});
        items.push_back(swatchItem(look.kind, proofTitle(look.proof)));
    }
    if (faded != nullptr)
        items.insert(items.begin(), swatchItem(faded->kind, proofTitle({})));
    return items;
}

LegendItem MapColours::swatchItem(Kind kind, const QString& label) const {
    return {label,
            [paint = paints_[kind]](QPainter& painter, const QRectF& key, const Style& style) {
                drawSwatch(painter, key, paint, style);
            }};
}

LegendItem MapColours::scaleItem(Player winner, Range numbers, const QString& label) const {
    const int unit = hasOneScale_ ? 1 : layer_->scale.step;
    const int step = std::max(1, (numbers.size() - 1 + 5 * unit - 1) / (5 * unit)) * unit;
    std::vector<std::pair<QString, CellPaint>> samples;
    const auto add = [&](int number) {
        samples.emplace_back(QString::number(number), paints_[kindOf(winner, number)]);
    };
    for (int number = numbers.last; number > numbers.first + step / 2; number -= step)
        add(number);
    add(numbers.first);
    const double sampleWidth = (paints_[kinds::firstScale].hatching > 0 ? 1.9 : 0.9) +
                               0.5 * static_cast<double>(samples.front().first.size());
    std::ranges::reverse(samples);

    const auto draw = [samples](QPainter& painter, const QRectF& key, const Style& style) {
        QRectF place = key.adjusted(0, -style.em * 0.12, 0, style.em * 0.12);
        place.setWidth(key.width() / static_cast<double>(samples.size()));
        const QFont font = style.font(0.8, QFont::Medium);
        for (const auto& [text, paint] : samples) {
            const QRectF swatch = place.adjusted(0, 0, -style.em * 0.1, 0);
            drawSwatch(painter, swatch, paint, style);
            if (paint.hatching > 0)
                drawTextOn(painter, swatch, text, font, Shade::First, style);
            else
                drawFittedText(painter, swatch, text, font, paint.ink);
            place.translate(place.width(), 0);
        }
    };
    return {label, draw, sampleWidth * static_cast<double>(samples.size())};
}

std::vector<LegendItem> MapColours::fadedItems() const {
    std::vector<LegendItem> items;
    const auto addIfOccurs = [&](Kind first, Kind last, const QString& label) {
        for (int kind = last; kind >= first; --kind)
            if (const Kind faded = fadedKinds_[static_cast<Kind>(kind)];
                faded != kinds::faded && occurs_[faded]) {
                items.push_back(swatchItem(faded, label));
                return;
            }
    };
    // A scale's deepest shade stands for all of it.
    addIfOccurs(kinds::apart, kinds::first, labelOf(Shade::First));
    addIfOccurs(kinds::secondScale, kinds::second, labelOf(Shade::Second));
    addIfOccurs(kinds::wrong, kinds::wrong,
                hasUnanswered_ ? translate("Map", "Wrong or no answer")
                               : translate("Map", "Answered wrongly"));
    addIfOccurs(kinds::unsolved, kinds::unsolved, labelOf(Shade::Unsolved));
    addIfOccurs(kinds::untried, kinds::untried, untriedLabel());
    addIfOccurs(kinds::hidden, kinds::hidden, labelOf(Shade::Hidden));
    if (!items.empty())
        items.insert(items.begin(), {.label = translate("Map", "Other games:", "in a legend"),
                                     .headsGroup = true});
    if (occurs_[kinds::faded])
        items.push_back(swatchItem(kinds::faded, translate("Map", "Other games", "in a legend")));
    if (!items.empty())
        items.front().headsGroup = true;
    return items;
}

std::vector<LegendItem> MapColours::legendItems(const Notation& notation) const {
    std::vector<LegendItem> items;
    if (layer_->layer == Layer::Proofs)
        items = proofItems();
    for (LegendItem& item : items)
        if (!item.drawKey)
            item.label = notation.naming(item.label);
    const auto addIfOccurs = [&](Kind kind, const QString& label) {
        if (occurs_[kind])
            items.push_back(swatchItem(kind, label));
    };
    if (wrongCount_)
        items.push_back(swatchItem(
            kinds::wrong, hasUnanswered_ ? translate("Map", "Wrong or no answer: %n cells",
                                                     "Wrong or no answer: %n cell", *wrongCount_)
                                         : translate("Map", "Answered wrongly: %n cells",
                                                     "Answered wrongly: %n cell", *wrongCount_)));

    const auto& [first, second] = numbers_;
    const LayerInfo::Legend& labels = layer_->legend;
    addIfOccurs(kinds::apart, layerText(labels.apart));
    if (hasOneScale_ && second) {
        items.push_back(scaleItem(Player::First, scale_, layerText(labels.bothScales)));
    } else {
        if (first)
            items.push_back(scaleItem(Player::First, *first, layerText(labels.firstScale)));
        if (second)
            items.push_back(scaleItem(Player::Second, *second, layerText(labels.secondScale)));
    }
    addIfOccurs(kinds::first, layerText(labels.firstPlain));
    addIfOccurs(kinds::second, layerText(labels.secondPlain));
    addIfOccurs(kinds::hiddenMatch, labelOf(Shade::Hidden));
    if (!fadedKinds_.empty() && !items.empty())
        items.insert(items.begin(),
                     {phrase(translate("Map", "%1:", "heads a part of a legend"),
                             notation.matches.isEmpty() ? translate("Map", "Games that match")
                                                        : setMaths(notation.matches))});
    if (!fadedKinds_.empty())
        std::ranges::move(fadedItems(), std::back_inserter(items));
    const std::size_t rest = items.size();
    addIfOccurs(kinds::unreachable, labelOf(Shade::Unreachable));
    addIfOccurs(kinds::unsolved, labelOf(Shade::Unsolved));
    addIfOccurs(kinds::untried, untriedLabel());
    addIfOccurs(kinds::hidden, fadedKinds_.empty() ? labelOf(Shade::Hidden)
                                                   : translate("Map", "May match; answer hidden"));
    if (!fadedKinds_.empty() && rest < items.size())
        items[rest].headsGroup = !occurs_[kinds::faded];
    return items;
}

} // namespace caniwin
