#pragma once

#include "ui/figures/drawing/shade.h"

#include <functional>

namespace caniwin {

struct LegendItem {
    QString label;
    /// Draws the key that stands before the label. Empty for a note with no key.
    std::function<void(QPainter&, const QRectF& key, const Style&)> drawKey = {};
    /// In ems. A key is one em tall.
    double keyWidth = 1;
    /// It starts a row, unless the whole legend fits in one.
    bool headsGroup = false;
};

/// A swatch, by default with the shade's usual label.
LegendItem legendItem(Shade shade, const QString& label = {});

/// Items in a row that wraps at the width. The style must outlive it.
class Legend {
public:
    enum class Flow : std::uint8_t { Rows, Column };

    Legend(std::vector<LegendItem> items, const Style& style, double width, Flow flow = Flow::Rows);

    /// 0 when the style shows no legend, and then nothing is drawn.
    double height() const { return places_.empty() ? 0 : places_.back().bottom(); }
    /// Of the widest row.
    double width() const;
    void draw(QPainter& painter, const QPointF& topLeft) const;

private:
    double labelOffset(const LegendItem& item) const;

    std::vector<LegendItem> items_;
    const Style& style_;
    QFont font_;
    std::vector<QRectF> places_;
};

} // namespace caniwin
