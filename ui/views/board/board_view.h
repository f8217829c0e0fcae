#pragma once

#include "ui/document/document.h"
#include "ui/figures/board/board_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace caniwin {

class LabelEditor;

/// The headline, bar and tiles, played by mouse or keyboard.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(Document& document);

    BoardContent content() const;
    QRectF tileRect(int number) const;
    /// Marks the best pick until the position changes.
    void showHint();
    /// A digit of a number to pick. One that could begin a longer number waits for a moment.
    void typeDigit(int digit);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LabelLayout labelLayout() const;
    BoardLayout boardLayout() const;
    std::optional<int> numberAt(QPointF point) const;
    QString turnText() const;
    void followGame();
    void pick(int number);
    void pickTyped();
    void pointAt(std::optional<int> number);
    void moveCursor(int steps);

    Document& document_;
    LabelEditor* labels_;

    Picks shownPicks_;
    std::optional<int> hint_;
    std::optional<int> cursor_;
    std::optional<int> typed_;
    QTimer typingTimer_;
    QVariantAnimation landing_;
};

} // namespace caniwin
