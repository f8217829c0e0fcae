#pragma once

#include <QJsonArray>
#include <QPointF>
#include <QProcess>

namespace caniwin::test {

/// A headless browser, driven by driver.mjs. It throws if what it needs is not installed, or if it
/// does not answer.
class Browser {
public:
    enum class Engine : std::uint8_t { Chromium, Firefox };
    enum class Device : std::uint8_t { Laptop, Phone };

    explicit Browser(Engine engine = Engine::Chromium);
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    /// With nothing remembered. A phone is 360 by 640 pixels, and in Chromium it is touched.
    void open(const QString& path, Device device);
    /// Leaves the page and comes back to its bare address.
    void reopen() { send({"reopen"}); }
    void resize(int width, int height) { send({"resize", width, height}); }
    /// The same page in a second tab, which takes all commands until it is closed.
    void openTab() { send({"openTab"}); }
    void closeTab() { send({"closeTab"}); }
    /// In the expression, `$` and `$$` find one and all of what shows. A promise is waited for. If
    /// the page has a frame, this looks into that.
    QJsonValue evaluate(const QString& expression) { return send({"evaluate", expression}); }
    QString textOf(const QString& selector, int index = 0);
    /// At a share of its width and height, after scrolling to it.
    void press(const QString& selector, int index = 0, QPointF share = {0.5, 0.5});
    /// Twice in the same place, whatever is there by then.
    void doubleTap(const QString& selector, int index = 0);
    void hover(const QString& selector, QPointF share);
    void pressKey(const QString& key) { send({"key", key, 1}); }
    void pressKeyTwice(const QString& key) { send({"key", key, 2}); }
    /// Until it repeats.
    void holdKey(const QString& key) { send({"hold", key}); }
    /// A PNG of what is in view.
    QByteArray screenshot();
    void printTo(const QString& path) { send({"print", path}); }
    /// What axe finds against WCAG 2.2 AA.
    QStringList violations() { return send({"violations"}).toVariant().toStringList(); }

    /// Script errors, and anything loaded but the page itself, since the last call.
    QStringList takeComplaints() { return std::exchange(complaints_, {}); }

private:
    QJsonValue send(const QJsonArray& command);
    QJsonArray placeOf(const QString& selector, int index, QPointF share);

    QProcess driver_;
    QStringList complaints_;
};

} // namespace caniwin::test
