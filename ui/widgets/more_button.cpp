#include "ui/widgets/more_button.h"

#include <QSettings>

namespace caniwin {

MoreButton::MoreButton(const char* name, const QString& tip, const QList<QWidget*>& controls) {
    const QString key = QString("window/") + name;
    setObjectName(name);
    setText(tr("More"));
    setToolTip(tip);
    setAccessibleName(tip);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(true);
    setChecked(QSettings().value(key).toBool());
    for (QWidget* control : controls) {
        if (!isChecked())
            control->hide();
        connect(this, &QToolButton::toggled, control, &QWidget::setVisible);
    }
    connect(this, &QToolButton::clicked, this, [this, key](bool isOpen) {
        QSettings().setValue(key, isOpen);
        setInUse(isInUse_);
    });
}

void MoreButton::setInUse(bool isInUse) {
    isInUse_ = isInUse;
    setChecked(isChecked() || isInUse);
}

} // namespace caniwin
