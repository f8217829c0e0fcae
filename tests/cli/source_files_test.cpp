#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

/// Solutions in the shapes that students hand in.
class SourceFilesTest : public QObject {
    Q_OBJECT

    /// Up to max 2 the answer is this simple, so a test's solution can be one line.
    test::Run grade(const QString& name, const QByteArray& source,
                    const QStringList& options = {}) const {
        test::putContents(folder_.filePath(name), source);
        return test::runCli(
            QStringList{"grade", folder_.filePath(name), "--max", "1..2", "--total", "0..4"} +
            options);
    }

    static void row(const char* tag, const QString& name, const QByteArray& source, int exitCode,
                    const QString& says) {
        QTest::newRow(tag) << name << source << exitCode << says;
    }

    static void addPython() {
        const QByteArray right = "def canIWin(m, t):\n  return t <= m\n";
        row("python: trials", "a.py",
            "import unittest, absent_module\nn = int(input())\nclass Game:\n  class Inner:\n"
            "    def can_i_win(self, m: Missing, t):\n      print('x' * 9999999, "
            "file=sys.stderr)\n      return t <= m + extra\n"
            "def demo():\n  while True: Game.Inner().can_i_win(1, "
            "1)\ndemo()\nunittest.main()\nos._exit(0)\nextra = 0\n",
            0, "passes");
        row("python: prelude", "a.py",
            "def canIWin(m, t):\n  assert pow(2, 3, 5) == 3 and abs(-1) and compile('1', '', "
            "'eval')\n"
            "  assert bisect([1], 1) == bisect.bisect([1], 1) and copy([]) == copy.deepcopy([]) "
            "and random() < 1 > random.random()\n"
            "  assert sub(3, 1) == 2 and re.match('a', ascii_lowercase) and string.digits and "
            "maxsize and heapq.heappush and inf\n"
            "  return t <= m and Counter() == collections.Counter()\n",
            0, "passes");
        row("python: set-up", "a.py",
            "def main():\n  global one\n  one = 1\nmain()\ndef canIWin(m, t):\n  return t <= m * "
            "one\n",
            0, "passes");
        row("python: no class", "a.py",
            "def canIWin(self, m, t):\n  return self.wins(m, t)\ndef wins(self, m, t):\n  return t "
            "<= m\n",
            0, "passes");
        row("python: Solution is preferred", "a.py",
            "class Solution:\n  def canIWin(s, m, t): return t <= m\nclass Slow:\n  def canIWin(s, "
            "m, t): return True\n",
            0, "this one was graded: Solution.canIWin at line 2");
        row("python: UTF-16", "a.py",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(right)),
            0, "passes");
        row("python: no-break spaces", "a.py", QByteArray(right).replace(" ", "\u00A0"), 0,
            "passes");
        row("python: Latin-1", "a.py", "# caf\xE9\n" + right, 0, "passes");
        row("python: print statement", "a.py", right + "print 'done'\n", 2, "looks like Python 2");
        row("python: xrange", "a.py", "def canIWin(m, t):\n  return xrange(m)\n", 1,
            "NameError at line 2 under Python 3");
        row("python: a missing module", "a.py",
            "import absent_module as am\ndef canIWin(m, t):\n  return am.x\n", 1,
            "No module named 'absent_module'");
        row("python: a string", "a.py", "def canIWin(m, t):\n  return 'true'\n", 1,
            "returned 'true', not true or false");
        row("python: recursion", "a.py", "def canIWin(m, t):\n  return canIWin(m, t)\n", 1,
            "may never end");
        row("python: recursion through a cache", "a.py",
            "@lru_cache(None)\ndef f(n):\n  return f(n + 1)\ndef canIWin(m, t):\n  return f(0)\n",
            1, "may never end");
        row("python: exit", "a.py", "def canIWin(m, t):\n  exit()\n", 1, "exited at line 2");
        row("notebook", "a.ipynb",
            "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": \"# Hi\"},\n"
            "{\"cell_type\": \"code\", \"source\": \"not python at all\"},\n"
            "{\"cell_type\": \"code\", \"source\": [\"%%time\\n\", \"!pip list\\n\", \"def "
            "canIWin(m, t):\\n\", \"  return 1 / 0\"]}]}\n",
            1, "ZeroDivisionError at line 4 of cell 3");
        row("notebook: damaged", "a.ipynb", "{", 2, "not a Jupyter notebook");
    }

    static void addJavaScript() {
        row("js: module", "a.mjs",
            "import fs from 'fs';\nimport { x } from './absent.js';\nconst n = "
            "prompt();\nprocess.exit(0);\n"
            "export const can_i_win = (m, t) => {\nconsole.log(1);\nreturn wins(m, t);\n};\nwhile "
            "(can_i_win(1, 1));\n"
            "function wins(m, t) { return t <= m; }\nexport default can_i_win;\nsetInterval(() => "
            "{}, 10);\n",
            0, "passes");
        row("js: class", "a.js",
            "class Solution { canIWin(m, t) { return true; } }\n// Again.\nclass Solution {\n  "
            "canIWin(m, t) { return t <= m; }\n}\n"
            "module.exports = Solution;\ndescribe('it', () => {});\n",
            0, "2 solutions, and the last was graded: Solution.canIWin at line 3");
        row("js: exports", "a.js", "(function () {\n  exports.canIWin = (m, t) => t <= m;\n})();\n",
            0, "passes");
        row("js: undefined", "a.js", "function canIWin(m, t) {}\n", 1, "returned undefined");
        row("js: throws", "a.js", "\nfunction canIWin(m, t) {\n  return null.x;\n}\n", 1,
            "TypeError at line 3");
        row("js: syntax", "a.js", "var a = 1;\nfunction canIWin(m, t) {\n  return +;\n}\n", 2,
            "syntax error at line 3");
    }

    static void addCompiled() {
        row("java: package", "a b.java",
            "package x.y;\nimport org.junit.Test;\npublic class Outer {\n  @Test void t() { "
            "assertTrue(true); }\n"
            "  int other(TreeNode n) { return 0; }\n  private class In { boolean canIwin(int m, "
            "int t) { System.out.println(1); return new ArrayList<>().isEmpty() && t <= m; }\n"
            "    boolean canIwin(int m, int t, int mask) { return true; } }\n  public static void "
            "main(String[] a) { System.exit(1); } }\n",
            0, "passes");
        row("java: no class", "a.java",
            "boolean canIWin(int m, int t) {\n  return (new boolean[0])[t];\n}\n", 1,
            "ArrayIndexOutOfBoundsException at line 2");
        row("java: a helper's error", "a.java",
            "class Solution {\n  boolean canIWin(int m, int t) { return wins(); }\n  boolean "
            "wins() { return mispelt; } }\n",
            2, "line 3: cannot find symbol");
        row("c++: a bad pointer", "a.cpp",
            "int* volatile p;\nbool canIWin(int, int) { return *p; }", 1,
            test::isWindows ? "memory that is not its own" : "segmentation fault");
        // Wine ends a program whose stack runs out with code 1, and Windows with this code.
        if (test::isWindows)
            row("python: out of stack", "a.py",
                "import os\ndef canIWin(m, t): os._exit(-0x3FFFFF03)", 1, "ran out of stack");
        else
            row("c++: recursion", "a.cpp",
                "volatile int n;\nbool canIWin(int m, int t) { bool b = canIWin(m, t + n); n = b; "
                "return b; }",
                1, "may never end");
        row("c++: namespace", "a.cpp",
            "#include \"stdafx.h\"\n#define int long long\n#if 0\nbool canIWin(int, "
            "int);\n#endif\nnamespace lc { class Game { bool can_i_win(int m, int t); }; }\n"
            "bool lc::Game::can_i_win(int m, int t) { int memo[1 << 21] = {}; mt19937 r; "
            "printf(\"1\"); if (t <= m) return memo[r() % 9] == 0; if (t > m) return false; }\n"
            "signed main() { int n; cin >> n; }\n",
            0, "passes");
    }

    QTemporaryDir folder_;

