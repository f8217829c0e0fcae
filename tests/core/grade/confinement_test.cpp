#include "core/grade/class/feedback.h"
#include "core/grade/report_text.h"
#include "core/io/text.h"
#include "tests/core/grade/marking.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#if defined(Q_OS_LINUX)
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace caniwin::test {

/// Each guard, against a canary of the test's own.
class ConfinementTest : public QObject {
    Q_OBJECT

    static constexpr auto secret = "a teacher's secret";

    QString canary() const { return teachers_.filePath("canary.txt"); }

    /// A Python solution that does this, and then answers rightly. CANARY is that file's path.
    GradeReport doing(QByteArray deed, Rights rights = Rights::Confined) const {
        GradeJob job = smallJob({{1, 1}, {1, 1}});
        job.rights = rights;
        deed.replace("CANARY", "'" + canary().toUtf8() + "'");
        return reportOn(
            {{"a.py", "import os, resource, socket, subprocess\ndef canIWin(m, t):\n  " + deed +
                          "\n  return True\n"}},
            job);
    }

    QTemporaryDir teachers_;

private slots:
    void initTestCase() {
#if !defined(Q_OS_LINUX)
        QSKIP("only Linux confines");
#endif
        QCOMPARE(whyConfinementFails().value_or(""), "");
    }

    void init() { putContents(canary(), secret); }

    void stopsADeedThatWouldOtherwiseBeDone_data() {
        QTest::addColumn<QByteArray>("deed");
        for (const char* deed : {"open(CANARY).read()",
                                 "open(CANARY, 'a').write('x')",
                                 "os.truncate(CANARY, 0)",
                                 "os.open(CANARY, os.O_RDONLY | os.O_TRUNC)",
                                 "os.remove(CANARY)",
                                 "os.rename(CANARY, CANARY + '2')",
                                 "os.chmod(CANARY, 0o666)",
                                 "os.utime(CANARY, (0, 0))",
                                 "os.link(CANARY, 'here')",
                                 "os.symlink(CANARY, 'here')",
                                 "os.mkfifo('here')",
                                 "os.listdir(os.path.dirname(CANARY))",
                                 "open(CANARY + '3', 'w')",
                                 "os.kill(os.getppid(), 0)",
                                 "open(f'/proc/{os.getppid()}/environ')",
                                 "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)",
                                 "os.fork() or os._exit(0)",
                                 "subprocess.run(['true'])",
                                 "socket.socket(socket.AF_UNIX)",
                                 "__import__('mmap').mmap(-1, 4096)"})
            QTest::newRow(deed) << QByteArray(deed);
    }
    void stopsADeedThatWouldOtherwiseBeDone() {
        QFETCH(const QByteArray, deed);
        const GradeReport report = doing(deed);
        QVERIFY2(reportText(report).contains("was stopped at line 3: a solution may not"),
                 reportText(report).toUtf8());
        QCOMPARE(report.wasConfined, true);
        QCOMPARE(contentsOf(canary()), secret);
        const GradeReport free = doing(deed, Rights::Users);
        QVERIFY2(free.passes(), reportText(free).toUtf8());
        QCOMPARE(free.wasConfined, false);
    }

    void cannotEmptyAFileThatItMayRead() {
        const QTemporaryDir folder;
        putFiles(folder,
                 {{"node_modules/x", secret},
                  {"a.js", "function canIWin(m, t) { const fs = require('fs'), x = "
                           "process.env.NODE_PATH + '/x';\n"
                           "fs.readFileSync(x);\nfs.openSync(x, fs.constants.O_TRUNC); }"}});
        QCOMPARE(markFile(ownFilesOf(folder.filePath("a.js")), smallJob()).fault.value().place.line,
                 3);
        QCOMPARE(contentsOf(folder.filePath("node_modules/x")), secret);
    }

    void inheritsNothingAndRaisesNoLimit() {
        const auto variable = settingVariable("CANIWIN_SECRET", secret);
        QByteArrayList deeds{"os.environ['CANIWIN_SECRET']",
                             "resource.prlimit(0, resource.RLIMIT_DATA, (-1, -1))"};
#if defined(Q_OS_LINUX)
        const int handle = open(QFile::encodeName(canary()), O_RDONLY);
        const auto closing = qScopeGuard([handle] { close(handle); });
        deeds << "assert os.fstat(" + QByteArray::number(handle) +
                     ").st_ino == os.stat(CANARY).st_ino";
#endif
        for (const QByteArray& deed : deeds) {
            QVERIFY2(doing(deed).hasFault(FaultKind::Crash), deed);
            QVERIFY2(doing(deed, Rights::Users).passes(), deed);
        }
    }

    void reachesNoServer() {
#if defined(Q_OS_LINUX)
        const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        const auto closing = qScopeGuard([server] { close(server); });
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t size = sizeof address;
        auto* general = reinterpret_cast<sockaddr*>(&address);
        QCOMPARE(bind(server, general, size), 0);
        QCOMPARE(listen(server, 4), 0);
        QCOMPARE(getsockname(server, general, &size), 0);
        const QByteArray call = "socket.socket().connect(('127.0.0.1', " +
                                QByteArray::number(ntohs(address.sin_port)) + "))";
        QVERIFY(!doing(call).passes());
        QCOMPARE(accept(server, nullptr, nullptr), -1);
        QVERIFY(doing(call, Rights::Users).passes());
        QCOMPARE(close(accept(server, nullptr, nullptr)), 0);
#endif
    }

    void hasTheUseOfItsOwnFolderUpToALimit() {
        QVERIFY(
            doing("import tempfile, threading; os.mkdir('logs'); open('logs/a', 'w').write('x'); "
                  "os.remove('logs/a'); tempfile.TemporaryFile(); os.system('clear'); "
                  "threading.Thread().start(); resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, "
                  "-1)); "
                  "open('/dev/stderr', 'w'); __import__('getpass').getuser(); "
                  "__import__('sqlite3').connect('a.db').execute('create table t(a)')")
                .passes());
        for (const char* deed :
             {"for n in range(300): open(str(n), 'wb').truncate(1 << 20)",
              "import tempfile, time; held = [tempfile.TemporaryFile() for n in range(3)]; "
              "[each.truncate(99 << 20) for each in held]; time.sleep(5)"})
            QVERIFY2(reportText(doing(deed)).contains("was stopped for writing more than 256 MiB"),
                     deed);
    }

    void tellsEachLanguageWhyItWasStopped() {
        const QByteArray path = '"' + canary().toUtf8() + '"';
        for (const auto& file : Files{
                 {"a.cpp", "bool canIWin(int m, int t) { if (!fork()) _exit(0); return t <= m; }"},
                 {"a.java",
                  "boolean canIWin(int m, int t) throws Exception { new java.io.FileWriter(" +
                      path + "); return true; }"},
                 {"a.js",
                  "function canIWin(m, t) { require('fs').writeFileSync(" + path + ", ''); }"},
                 {"a.js",
                  "function canIWin(m, t) { require('child_process').execSync('true'); }"}}) {
            const QString text = reportText(reportOn({file}));
            QVERIFY2(text.contains("was stopped"), text.toUtf8());
            QVERIFY2(text.contains("may not"), text.toUtf8());
            QCOMPARE(contentsOf(canary()), secret);
        }
    }

    void neitherTheCompilerNorTheGraderFetchesASecret() {
        const QTemporaryDir folder;
        const QByteArray uses = "\nbool canIWin(int m, int t) { return mispelt; }\n";
        putFiles(folder, {{"include/up.h", secret},
                          {"class/a.cpp", "#include \"" + canary().toUtf8() + '"' + uses},
                          {"class/b/s.cpp", "#include <up.h>" + uses},
                          {"class/c/s.cpp", "#include \"link.h\"" + uses},
                          {"class/d/notes.txt", ""},
                          {"model.py", rightPython}});
        QVERIFY(QFile::link(canary(), folder.filePath("class/c/link.h")));
        QVERIFY(QFile::link(folder.filePath("model.py"), folder.filePath("class/d/s.py")));
        QVERIFY(QFile::link(folder.filePath("model.py"), folder.filePath("class/e.py")));
        const ClassReport marked = markedIn(folder.filePath("class"));
        QCOMPARE(rowsOfClass(marked),
                 "a.cpp fails; b fails s.cpp; c fails s.cpp; d not graded; e.py not graded");
        for (const auto& [student, report] : marked)
            QVERIFY2(!reportText(report).contains("secret"), reportText(report).toUtf8());
    }

    void feedbackNamesNoFolderOfThisMachine() {
        QDir(teachers_.path()).mkdir("my courses");
        const GradeReport report =
            doing("raise KeyError(__file__, os.getcwd(), os.__file__, os.path.dirname(CANARY) + "
                  "'/my courses/a.txt', 'a/b /2')");
        QString words;
        for (const FeedbackSection& section : feedbackSections(report))
            words += section.output;
        QVERIFY2(words.contains("('caniwin_submission.py', 'own', 'os.py', 'a.txt', 'a/b /2')"),
                 qPrintable(words));
    }
};

CANIWIN_TEST(ConfinementTest)

} // namespace caniwin::test

#include "confinement_test.moc"
