#include "ui/figures/map/map_colours.h"

#include "ui/figures/map/colour_scale.h"
#include "ui/figures/map/map_frame.h"
#include "ui/figures/map/map_kinds.h"

#include <QPainter>

namespace caniwin {
namespace {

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

} // namespace caniwin
