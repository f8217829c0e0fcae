#pragma once

#include <QRectF>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace caniwin {

/// In the painter's units.
struct DrawnText {
    QString text;
    /// From the baseline to the top of the capitals.
    QRectF rect;
    double size;
};

/// Each piece of text that `draw` puts on a painter.
std::vector<DrawnText> textsDrawnBy(const std::function<void(QPainter&)>& draw);

/// The size of the smallest of them.
std::optional<double> smallestTypeOf(const std::function<void(QPainter&)>& draw);

} // namespace caniwin
