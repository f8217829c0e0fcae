#pragma once

#include "core/grade/source/languages.h"
#include "ui/document/document.h"

#include <QPlainTextEdit>

namespace caniwin {

/// Numbered and coloured code, with a line that can be marked as faulty.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEditor(const Document& document, const char* name);

    void setSyntax(Syntax syntax);
    /// To be edited, with nothing to undo.
    void showCode(const QString& code);
    /// To be read only, with that line marked. It may be a notebook, or very long.
    void showListing(const QString& path, SourcePlace marked);

    /// Until this is next called, mark() goes by these numbers however the lines move.
    void rememberLines();
    /// From 1. Any other number takes the mark away.
    void mark(int line);
    /// Where the mark is now, or 0.
    int markedLine() const { return mark_.isNull() ? 0 : mark_.blockNumber() + 1; }

signals:
    /// Before it goes in, in place of the selection.
    void pasting(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    class Colours;

    QString numberOf(int block) const;
    void fitGutter();
    void paintGutter();
    void restyle();
    /// Replacing all the code sweeps the mark to the end. It shows again once its line is back.
    void keepMark();
    void showMark();

    const Style& style_;
    Colours* colours_;
    QWidget* gutter_;
    /// Of a listing's lines.
    QStringList numbers_;
    QList<QTextCursor> remembered_;
    QTextCursor mark_;
    /// The line as it was when it was marked.
    struct {
        int number = 0;
        QString text;
    } marked_;
};

} // namespace caniwin
