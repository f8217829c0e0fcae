#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

/// scripts/run, in a folder where stand-ins play the system and the built programs.
class ScriptsTest : public QObject {
    Q_OBJECT

    /// `system` is shell code that defines the stand-ins as functions.
    static test::Run runOn(const QString& system) {
        const QTemporaryDir root;
        for (const QString name :
             {"caniwin", "caniwin-cli", "caniwin.exe", "caniwin.app/Contents/MacOS/caniwin"}) {
            const QString path = root.filePath("build/release/bin/" + name);
            QDir().mkpath(QFileInfo(path).path());
            test::putContents(path, "#!/bin/sh\necho " + name.toUtf8() + " $1\n");
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        }
        QFile::link(test::sourcePath("scripts"), root.filePath("scripts"));
        const QString usual = R"(unset CANIWIN_SKIP_INSTALL; set -a
            cmake() { :; }; apt-get() { :; }; sudo() { "$@"; }; env() { shift; "$@"; }
            )";
        return test::run("bash",
                         {"-c", usual + system + "\n\"$0\" 10", root.filePath("scripts/run")});
    }

    /// An apt that has nothing installed, and cannot supply what matches the pattern.
    static QString aptWithout(const QString& pattern) {
        return QString(R"(apt-get() { case "$*" in
            *%1*) echo 'E: Unmet dependencies.' >&2; return 100;;
            *--simulate*) echo 'Inst cmake';;
            satisfy*) echo 'apt installs' >&2;;
            esac; })")
            .arg(pattern);
    }

private slots:
    void initTestCase() {
#if !defined(Q_OS_LINUX)
        QSKIP("needs bash 4.4 and links");
#endif
    }

    void onlyLinuxNeedsADisplay() {
        QCOMPARE(runOn("uname() { echo MINGW64_NT-10.0; }; getconf() { return 127; }").out,
                 "caniwin.exe 10\n");
        QCOMPARE(runOn("uname() { echo Darwin; }; nproc() { return 127; }").out,
                 "caniwin.app/Contents/MacOS/caniwin 10\n");
        QCOMPARE(runOn("DISPLAY=:0").out, "caniwin 10\n");
        QCOMPARE(runOn("").out, "caniwin-cli map\ncaniwin-cli export\n");
    }

    void installsOnlyWhenSomethingIsMissing() {
        QVERIFY(runOn(aptWithout("no-such-package")).err.contains("apt installs"));
        QVERIFY(!runOn("").err.contains("Installing"));
    }

    void namesWhatAptCannotSupply() {
        const auto run = runOn(aptWithout("qt6-charts"));
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.err.count("named otherwise"), 1);
        QVERIFY2(run.err.contains("otherwise: qt6-charts-dev (>= 6.4)"), qPrintable(run.err));
        QVERIFY(!run.err.contains("Unmet"));
        QVERIFY(!run.err.contains("apt installs"));
    }

    void installingCanBeSkipped() {
        const auto run = runOn(aptWithout("qt6-charts") + "; CANIWIN_SKIP_INSTALL=1 DISPLAY=:0");
        QCOMPARE(run.out, "caniwin 10\n");
    }
};
CANIWIN_TEST(ScriptsTest)

} // namespace caniwin

#include "scripts_test.moc"
