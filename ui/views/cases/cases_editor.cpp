#include "ui/views/cases/cases_editor.h"

#include <QMimeData>
#include <QTextBlock>

namespace caniwin {

CasesEditor::CasesEditor() {
    setObjectName("casesText");
    setAccessibleName(tr("List of cases"));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    // A dropped file is the window's to open.
    setAcceptDrops(false);
    showText({});
}

void CasesEditor::showText(const QString& text) {
    const QSignalBlocker quiet(this);
    setPlaceholderText(tr("Type or paste cases, such as 10 11 on each line. Rows of a spreadsheet, "
                          "examples from a problem page, tests and JSON work too."));
    setPlainText(text);
}

void CasesEditor::showNotice(const QString& notice) {
    showText({});
    setPlaceholderText(notice);
}

void CasesEditor::markLine(std::optional<int> line, QColor colour) {
    const QTextBlock block = document()->findBlockByNumber(line.value_or(0) - 1);
    if (!line || !block.isValid()) {
        setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
    colour.setAlphaF(0.2F);
    mark.format.setBackground(colour);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
}

void CasesEditor::scrollToLine(int line) {
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
}

void CasesEditor::insertFromMimeData(const QMimeData* source) {
    if (const QString text = source->text(); text.size() > longest)
        emit pastedLongText(text);
    else
        QPlainTextEdit::insertFromMimeData(source);
}

} // namespace caniwin
