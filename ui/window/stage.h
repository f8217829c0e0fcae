#pragma once

#include "ui/views/present/presenter_window.h"
#include "ui/views/present/screen_saver_hold.h"
#include "ui/window/appearance.h"

#include <QMainWindow>

#include <memory>

namespace caniwin {

/// Turns the window into the class's screen for as long as a presentation is on: full, bare, in
/// type that follows its size, and obeying a remote wherever the keyboard is.
class Stage : public QObject {
    Q_OBJECT

public:
    /// A rehearsal stays in the window, with the presenter's beside it on the same screen.
    enum class Occasion : std::uint8_t { Class, Rehearsal, Study };

    Stage(QMainWindow& window, Document& document, Presentation& presentation,
          Appearance& appearance);

    void present(Occasion occasion);
    /// Shows that lesson in the window, to someone alone.
    void study(Deck lesson);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void enter(Occasion occasion);
    void setBare(bool isBare);
    /// Puts the slides on the class's screen, and the presenter's window on any other.
    void fillScreens();
    void followScreens();

    void leave();
    void follow();
    void fitType();
    /// What the key does; nothing if it is the view's.
    std::function<void()> commandFor(const QKeyEvent& key, bool takesArrows);

    QMainWindow& window_;
    Document& document_;
    Presentation& presentation_;
    Appearance& appearance_;
    Occasion occasion_ = Occasion::Class;
    QWidget* blank_;
    std::unique_ptr<PresenterWindow> presenter_;
    std::unique_ptr<ScreenSaverHold> awake_;
    /// The name of the screen that the class last had to itself.
    QString classScreen_;
    /// Until then, Right and Left are a remote's.
    bool isViewEntered_ = false;
    /// Screens come and go in bursts of changes.
    QTimer screensSettle_;
    /// Of the window, from before; empty while no presentation is on.
    QByteArray geometry_;
};

} // namespace caniwin
