#pragma once

#include "tests/window/fixture.h"
#include "ui/views/board/board_view.h"
#include "ui/views/map/map_canvas.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QTextBrowser>

namespace caniwin::test {

/// Null unless it is open.
inline PresenterWindow* openPresenter() {
    for (QWidget* window : QApplication::topLevelWidgets())
        if (auto* presenter = dynamic_cast<PresenterWindow*>(window);
            presenter != nullptr && window->isVisible())
            return presenter;
    return nullptr;
}

/// The real window, shown, seeded, and with a computer that does not wait.
class OpenWindow : public MainWindow {
public:
    explicit OpenWindow(std::uint64_t seed = 1, const SolveOptions& options = {})
        : MainWindow(seed, options) {
        computer().setPause(std::chrono::milliseconds(0));
        resize(1366, 768);
        show();
        if (!QTest::qWaitForWindowActive(this, 60'000))
            throw std::runtime_error("the window did not open");
        settle(document());
    }

    Game& game() { return document().game(); }

    void start(const Rules& rules, Seats seats = {}) {
        game().setSeats(seats);
        game().start(rules);
        settle(document());
    }

    void clickCell(Cell cell) {
        auto& map = child<MapCanvas>(*this, "mapCanvas");
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.frame().rectOf(cell).center().toPoint());
    }

    void clickTile(int number) {
        auto& board = child<BoardView>(*this, "board");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.tileRect(number).center().toPoint());
    }

    /// To whatever has the keyboard.
    void press(const QKeySequence& keys) {
        QTest::keySequence(focusWidget() != nullptr ? focusWidget() : this, keys);
    }
    void type(const QString& text) { QTest::keyClicks(focusWidget(), text); }
    void trigger(const QString& action) { child<QAction>(*this, action).trigger(); }

    void waitForHuman() {
        waitUntil([this] { return !game().isComputersTurn(); });
    }

    QString label(const QString& name) { return child<QLabel>(*this, name).text(); }
    QString why() { return child<QTextBrowser>(*this, "whyText").toPlainText(); }
};

/// Runs `act`, answering each message box with the button. Returns what the boxes said.
inline QStringList answering(QMessageBox::StandardButton button, const std::function<void()>& act) {
    QStringList said;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            said << box->text();
            (box->button(button) != nullptr ? box->button(button) : box->button(QMessageBox::Ok))
                ->click();
        }
    });
    timer.start(1);
    act();
    return said;
}

} // namespace caniwin::test
