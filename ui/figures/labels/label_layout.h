#pragma once

#include "core/analysis/labels/labels.h"
#include "ui/figures/style.h"

#include <QLineF>
#include <QRectF>
#include <QStringList>

#include <functional>
#include <limits>

namespace caniwin {

/// What a figure gives up to its labels.
struct LabelRoom {
    /// For the figure with its legend: all of its area but the key.
    QRectF area;
    /// To be left free above its contents, and below them if that helps.
    double band = 0;
};

/// A figure as its labels see it.
struct LabelStage {
    /// Labels stay inside it, so it leaves out the legend and the axes.
    QRectF bounds;
    /// The figure's contents. Only a number, or a label that was dragged there, covers them.
    std::vector<QRectF> contents = {};
    std::vector<QLineF> lines = {};
    /// What each label points at; nothing if that is not on show.
    std::vector<std::vector<QRectF>> targets = {};
    /// Then a line goes round the contents where it can.
    bool hasTextInContents = true;
    /// A legend inside the bounds, which nothing covers.
    QRectF legend = {};
};

struct PlacedLabel {
    /// Among the labels that were given.
    std::size_t index = 0;
    std::vector<QRectF> target;
    /// Of its words or its number. Empty if even a number has no room, and then the key names the
    /// place.
    QRectF box = {};
    /// From the box to the target.
    QLineF leader = {};
    QStringList lines = {};
    /// From 1; 0 if its words stand in the box.
    int number = 0;
    /// Empty unless it has a number, and if the key has no room for it.
    QRectF keyEntry = {};
};

/// Where a figure's labels go. None overlaps another, the key, or what any of them points at, and
/// no line runs through one. Two whose lines cross change places if that helps.
///
/// A label takes the nearest free space. If some find none, the figure is asked for a free band; if
/// that does not do either, those become numbers, with a key under the figure.
struct LabelLayout {
    using Staging = std::function<LabelStage(const LabelRoom&)>;

    LabelLayout() = default;
    /// `staging` is not called without labels. The band and the key together take `spare` at most.
    LabelLayout(const Labels& labels, const QRectF& area, const Style& style,
                const Staging& staging, double spare = std::numeric_limits<double>::max());

    static QFont font(const Style& style) { return style.font(0.95, QFont::Medium); }
    static QSizeF badgeSize(int number, const Style& style);

    /// The label whose box or entry in the key is there.
    const PlacedLabel* at(QPointF point) const;
    /// Whether a label or its line lies over any of the rect.
    bool strikes(const QRectF& rect) const;
    /// What Label::offset must be for the label's middle to be there.
    QPointF offsetFor(const PlacedLabel& label, QPointF middle) const;
    /// How many labels are on show and yet have no room for their words.
    std::size_t leftOut() const;

    LabelRoom room;
    QRectF bounds;
    std::vector<PlacedLabel> placed;
    /// Where the key says how many it leaves out.
    QRectF overflow;
};

} // namespace caniwin
