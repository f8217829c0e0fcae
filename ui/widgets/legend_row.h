#pragma once

#include "ui/figures/drawing/legend.h"

#include <QPainter>
#include <QWidget>

namespace caniwin {

/// A key in one row, with as many items as fit. On a slide it takes the rows that it needs.
class LegendRow : public QWidget {
public:
    using Items = std::function<std::vector<LegendItem>()>;

    enum class Rows : std::uint8_t { One, AsNeeded };

    LegendRow(const Style& style, Items items, Rows rows = Rows::One)
        : style_(style), items_(std::move(items)), rows_(rows) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        const double rows = style_.isOnSlide() || rows_ == Rows::AsNeeded
                                ? Legend(items_(), style_, width()).height()
                                : 0;
        const double mostRows = rows_ == Rows::AsNeeded ? 5 : 3;
        return {0, qCeil(std::clamp(rows, style_.em * 1.6, style_.em * 1.6 * mostRows))};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { updateGeometry(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        std::vector<LegendItem> items = items_();
        while (items.size() > 1 && Legend(items, style_, width()).height() > height() + 1)
            items.pop_back();
        QPainter painter(this);
        Legend(items, style_, width()).draw(painter, {});
    }

private:
    const Style& style_;
    Items items_;
    Rows rows_;
};

} // namespace caniwin
