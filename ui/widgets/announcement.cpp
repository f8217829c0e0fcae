#include "ui/widgets/announcement.h"

#include <QApplication>

namespace caniwin {

void announce(const QWidget& from, const QString& words) {
    // Qt passes no alert on to AT-SPI, but a reader speaks a new description of what has the focus.
    QWidget* focused = from.window()->focusWidget();
    if (focused == nullptr || words.isEmpty())
        return;
    const QString usual = focused->accessibleDescription();
    focused->setAccessibleDescription(words);
    QObject::connect(
        qApp, &QApplication::focusChanged, focused,
        [=] {
            if (focused->accessibleDescription() == words)
                focused->setAccessibleDescription(usual);
        },
        Qt::SingleShotConnection);
}

} // namespace caniwin
