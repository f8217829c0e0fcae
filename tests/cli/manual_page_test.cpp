#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace caniwin {

class ManualPageTest : public QObject {
    Q_OBJECT

    static QString pageOf(const QString& program) {
        return test::run("gzip", {"-dc", test::programPath("../share/" + program + ".1.gz")})
            .out.replace("\\-", "-");
    }

    /// The long options that the help names and the roff has no entry for.
    static QStringList missingFrom(const QString& roff, const QString& help) {
        static const QRegularExpression option("--(?!help)[a-z-]+");
        QStringList missing;
        for (const QRegularExpressionMatch& match : option.globalMatch(help))
            if (!roff.contains(QRegularExpression(".TP\n.B \"(.*, )?" + match.captured() + "\\b")))
                missing << match.captured();
        return missing;
    }

private slots:
    void initTestCase() {
#if !defined(Q_OS_LINUX)
        QSKIP("this system gets no manual pages");
#endif
    }

    void everyCommandHasItsOptions() {
        const QString page = pageOf("caniwin-cli");
        for (const QString command :
             {"solve", "judge", "map", "find", "analyze", "export map", "export board",
              "export tree", "export lesson", "worksheet", "trace", "grade"}) {
            const QString section =
                page.section("\n.SS " + command + "\n", 1).section("\n.S", 0, 0);
            QVERIFY2(section.contains("caniwin-cli " + command), qPrintable(command));
            const auto help = test::runCli(command.split(' ') << "--help");
            QCOMPARE(help.exitCode, 0);
            QCOMPARE(missingFrom(section, help.out), QStringList());
        }
    }

    void theWindowHasItsOptions() {
        const QString help = test::run(test::programPath("caniwin"), {"--help"}).out;
        QVERIFY(help.simplified().contains(" --moves 3,8 The picks made so far "));
        QCOMPARE(missingFrom(pageOf("caniwin"), help), QStringList());
    }
};
CANIWIN_TEST(ManualPageTest)

} // namespace caniwin

#include "manual_page_test.moc"
