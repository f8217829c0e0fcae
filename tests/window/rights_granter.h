#pragma once

#include "tests/support/systems.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>

namespace caniwin::test {

/// Where solutions cannot be confined, agrees to run them whenever the window asks, except in the
/// test of that question.
class RightsGranter : public QObject {
public:
    RightsGranter() {
        if (rightsHere == Rights::Users && !qEnvironmentVariableIsSet("CANIWIN_TEST_OLD_KERNEL"))
            qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        const auto* box = qobject_cast<QMessageBox*>(target);
        if (event->type() == QEvent::Show && box != nullptr &&
            box->text().contains(whyConfinementFails().value())) {
            QMetaObject::invokeMethod(box->button(QMessageBox::Yes), &QAbstractButton::click,
                                      Qt::QueuedConnection);
        }
        return false;
    }
};

} // namespace caniwin::test
