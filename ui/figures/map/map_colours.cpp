#include "ui/figures/map/map_colours.h"

#include "core/analysis/explain/wording.h"
#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/map/colour_scale.h"
#include "ui/figures/map/map_frame.h"

#include <QPainter>

#include <utility>

namespace caniwin {
namespace {

constexpr int scaleSteps = 100;

namespace kinds {
constexpr MapColours::Kind apart = 0;
constexpr MapColours::Kind firstScale = 1;
constexpr MapColours::Kind first = firstScale + scaleSteps + 1;
constexpr MapColours::Kind hiddenMatch = first + 1;
constexpr MapColours::Kind unsolved = hiddenMatch + 1;
constexpr MapColours::Kind untried = unsolved + 1;
constexpr MapColours::Kind hidden = untried + 1;
constexpr MapColours::Kind unreachable = hidden + 1;
/// Where the grid has no cell.
constexpr MapColours::Kind blank = unreachable + 1;
/// There is room after it for one faded kind to each other kind.
constexpr MapColours::Kind faded = blank + 1;
constexpr MapColours::Kind secondScale = faded + 256;
constexpr MapColours::Kind second = secondScale + scaleSteps + 1;
constexpr MapColours::Kind wrong = second + 1;
} // namespace kinds

/// A proof's games keep their winner's hue. They take the places of the two scales.
struct ProofLook {
    std::optional<Proof> proof;
    Player winner;
    MapColours::Kind kind;
    QRgb onLight = 0;
    QRgb onDark = 0;
    /// From white to black, in greys and in hatching.
    double depth = 0;
    double cover = 0.02;
};

constexpr std::array proofLooks{
    ProofLook{Proof::SmallTotal, Player::First, kinds::firstScale + 1, 0x6FA8E8, 0x9CC6F7, 0.2,
              0.17},
    ProofLook{Proof::OddWedge, Player::First, kinds::firstScale, 0x143C82, 0x2F6DD8, 0.52, 0.55},
    ProofLook{{}, Player::First, kinds::firstScale + 2},
    ProofLook{Proof::SmallTotal, Player::Second, kinds::secondScale + 1, 0xF6CE3C, 0xFBE9A0, 0.68,
              0.42},
    ProofLook{Proof::EvenMirror, Player::Second, kinds::secondScale + 2, 0xCF4F0C, 0xF07428, 0.82,
              0.7},
    ProofLook{Proof::OddMirror, Player::Second, kinds::secondScale + 3, 0x66260A, 0xB04A2A, 1, 1},
    ProofLook{Proof::EvenWedge, Player::Second, kinds::secondScale + 4, 0xF7A13B, 0xF9B552, 0.36,
              0.17},
    ProofLook{{}, Player::Second, kinds::secondScale}};

MapColours::Kind proofKind(Cell cell, Player winner) {
    const std::optional<Proof> proof = cell.total <= 0 ? Proof::SmallTotal : proofAt(cell);
    for (const ProofLook& look : proofLooks)
        if (look.proof == proof && look.winner == winner)
            return look.kind;
    return winner == Player::First ? kinds::first : kinds::second;
}

CellPaint plainPaint(const QColor& fill) {
    return {fill, lightnessOf(fill) < 0.6 ? Qt::white : Qt::black};
}

CellPaint shadePaint(Shade shade, const Theme& theme) {
    return {fillOf(shade, theme), textOn(shade, theme), shade};
}

CellPaint hatchedPaint(double cover) {
    return {Qt::white, Qt::black, std::nullopt, cover};
}

/// From pale at 0 to deep at 1.
CellPaint scalePaint(Player winner, double share, const Theme& theme) {
    if (theme.usesPatterns())
        return hatchedPaint(std::lerp(0.07, 0.6, share));
    if (theme.palette == Palette::Greyscale)
        return plainPaint(ColourScale{0xD2D2D2, 0x4C4C4C}.at(share));
    if (winner == Player::Second)
        return plainPaint(ColourScale{0xFFDFA6, 0xD96A00}.at(share));
    return plainPaint(ColourScale{0xA6CDF7, theme.isDark ? 0x1D4C9C : 0x0C2C6B}.at(share));
}

void include(std::optional<Range>& range, int number) {
    range = range ? Range{std::min(range->first, number), std::max(range->last, number)}
                  : Range{number, number};
}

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

void CellPaint::drawPatternOver(QPainter& painter, const QPainterPath& shape,
                                const Style& style) const {
    if (pattern)
        drawPattern(painter, shape, *pattern, style);
    else if (hatching > 0)
        drawHatching(painter, shape, hatching, style, slope);
    if (!isThreaded)
        return;
    QPainterPath threads;
    for (const QPolygonF& run : shape.toSubpathPolygons()) {
        const QRectF box = run.boundingRect();
        threads.addRect(box.left(), box.center().y(), box.width(), style.em * 0.025);
    }
    painter.fillPath(threads, ink);
}

MapColours::MapColours(const MapContent& content, const Style& style,
                       const std::optional<Finding>& found)
    : projection_(content.projection), grid_(content.grid()), layer_(&infoOf(content.drawnLayer())),
      hasOneScale_(style.theme.palette != Palette::Colour) {
    const GameMap& map = *content.map;
    const std::optional<GradedCells>& graded = content.graded;
    if (layer_->hasNumbers())
        findNumbers(map, MapFrame({}, windowOf(grid_), 1, projection_, map.range()).shownCells());
    kinds_.resize(static_cast<std::size_t>(grid_.maxes.size()) *
                      static_cast<std::size_t>(grid_.totals.size()),
                  kinds::blank);
    // Projecting each of a million cells would stall the window, so rows are walked.
    auto kind = kinds_.begin();
    for (int row = grid_.maxes.first; row <= grid_.maxes.last; ++row) {
        Cell cell = projection_.cellAt({row, grid_.totals.first});
        const int step = projection_.cellAt({row, grid_.totals.first + 1}).total - cell.total;
        for (int left = grid_.totals.size(); left > 0; --left, ++kind, cell.total += step)
            if (map.range().contains(cell)) {
                *kind = graded && graded->wrong.contains(cell) ? kinds::wrong
                        : graded && graded->isUntried(cell)    ? kinds::untried
                                                               : kindOf(cell, map.at(cell));
                occurs_.set(*kind);
            }
    }
    if (graded) {
        wrongCount_ = static_cast<std::size_t>(std::ranges::count(kinds_, kinds::wrong));
        hasUnanswered_ = graded->hasUnanswered;
    }
    choosePaints(style);
    if (found)
        fadeAllBut(*found, style);
}

std::size_t MapColours::indexOf(Cell cell) const {
    const auto [row, column] = projection_.placeOf(cell);
    const int index =
        (row - grid_.maxes.first) * grid_.totals.size() + (column - grid_.totals.first);
    return static_cast<std::size_t>(index);
}

std::span<const MapColours::Kind> MapColours::row(int row) const {
    return std::span(kinds_).subspan(indexOf(projection_.cellAt({row, grid_.totals.first})),
                                     static_cast<std::size_t>(grid_.totals.size()));
}

void MapColours::fadeAllBut(const Finding& found, const Style& style) {
    const Theme& theme = style.theme;
    const std::vector<Kind> plain = kinds_;
    // Without hues, a faded win would pass for a loss, and among proofs for a game with none.
    const bool fadeAlike = hasOneScale_ || layer_->layer == Layer::Proofs;
    for (const ProofLook& look : proofLooks)
        if (layer_->layer == Layer::Proofs && !look.proof && !hasOneScale_)
            paints_[look.kind] =
                plainPaint(blend(theme.background, theme.of(look.winner).fill, 0.45F));
    fadedKinds_.assign(paints_.size(), kinds::faded);
    paints_[kinds::faded] =
        theme.usesPatterns()
            ? CellPaint{.fill = Qt::white, .ink = Qt::black, .isThreaded = true}
            : CellPaint{blend(theme.background, theme.text, 0.1F), theme.mutedText};
    Kind next = kinds::faded;
    for (Kind kind = 0; kind <= kinds::wrong && !fadeAlike; ++kind)
        if (occurs_[kind]) {
            fadedKinds_[kind] = ++next;
            paints_[next] = {
                blend(theme.background, paints_[kind].fill, kind == kinds::hidden ? 0.45F : 0.2F),
                theme.mutedText};
        }
    for (Kind& kind : kinds_)
        if (kind != kinds::blank && kind != kinds::unreachable)
            kind = fadedKinds_[kind];
    for (const Cell cell : found.undecided)
        kinds_[indexOf(cell)] = plain[indexOf(cell)];
    for (const Cell cell : found.matches) {
        const Kind kind = plain[indexOf(cell)];
        kinds_[indexOf(cell)] = kind == kinds::hidden ? kinds::hiddenMatch : kind;
        paints_[kindAt(cell)].isOutlined =
            (theme.usesPatterns() || style.isForPrint()) && kind != kinds::unreachable;
    }
    // A narrow cell has no room for hatching.
    if (layer_->layer == Layer::Outcome && paints_[kinds::first].isOutlined)
        paints_[kinds::first].pattern.reset();
    occurs_.reset();
    for (const Kind kind : kinds_)
        occurs_.set(kind);
}

bool MapColours::isFaded(Cell cell) const {
    return kindAt(cell) >= kinds::faded && kindAt(cell) < kinds::secondScale;
}

void MapColours::findNumbers(const GameMap& map, std::span<const Cell> cells) {
    std::optional<Range> all;
    for (const Cell cell : cells) {
        const CellValue& value = map.at(cell);
        const auto number = value.numberOn(layer_->layer);
        if (!number || *number < layer_->scale.least)
            continue;
        include(numbers_[static_cast<std::size_t>(value.winner())], *number);
        include(all, *number);
    }
    scale_ = all.value_or(Range());
}

MapColours::Kind MapColours::kindOf(Cell cell, const CellValue& value) const {
    if (value.outcome == Outcome::Unreachable)
        return kinds::unreachable;
    if (!value.isSolvedFor(layer_->layer))
        return value.isHidden ? kinds::hidden : kinds::unsolved;
    if (layer_->layer == Layer::Proofs)
        return proofKind(cell, value.winner());
    const auto number = value.numberOn(layer_->layer);
    if (!number || (*number < layer_->scale.least && value.outcome == Outcome::Loss))
        return value.outcome == Outcome::Win ? kinds::first : kinds::second;
    if (*number < layer_->scale.least)
        return kinds::apart;
    return kindOf(value.winner(), *number);
}

MapColours::Kind MapColours::kindOf(Player winner, int number) const {
    const int depth = layer_->scale.deepest == LayerInfo::Scale::Deepest::Highest
                          ? number - scale_.first
                          : scale_.last - number;
    const int step = scale_.size() == 1 ? scaleSteps / 2 : depth * scaleSteps / (scale_.size() - 1);
    return static_cast<Kind>((winner == Player::First ? kinds::firstScale : kinds::secondScale) +
                             step);
}

void MapColours::choosePaints(const Style& style) {
    const Theme& theme = style.theme;
    paints_.resize(kinds::wrong + 1);
    paints_[kinds::first] = shadePaint(Shade::First, theme);
    paints_[kinds::second] = shadePaint(Shade::Second, theme);
    paints_[kinds::unreachable] = shadePaint(Shade::Unreachable, theme);
    paints_[kinds::unsolved] = paints_[kinds::untried] = shadePaint(Shade::Unsolved, theme);
    paints_[kinds::hidden] = shadePaint(Shade::Hidden, theme);
    paints_[kinds::hiddenMatch] =
        theme.usesPatterns() ? hatchedPaint(0.5) : plainPaint(theme.mutedText);
    paints_[kinds::blank] = plainPaint(theme.background);
    paints_[kinds::wrong] = plainPaint(theme.danger);
    if (wrongCount_) {
        const auto faded = [&theme](Shade shade, double cover) {
            return theme.usesPatterns()
                       ? hatchedPaint(cover)
                       : plainPaint(ColourScale{theme.background, fillOf(shade, theme)}.at(0.42));
        };
        paints_[kinds::first] = faded(Shade::First, 0.1);
        paints_[kinds::second] = faded(Shade::Second, 0.4);
    }
    if (layer_->layer == Layer::Proofs)
        chooseProofPaints(theme);
    if (!layer_->hasNumbers())
        return;
    if (layer_->legend.apart != nullptr) {
        paints_[kinds::first] = plainPaint(ColourScale{Qt::white, theme.first.fill}.at(0.14));
        paints_[kinds::apart] = scalePaint(Player::First, 1, theme);
        // Every mid grey belongs to the scale.
        if (theme.palette == Palette::Greyscale)
            paints_[kinds::second] = plainPaint(Qt::black);
    }
    // A gap in the scale sets those apart.
    const double deepest = layer_->legend.apart != nullptr ? 0.6 : 1;
    for (std::size_t step = 0; step <= scaleSteps; ++step) {
        const double share = deepest * static_cast<double>(step) / scaleSteps;
        paints_[kinds::firstScale + step] = scalePaint(Player::First, share, theme);
        paints_[kinds::secondScale + step] = scalePaint(Player::Second, share, theme);
    }
}

void MapColours::chooseProofPaints(const Theme& theme) {
    for (const ProofLook& look : proofLooks) {
        CellPaint& paint = paints_[look.kind];
        if (theme.usesPatterns())
            paint = look.cover == 1
                        ? plainPaint(Qt::black)
                        : CellPaint{Qt::white,
                                    Qt::black,
                                    {},
                                    look.cover,
                                    look.proof && look.winner == Player::Second ? -1 : 1};
        else if (hasOneScale_)
            paint = plainPaint(ColourScale{0xE9E9E9, 0x101010}.at(look.depth));
        else if (look.proof)
            paint = plainPaint(theme.isDark ? look.onDark : look.onLight);
        else
            paint = {blend(theme.background, theme.of(look.winner).fill,
                           look.winner == Player::First ? 0.15F : 0.24F),
                     theme.mutedText};
    }
}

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