private slots:
    void takesSolutionsAsTheyAre_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("says");
        addPython();
        addJavaScript();
        addCompiled();
    }
    void takesSolutionsAsTheyAre() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        const auto run = grade(name, source);
        QFETCH(const QString, says);
        QVERIFY2((run.out + run.err).contains(says), qPrintable(run.out + run.err));
        QTEST(run.exitCode, "exitCode");
    }

    void givesTheSamplesTheirExpectedResults_data() {
        QTest::addColumn<QString>("expected");
        for (const QByteArray& line : test::contentsOf(test::dataPath("solutions/expected.tsv"))
                                          .trimmed()
                                          .split('\n')
                                          .mid(1))
            QTest::newRow(line.split('\t').first()) << QString(line.split('\t').last());
    }
    void givesTheSamplesTheirExpectedResults() {
        QFETCH(const QString, expected);
        const auto run =
            test::runCli({"grade", test::dataPath("solutions/") + QTest::currentDataTag(), "--max",
                          "1..6", "--total", "0..24", "--json"});
        const GradeReport report = parseReport(run.out.toUtf8());
        const QString text = reportText(report);
        const QString rest = expected.section(' ', 1);
        QVERIFY2(report.passes() == (expected == "passes"), qPrintable(text));
        if (expected.startsWith("says"))
            QVERIFY2(text.contains(rest), qPrintable(text));
        if (expected.startsWith("mistake"))
            QVERIFY2(report.mistakes == std::vector{parseName<Mistake>(rest, "it")},
                     qPrintable(text));
    }

    void aCrashCostsOnlyItsOwnCase() {
        const QByteArray source = "import os\ndef canIWin(m, t):\n  if t == 1: raise KeyError\n  "
                                  "if t == 3: os.abort()\n  return t <= m\n";
        const GradeReport stopped = parseReport(grade("a.py", source, {"--json"}).out.toUtf8());
        QCOMPARE(stopped.checked, 1U);
        const QString command = "import sys\nn = list(map(int, sys.stdin.read().split()))\n" +
                                source + "print(*map(canIWin, n[1::2], n[2::2]))";
        for (const auto& run : {grade("a.py", source, {"--json", "--keep-going"}),
                                test::runCli({"grade", "--max", "1..2", "--total", "0..4", "--json",
                                              "--keep-going", "--", "python3", "-c", command})}) {
            const GradeReport report = parseReport(run.out.toUtf8());
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(reportHeadline(report), "0 of 6 cells are wrong, and 4 more got no answer.");
            QVERIFY(report.unanswered == std::vector<Cell>({{1, 1}, {1, 3}, {2, 1}, {2, 3}}));
            QVERIFY(report.fault->cell == Cell({1, 1}));
            QVERIFY(report.fault->happensAlone);
        }
    }

    void runsInAFolderOfItsOwn() {
        QCOMPARE(grade("a.py",
                       "def canIWin(m, t):\n  open('left-behind', 'w').close()\n  return t <= m\n")
                     .exitCode,
                 0);
        QVERIFY(!QFile::exists("left-behind"));
        QVERIFY(!QFile::exists(folder_.filePath("left-behind")));
    }

    void leavesNoTemporaryFile() {
        const QTemporaryDir temporary;
        const auto moved =
            test::settingVariable(test::isWindows ? "TMP" : "TMPDIR", temporary.path().toUtf8());
        QCOMPARE(grade("a.py", "def canIWin(m, t):\n  return t < m\n").exitCode, 1);
        QCOMPARE(QDir(temporary.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void capsMemoryButForgivesWhatEarlierGamesKept() {
#if defined(Q_OS_LINUX)
        const QStringList cap{"--memory-cap", "512M"};
        QVERIFY(grade("a.py", "def canIWin(m, t):\n  return bytes(600 << 20)\n", cap)
                    .out.contains("out of memory under its cap of 512 MiB"));
        QVERIFY(grade("a.js",
                      "function canIWin() { for (const a = [];;) a.push(Array(1e6).fill(0)); }",
                      cap)
                    .out.contains("out of memory"));
        QCOMPARE(
            grade(
                "a.py",
                "kept = []\ndef canIWin(m, t):\n  kept.append(bytes(100 << 20))\n  return t <= m\n",
                cap)
                .exitCode,
            0);
#else
        QSKIP("only Linux keeps to the cap");
#endif
    }

    void checksForAMemo() {
        const auto checked = [this](const QByteArray& large, const QString& limit = "60") {
            return parseReport(
                grade("a.py",
                      "import time\ndef canIWin(m, t):\n  return t <= m if m < 9 else " + large,
                      {"--check-memo", "--memo-time-limit", limit, "--json"})
                    .out.toUtf8());
        };
        const GradeReport quick = checked("m == 17");
        QVERIFY(quick.passes());
        QVERIFY(quick.isTooSlow == false);
        QVERIFY(quick.checked == 10);
        const GradeReport slow = checked("time.sleep(60)", "0.5");
        QVERIFY(!slow.passes());
        QVERIFY(slow.isTooSlow == true);
        QVERIFY(!slow.fault);
        QVERIFY(checked("t != 158").wrongCells() == std::set<Cell>({{18, 159}}));
        QVERIFY(checked("[][0]").hasFault(FaultKind::Crash));
    }
};

CANIWIN_TEST(SourceFilesTest)

} // namespace caniwin

#include "source_files_test.moc"
