#pragma once

class QKeyEvent;
class QPlainTextEdit;

namespace caniwin {

/// Does what Tab, Shift+Tab, Enter, Backspace and a closing brace do to the indent of code. False
/// if the editor is still to handle the key.
bool indentForKey(QPlainTextEdit& editor, const QKeyEvent& pressed);

} // namespace caniwin
