#include "ui/views/window/appearance.h"

#include "ui/views/widgets/actions.h"
#include "ui/views/widgets/look.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace caniwin {

Appearance::Appearance(Document& document, QObject* parent)
    : QObject(parent),
      darkTheme(makeAction(this, "darkTheme", "&Dark theme", QKeySequence("Ctrl+D"))),
      largeType(makeAction(this, "largeType", "&Presentation mode: large type", Qt::Key_F5)),
      document_(document) {
    // Read once, before our own palette replaces the desktop's.
    static const bool isDesktopDark = QGuiApplication::palette().window().color().lightness() < 110;
    for (const auto& [action, otherwise] :
         {std::pair(darkTheme, isDesktopDark), {largeType, false}}) {
        const QString key = "window/" + action->objectName();
        const QString stored = QSettings().value(key).toString();
        action->setCheckable(true);
        action->setChecked(stored == "true" || (stored != "false" && otherwise));
        connect(action, &QAction::toggled, this, [this, key](bool isOn) {
            QSettings().setValue(key, isOn);
            apply();
        });
    }
    apply();
}

void Appearance::apply() {
    Style style;
    style.theme = darkTheme->isChecked() ? Theme::dark() : Theme::light();
    if (largeType->isChecked())
        style.em = 18;
    applyLook(style);
    document_.setLook(style.theme, style.em);
}

} // namespace caniwin
