#pragma once

#include "ui/figures/tree/tree_painter.h"

#include <QPixmap>

namespace caniwin {

/// The part of a tree that a widget shows, kept as pixels. After a pan, only what has come into
/// view is drawn.
class TreePicture {
public:
    /// Call it when the scene or the style has changed.
    void forget() { pixels_ = {}; }

    /// Up to half a pixel from where the look has it.
    const QPixmap& of(const TreeScene& scene, const TreeLook& look, const Style& style,
                      const QWidget& widget);

private:
    QPixmap pixels_;
    double scale_ = 0;
    /// The scene's, among those pixels.
    QPoint origin_;
};

} // namespace caniwin
