#pragma once

#include "ui/figures/board/board_layout.h"
#include "ui/figures/drawing/legend.h"
#include "ui/figures/figure.h"

namespace caniwin {

class BoardFigure final : public Figure {
public:
    explicit BoardFigure(BoardContent content);

    QString description(const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;

    QStringList warnings(const QRectF& area, const Style& style) const override;

private:
    Legend legendFor(double width, const Style& style) const;
    LabelLayout labelsIn(const QRectF& area, const Style& style) const;

    BoardContent content_;
};

} // namespace caniwin
