#include "ui/widgets/indenting.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace caniwin {

namespace {

void unindent(const QTextBlock& line) {
    static const QRegularExpression oneLevel("^(?: {1,4}|\t)");
    QTextCursor cursor(line);
    cursor.setPosition(line.position() +
                           static_cast<int>(oneLevel.match(line.text()).capturedLength()),
                       QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

/// A line of which nothing is selected does not count.
std::vector<QTextBlock> linesOf(const QTextCursor& selection) {
    std::vector<QTextBlock> lines{selection.document()->findBlock(selection.selectionStart())};
    while (lines.back().next().isValid() &&
           lines.back().next().position() < selection.selectionEnd())
        lines.push_back(lines.back().next());
    return lines;
}

} // namespace

bool indentForKey(QPlainTextEdit& editor, const QKeyEvent& pressed) {
    static const QRegularExpression indent("^[ \t]*");
    static const QRegularExpression opensABlock(R"([:{]\s*$)");
    const int key = pressed.key();
    QTextCursor cursor = editor.textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool isInIndent =
        !cursor.hasSelection() && !before.isEmpty() && before.trimmed().isEmpty();
    // Python does not let the two be mixed.
    const QString level = editor.toPlainText().contains("\n\t") ? "\t" : "    ";
    if (key == Qt::Key_Tab && !cursor.hasSelection()) {
        cursor.insertText(level.mid(before.size() % level.size()));
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab ||
               (key == Qt::Key_Backspace && isInIndent)) {
        cursor.beginEditBlock();
        for (const QTextBlock& line : linesOf(cursor))
            key == Qt::Key_Tab ? QTextCursor(line).insertText(level) : unindent(line);
        cursor.endEditBlock();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        cursor.insertText('\n' + indent.match(before).captured() +
                          (before.contains(opensABlock) ? level : ""));
    } else {
        if (pressed.text() == u"}" && isInIndent)
            unindent(cursor.block());
        return false;
    }
    editor.ensureCursorVisible();
    return true;
}

} // namespace caniwin
