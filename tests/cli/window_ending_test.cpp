#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace caniwin {

class WindowEndingTest : public QObject {
    Q_OBJECT

private slots:
    void theLastGameOutlivesASignal() {
#if defined(Q_OS_LINUX)
        for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
            const QTemporaryDir home;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "offscreen");
            environment.insert("XDG_CONFIG_HOME", home.path());
            environment.insert("XDG_DATA_HOME", home.path());
            QProcess window;
            window.setProcessEnvironment(environment);
            // Whoever runs the tests may be ignoring the signal.
            window.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
            window.start(test::programPath("caniwin"), {"7", "20", "--moves", "2,5"});
            const QDir copies(home.filePath("caniwin/caniwin/recovery"));
            QVERIFY(QTest::qWaitFor([&] { return copies.exists(); }, 60'000));
            kill(static_cast<pid_t>(window.processId()), number);
            QVERIFY(window.waitForFinished(60'000));
            QCOMPARE(window.exitStatus(), QProcess::CrashExit);
            const QSettings settings(home.filePath("caniwin/caniwin.conf"), QSettings::IniFormat);
            QCOMPARE(parseDeck(settings.value("lessons/lastGame").toString().toUtf8())
                         .slides.front()
                         .line,
                     (Picks{2, 5}));
        }
#else
        QSKIP("this needs Linux's signals and folders");
#endif
    }
};
CANIWIN_TEST(WindowEndingTest)

} // namespace caniwin

#include "window_ending_test.moc"
