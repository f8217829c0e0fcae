#pragma once

#include <QPlainTextEdit>

namespace caniwin {

/// The text of a list of cases, with a line that can be marked as faulty.
class CasesEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    /// Laying out more than this many bytes would stall the window.
    static constexpr qsizetype longest = 64 << 10;

    CasesEditor();

    /// These two signal nothing.
    void showText(const QString& text);
    /// In place of a list that is too long to show.
    void showNotice(const QString& notice);

    /// From 1; empty for none.
    void markLine(std::optional<int> line, QColor colour);
    void scrollToLine(int line);

signals:
    /// Text too long to insert, which is to replace the list.
    void pastedLongText(const QString& text);

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace caniwin
