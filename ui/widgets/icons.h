#pragma once

#include <QIcon>

namespace caniwin {
Q_NAMESPACE

/// Each names its drawing in resources/icons/controls.svg.
enum class Icon : std::uint8_t {
    Play,
    Pause,
    StepBack,
    StepForward,
    StepOver,
    Undo,
    Redo,
    Restart,
    ZoomIn,
    ZoomOut,
    Fit,
    Enlarge,
    Shrink,
    Hide,
    Export,
};
Q_ENUM_NS(Icon)

/// A line drawing in the palette's text colour, sharp at any scale.
QIcon iconOf(Icon icon);

} // namespace caniwin
