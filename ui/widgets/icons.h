#pragma once

#include <QIcon>

namespace caniwin {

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

/// A line drawing in the palette's text colour, sharp at any scale.
QIcon iconOf(Icon icon);

} // namespace caniwin
