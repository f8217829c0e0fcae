#pragma once

#include <QColor>

namespace caniwin {

/// A straight line in the Oklab colour space, so that equal steps look equal.
struct ColourScale {
    QColor from;
    QColor to;

    /// `share` runs from 0 to 1.
    QColor at(double share) const;
};

/// Oklab's: 0 for black, 1 for white.
double lightnessOf(const QColor& colour);

} // namespace caniwin
