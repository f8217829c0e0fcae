#include "ui/window/stage.h"

#include "ui/publish/lesson/slide_layout.h"
#include "ui/views/practice/task_area.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QApplication>
#include <QLineEdit>
#include <QScreen>
#include <QStatusBar>

namespace caniwin {

namespace {

/// A screen that shows something else than this one, so not a mirror of it.
QScreen* screenBeside(const QScreen* screen) {
    for (QScreen* other : QGuiApplication::screens())
        if (!other->geometry().intersects(screen->geometry()))
            return other;
    return nullptr;
}

bool isInViews(const QWidget* widget) {
    while (widget != nullptr && qobject_cast<const TaskArea*>(widget) == nullptr)
        widget = widget->parentWidget();
    return widget != nullptr;
}

} // namespace

Stage::Stage(QMainWindow& window, Document& document, Presentation& presentation,
             Appearance& appearance)
    : QObject(&window), window_(window), document_(document), presentation_(presentation),
      appearance_(appearance), blank_(named("blankScreen", new QWidget(&window))) {
    blank_->setStyleSheet("background: black");
    blank_->setCursor(Qt::BlankCursor);
    blank_->hide();
    connect(&presentation, &Presentation::changed, this, &Stage::follow);
    connect(&document, &Document::restored, this, [this] { isViewEntered_ = false; });

    screensSettle_.setSingleShot(true);
    screensSettle_.setInterval(250);
    connect(&screensSettle_, &QTimer::timeout, this, [this] {
        if (presentation_.isOn())
            fillScreens();
    });
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, this, &Stage::followScreens);
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qApp, &QGuiApplication::screenAdded, this, watch);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
        connect(qApp, signal, this, &Stage::followScreens);
}

void Stage::enter(Occasion occasion) {
    document_.takeBack();
    occasion_ = occasion;
    geometry_ = window_.saveGeometry();
    setBare(true);
    qApp->installEventFilter(this);
}

void Stage::study(Deck lesson) {
    enter(Occasion::Study);
    presentation_.study(std::move(lesson));
    fitType();
}

void Stage::present(Occasion occasion) {
    enter(occasion);
    // The class's is the one that the window was moved to, or else the one beside the primary.
    classScreen_ =
        window_.screen() == QGuiApplication::primaryScreen() ? QString() : window_.screen()->name();
    presentation_.start();
    presenter_ = std::make_unique<PresenterWindow>(document_, presentation_);
    presenter_->setAttribute(Qt::WA_ShowWithoutActivating);
    if (occasion == Occasion::Class) {
        fillScreens();
        awake_ = std::make_unique<ScreenSaverHold>();
    } else {
        if (QScreen* own = screenBeside(window_.screen()))
            presenter_->move(own->availableGeometry().center() - presenter_->rect().center());
        presenter_->show();
    }
    fitType();
}

void Stage::fillScreens() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto known = std::ranges::find(screens, classScreen_, &QScreen::name);
    QScreen* shown = known != screens.end() && !classScreen_.isEmpty()
                         ? *known
                         : screenBeside(QGuiApplication::primaryScreen());
    if (shown == nullptr)
        shown = QGuiApplication::primaryScreen();
    // Wayland lets a program choose the screen only of a full-screen window.
    const auto fill = [](QWidget& window, QScreen* screen) {
        // A window manager would put one that is not placed beside the last.
        if (window.isHidden() || window.screen() != screen ||
            (window.isFullScreen() && window.geometry() != screen->geometry())) {
            window.hide();
            window.setWindowState(Qt::WindowNoState);
            window.setScreen(screen);
            window.setGeometry(screen->geometry());
        }
        window.showFullScreen();
    };
    fill(window_, shown);
    if (QScreen* own = screenBeside(shown)) {
        classScreen_ = shown->name();
        fill(*presenter_, own);
    }
    window_.activateWindow();
}

void Stage::followScreens() {
    if (!presentation_.isOn() || occasion_ != Occasion::Class)
        return;
    // At once, or the private notes could land on the class's screen.
    presenter_->hide();
    screensSettle_.start();
}

void Stage::setBare(bool isBare) {
    window_.setProperty("presenting", isBare);
    window_.menuWidget()->setHidden(isBare);
    window_.statusBar()->setHidden(isBare);
}

void Stage::leave() {
    qApp->removeEventFilter(this);
    screensSettle_.stop();
    awake_.reset();
    // Later, since it may be handling the key that ended the presentation.
    if (presenter_) {
        presenter_->hide();
        presenter_->setParent(&window_, Qt::Window);
        presenter_.release()->deleteLater();
    }
    setBare(false);
    appearance_.setStageType({});
    // After a change of screen, the stored geometry alone would leave it full.
    if (occasion_ == Occasion::Class)
        window_.showNormal();
    // Someone alone keeps the size that they have given the window.
    if (const QByteArray before = std::exchange(geometry_, {}); occasion_ != Occasion::Study)
        window_.restoreGeometry(before);
}

