#include "core/base/limits.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#if defined(Q_OS_UNIX)
#include <unistd.h>
#endif

namespace caniwin {

class LimitsAndFaultsTest : public QObject {
    Q_OBJECT

    static void addCommandsThatPrint() {
        QTest::addColumn<QStringList>("arguments");
        for (const char* line : {"solve 4 6", "judge", "map --max 1..9 --format csv", "analyze 4 6",
                                 "analyze 4 6 --json", "trace 5 12 --engine memo-hash",
                                 "grade --answers -", "--help", "--version"})
            QTest::newRow(line) << QString(line).split(' ');
    }

    static void runToItsEnd(QProcess& process, const QStringList& arguments) {
        process.start(test::programPath("caniwin-cli"), arguments);
        process.write("max,total,answer\n4,6,1\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(300'000));
    }

    static void checkRefusal(const test::Run& run, const QString& limit) {
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(limit), qPrintable(run.err));
    }

    QTemporaryDir folder_;

private slots:
    void aFullDiskIsAFailure_data() { addCommandsThatPrint(); }
    void aFullDiskIsAFailure() {
        if (!QFile::exists("/dev/full"))
            QSKIP("needs /dev/full");
        QFETCH(const QStringList, arguments);
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        runToItsEnd(process, arguments);
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("cannot write to standard output"));
    }

    void aClosedPipeIsAFailure_data() { addCommandsThatPrint(); }
    void aClosedPipeIsAFailure() {
#if defined(Q_OS_UNIX)
        QFETCH(const QStringList, arguments);
        for (const bool ignoresSignal : {false, true}) {
            QProcess process;
            process.setChildProcessModifier([ignoresSignal] {
                std::array<int, 2> ends{};
                if (pipe(ends.data()) == 0 && close(ends[0]) == 0)
                    dup2(ends[1], STDOUT_FILENO);
                std::signal(SIGPIPE, ignoresSignal ? SIG_IGN : SIG_DFL);
            });
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
            // Later Qt restores the signal after the modifier has run, unless told not to.
            if (ignoresSignal)
                process.setUnixProcessParameters(QProcess::UnixProcessFlag::IgnoreSigPipe);
#endif
            runToItsEnd(process, arguments);
            QCOMPARE(process.exitStatus(),
                     ignoresSignal ? QProcess::NormalExit : QProcess::CrashExit);
            QCOMPARE(process.exitCode(), ignoresSignal ? 1 : SIGPIPE);
        }
#else
        QSKIP("needs POSIX pipes");
#endif
    }

    void argumentsPastALimitAreRefused_data() {
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* line, const char* limit) { QTest::newRow(line) << limit; };
        row("solve 37 100", "1 to 36");
        row("solve 0 1", "1 to 36");
        row("analyze 37 100", "1 to 36");
        row("map --max 1..37", "1 to 36");
        row("trace 37 100 --engine recursion", "1 to 36");
        row("grade --max 37 -- true", "1 to 36");
        row("solve 10 1000000001", "1,000,000,000");
        row("solve 10 -1000000001", "-1,000,000,000");
        row("solve 10 1000001 --copies unlimited", "1,000,000");
        row("solve 36 400 --memory 1M", "needs");
        row("solve 36 400 --engine memo-array --memory 1G", "needs");
        row("analyze 36 400 --memory 1M", "needs");
        row("map --max 36 --memory 1M", "needs");
        row("grade --max 36 --memory 1M -- true", "needs");
        row("map --max 1 --total 0..1000000", "1,000,000 cells");
        row("map --total -1000000000..1000000000", "1,000,000 cells");
        row("grade --total 0..50000 -- true", "1,000,000 cells");
        row("export map --total 0..50000 -o FOLDER/a.png", "1,000,000 cells");
        row("export map --size 16385x100 -o FOLDER/a.png", "16,384");
        row("export board 4 6 --size 100x16385 -o FOLDER/a.png", "16,384");
        row("export map --page a4 --dpi 2400 -o FOLDER/a.png", "16,384");
    }
    void argumentsPastALimitAreRefused() {
        QFETCH(const QString, limit);
        QStringList arguments = QString(QTest::currentDataTag()).split(' ');
        checkRefusal(test::runCli(arguments.replaceInStrings("FOLDER", folder_.path())), limit);
        QVERIFY(!QFile::exists(folder_.filePath("a.png")));
    }

    void casesPastALimitAreRefused() {
        checkRefusal(test::runCli({"judge"}, QByteArray("4 6 ").repeated(limits::cases + 1)),
                     "1,000,000 cases");
        checkRefusal(test::runCli({"judge"}, QByteArray("{\"a\":").repeated(50'000)), "nested");
        checkRefusal(test::runCli({"judge", "--memory", "1M"}, "4 6\n36 400\n"), "needs");

        QFile large(folder_.filePath("large.txt"));
        QVERIFY(large.open(QIODevice::WriteOnly));
        QVERIFY(large.resize(limits::caseFileBytes + 1));
        checkRefusal(test::runCli({"judge", large.fileName()}), "64 MiB");
        checkRefusal(test::runCli({"grade", "--answers", large.fileName()}), "64 MiB");
        if (QFile::exists("/dev/zero"))
            checkRefusal(test::runCli({"judge", "/dev/zero"}), "64 MiB");
    }
};

CANIWIN_TEST(LimitsAndFaultsTest)

} // namespace caniwin

#include "limits_and_faults_test.moc"
