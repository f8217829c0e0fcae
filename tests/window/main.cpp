#include "tests/support/registry.h"
#include "tests/window/rights_granter.h"
#include "ui/widgets/look.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // Tests never see or touch the user's settings.
    const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("caniwin-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    caniwin::applyLook({});
    const caniwin::test::RightsGranter granter;
    return caniwin::test::runTests(argc, argv);
}
