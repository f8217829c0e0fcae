#include "ui/widgets/actions.h"

#include <QRegularExpression>

namespace caniwin {

QString withoutMnemonic(QString label) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return label.remove(mnemonic);
}

QAction* makeAction(QObject* parent, const char* name, const QString& text,
                    const QKeySequence& key) {
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setIconVisibleInMenu(false);
    if (!key.isEmpty())
        action->setToolTip(withoutMnemonic(text) + " (" + key.toString(QKeySequence::NativeText) +
                           ")");
    return action;
}

QToolButton* makeActionButton(QAction* action, const QString& shortText) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(withoutMnemonic(action->text()));
    button->setFocusPolicy(Qt::TabFocus);
    if (action->toolTip() == action->iconText())
        action->setToolTip(button->accessibleName());
    if (!shortText.isEmpty()) {
        action->setIconText(shortText);
        if (!action->icon().isNull())
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    button->setAutoRaise(shortText.isEmpty());
    button->setDefaultAction(action);
    return button;
}

} // namespace caniwin
