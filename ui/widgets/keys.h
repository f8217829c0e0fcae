#pragma once

#include <QKeyEvent>

#include <optional>

namespace caniwin {

/// The modifiers that the user holds. Qt adds one for the keypad, and on macOS for every arrow.
Qt::KeyboardModifiers heldModifiers(const QKeyEvent& event);

/// The digit that is printed on the key, even where, as on AZERTY, typing it would take Shift, or
/// an input method would make it full-width.
std::optional<int> digitOf(const QKeyEvent& event);

} // namespace caniwin
