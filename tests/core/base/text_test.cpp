#include "core/io/text.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace caniwin;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void fillsPlaceholdersInAnyOrder() {
        QCOMPARE(phrase("%2 of %1, %2 again", 7, "three"), "three of 7, three again");
    }

    void leavesOtherPercentSignsAndTheValuesAlone() {
        QCOMPARE(phrase("%1 is 100% of %2%", "%2", 5), "%2 is 100% of 5%");
    }
};

CANIWIN_TEST(TextTest)
#include "text_test.moc"
