#include "ui/window/appearance.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/look.h"

#include <QGuiApplication>
#include <QPalette>
#include <QScreen>
#include <QSettings>

namespace caniwin {

Appearance::Appearance(Document& document, QObject* parent)
    : QObject(parent),
      darkTheme(makeAction(this, "darkTheme", tr("&Dark theme"), QKeySequence("Ctrl+D"))),
      largeType(makeAction(this, "largeType", tr("&Large type"))), document_(document) {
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
    if (stageType_)
        style.em = *stageType_;
    else if (largeType->isChecked())
        // As large as leaves room for every control.
        style.em = std::clamp(QGuiApplication::primaryScreen()->size().width() / 76.0, style.em + 1,
                              style.em * 2);
    applyLook(style);
    document_.setLook(style.theme, style.em);
}

void Appearance::setStageType(std::optional<double> em) {
    if (std::exchange(stageType_, em) != em)
        apply();
}

} // namespace caniwin