void Stage::follow() {
    blank_->setGeometry(window_.rect());
    blank_->setVisible(presentation_.isBlank());
    blank_->raise();
    if (!presentation_.isOn() && !geometry_.isEmpty())
        leave();
}

void Stage::fitType() {
    if (!presentation_.isOn())
        return;
    const QSize size = occasion_ == Occasion::Class ? window_.screen()->size() : window_.size();
    // For the controls, once for all slides: a change restyles every widget.
    appearance_.setStageType(SlideLayout::unitFor(size) * presentation_.typeScale() *
                             SlideLayout::viewType);
}

std::function<void()> Stage::commandFor(const QKeyEvent& key, bool takesArrows) {
    const Qt::KeyboardModifiers held = heldModifiers(key) & ~Qt::ShiftModifier;
    const auto changeType = [this](int steps) {
        return [this, steps] {
            presentation_.setTypeSteps(steps);
            fitType();
        };
    };
    if (held == Qt::ControlModifier && (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal))
        return changeType(presentation_.typeSteps() + 1);
    if (held == Qt::ControlModifier && key.key() == Qt::Key_Minus)
        return changeType(presentation_.typeSteps() - 1);
    if (held == Qt::ControlModifier && digitOf(key) == 0)
        return changeType(0);
    if (held == Qt::ControlModifier && key.key() == Qt::Key_Q && presentation_.isStudy())
        return [this] { window_.close(); };
    if (held != Qt::NoModifier)
        return {};
    int pressed = key.key();
    if (takesArrows && (pressed == Qt::Key_Right || pressed == Qt::Key_Down))
        pressed = Qt::Key_PageDown;
    if (takesArrows && (pressed == Qt::Key_Left || pressed == Qt::Key_Up))
        pressed = Qt::Key_PageUp;
    // Someone alone asks for an answer with its button, and does not stumble on it.
    const bool isAlone = presentation_.isStudy();
    switch (pressed) {
    case Qt::Key_Tab:
        // The keyboard is in the view already.
        return isViewEntered_ ? nullptr : std::function([this] { isViewEntered_ = true; });
    case Qt::Key_PageDown:
        return std::bind_front(isAlone ? &Presentation::nextSlide : &Presentation::forward,
                               &presentation_);
    case Qt::Key_PageUp:
        return std::bind_front(isAlone ? &Presentation::previousSlide : &Presentation::back,
                               &presentation_);
    case Qt::Key_B:
    case Qt::Key_Period:
        return [this] { presentation_.setBlank(!presentation_.isBlank()); };
    case Qt::Key_F5:
        return [this] { presentation_.reset(); };
    case Qt::Key_Escape:
        return [this] { presentation_.stop(); };
    default:
        return {};
    }
}

bool Stage::eventFilter(QObject* target, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize && target == &window_) {
        blank_->setGeometry(window_.rect());
        QMetaObject::invokeMethod(this, &Stage::fitType, Qt::QueuedConnection);
    }
    if (type == QEvent::MouseButtonPress && target->isWidgetType() &&
        static_cast<QWidget*>(target)->window() == &window_)
        isViewEntered_ = isViewEntered_ || isInViews(static_cast<QWidget*>(target));
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) || !target->isWidgetType())
        return false;
    const QWidget* top = static_cast<QWidget*>(target)->window();
    const auto* key = static_cast<QKeyEvent*>(event);
    // What is typed into a label or a condition is text, and Escape drops a label.
    if (qobject_cast<QLineEdit*>(target) != nullptr &&
        (key->key() == Qt::Key_Escape ? target->objectName() == "labelField"
                                      : !key->text().isEmpty()))
        return false;
    const bool takesArrows = top != &window_ || document_.slide().isWordsAlone() ||
                             (!isViewEntered_ && qobject_cast<QLineEdit*>(target) == nullptr);
    const auto command =
        top == &window_ || top == presenter_.get() ? commandFor(*key, takesArrows) : nullptr;
    // Digits typed at the teacher's screen are picks too.
    if (!command && type == QEvent::KeyPress && top == presenter_.get() && digitOf(*key))
        return QApplication::sendEvent(&window_, event);
    if (!command)
        return false;
    event->accept();
    if (type == QEvent::KeyPress)
        command();
    return true;
}

} // namespace caniwin
