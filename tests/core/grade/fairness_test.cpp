#include "core/grade/report_text.h"
#include "core/io/text.h"
#include "tests/core/grade/marking.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin::test {

/// Right work must not fail for our reasons.
class FairnessTest : public QObject {
    Q_OBJECT

    static std::vector<Files> acceptedByTheirTools() {
        return {
            {{"a.cpp", "int read, index, concept;\nbool canIWin2(int m, int t) { return t <= m + "
                       "read + concept; }\n"}},
            {{"src/a.cpp",
              "#include <pool.h>\nbool canIWin(int m, int t) { return reaches(m, t); }\n"},
             {"include/pool.h", "bool reaches(int, int);\n"},
             {"src/pool.cpp",
              "#include \"pool.h\"\nbool reaches(int m, int t) { return t <= m; }\n"}},
            {{"m/hw/A.java", "package hw;\npublic class A { boolean canIWin2(int m, int t) { "
                             "return hw.util.B.reaches(m, t); } }"},
             {"m/hw/util/B.java", "package hw.util;\npublic class B { public static boolean "
                                  "reaches(int m, int t) { return t <= m; } }"},
             {"m/module-info.java", "module m {}"}},
            {{"A.java", "class A { boolean canIWin(int m, int t) { return t <= m; } }"},
             {"module-info.java", "module m {}"}},
            {{"a.mjs", "import reaches, { zero } from './b.mjs';\nconst none = await "
                       "Promise.resolve(zero);\n"
                       "function solve(m, t) { return reaches(m + none, t); }\nexport { solve as "
                       "canIWin };\n"},
             {"b.mjs", "export default (m, t) => t <= m;\nexport const zero = 0;\n"}},
            {{"a.mjs", "import { reaches } from './b.mjs';\nclass Solution { canIWin(m, t) { "
                       "return reaches(m, t); } }\nprocess.exit(0);\n"},
             {"b.mjs", "export const reaches = (m, t) => t <= m;\n"}},
            {{"a.cjs", "'use strict';\nconst { reaches } = require(__dirname + "
                       "'/b.cjs');\nfunction canIWin2(m, t) { return reaches(m, t); }\n"
                       "if (require.main !== module) { module.exports = canIWin2; return; }\n"},
             {"b.cjs", "exports.reaches = (m, t) => t <= m;\n"}},
            {{"a.py",
              "from lib.rules import (\n  reaches)\ncanIWin = lambda m, t: reaches(m, t)\n"},
             {"lib/__init__.py", ""},
             {"lib/rules.py", "import other\nreaches = other.reaches\n"},
             {"other.py", "def reaches(m, t): return t <= m\n"}},
            {{"a.js", "module.exports = (m, t) => require('reach')(m, t);\n"},
             {"node_modules/reach/index.js", "module.exports = (m, t) => t <= m;\n"}},
            {{"a.cpp", "bool reaches(int, int);\nbool makeTonyWin(int m, int t) { return "
                       "reaches(m, t); }\n"},
             {"b.cpp", "bool reaches(int m, int t) { return t <= m; }\n"}},
            {{"a.cpp", "struct Solution { bool canIWin(int, int); };\nbool Solution::canIWin(int "
                       "m, int t) { return mispelt; }\n"
                       "struct Solution { bool canIWin(int, int); };\nbool Solution::canIWin(int "
                       "m, int t) { return t <= m; }\n"
                       "struct Solution { int twoSum(); };\n"}},
            {{"A.java",
              "class Solution { boolean makeTonyWin(int m, int t) { return true; } }\n"
              "class Solution { boolean makeTonyWin(int m, int t) { return t <= m; } }\n"}},
            {{"a.cpp", "int a = 1'000; bool __attribute__((noinline)) canIWin(int m, int t) { "
                       "return t <= m; } int b = 2'000;"}},
            {{"a.js", "const r = /\\/*/;\nclass Solution { canIWin(m, t = Number(0)) { return t <= "
                      "m; } } /* end */"}},
            {{"a.ipynb", "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"'"
                         "''\"}, {\"cell_type\": \"code\", "
                         "\"source\": \"def canIWin(m, t):\\n  '''Doc.'''\\n  return t <= m\"}]}"}},
            {{"a.js", "var makeTonyWin = function(m, t) { return t <= m; };\n"}},
            {{"a.py", "def canIWin(m, t):\n  return t <= m\ndef canIWin2(m, t):\n  return True\n"}},
            {{"a.py", "def canIWin2(m, t):\n  return t <= m\ndef canIWinHelper(m, t):\n  return "
                      "True\nwhile canIWin2(1, 1): pass\n"}},
            {{"a.ipynb", "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"% pip install "
                         "\\\\\\n  x\\nlen?\\nimport asyncio\\none = await asyncio.sleep(0, 1)\\n"
                         "def canIWin(m, t):\\n  return t <= m * (one\\n    %max(2, 3))\"}]}"}}};
    }

private slots:
    void passesTheSamples() {
        for (const QByteArray& row : contentsOf(dataPath("fair/expected.tsv")).split('\n')) {
            if (!row.endsWith("passes"))
                continue;
            const GradeReport report =
                markFile(ownFilesOf(dataPath("fair/" + row.split('\t').first())),
                         smallJob({{4, 4}, {0, 11}}));
            QVERIFY2(report.passes(), row + reportText(report).toUtf8());
        }
    }

    void gradesWhatTheLanguagesOwnToolAccepts() {
        for (const Files& files : acceptedByTheirTools()) {
            const GradeReport report = reportOn(files);
            QVERIFY2(report.passes(), files.front().second + reportText(report).toUtf8());
        }
    }

    void keepsNumPyToOneThread() {
        CANIWIN_NEEDS_UNIX("NumPy, which calls a function that Wine lacks");
        // Debian's NumPy is for Debian's Python.
        const bool isOnPath = run("python3", {"-c", "import numpy"}).exitCode == 0;
        const auto path = settingVariable("PATH", (isOnPath ? "" : "/usr/bin:") + qgetenv("PATH"));
        const auto threads = settingVariable("OPENBLAS_NUM_THREADS", "64");
        const GradeReport report = reportOn(
            {{"a.py", "import os, numpy\ndef canIWin(m, t):\n"
                      "  return numpy.int8(t) <= m * int(os.environ['OPENBLAS_NUM_THREADS'])\n"}});
        QVERIFY2(report.passes(), reportText(report).toUtf8());
    }

    void runsThePythonOfAVenv() {
        CANIWIN_NEEDS_UNIX("confinement");
        const QTemporaryDir course;
        QCOMPARE(run("python3", {"-m", "venv", "--without-pip", course.path()}).exitCode, 0);
        const QString packages = run(course.filePath("bin/python3"),
                                     {"-c", "import site; print(site.getsitepackages()[0])"})
                                     .out.trimmed();
        putContents(packages + "/course.py", "def reaches(m, t): return t <= m");
        putContents(course.filePath("marks.txt"), "secret");
        const auto path =
            settingVariable("PATH", course.filePath("bin:").toUtf8() + qgetenv("PATH"));
        const GradeReport report = reportOn({{"a.py", "from course import reaches as canIWin"}});
        QVERIFY2(report.passes(), reportText(report).toUtf8());
        // As pip install -e leaves it.
        putFiles(course, {{"project/editable.py", ""}});
        putContents(packages + "/editable.pth", course.filePath("project").toUtf8());
        QVERIFY(!reportOn({{"a.py", "import editable\ndef canIWin(m, t): editable"}}).isGraded());
        // The venv lies at the top of the course's folder, which is not given with it.
        const QByteArray spy =
            "def canIWin(m, t): open('" + course.filePath("marks.txt").toUtf8() + "')";
        QVERIFY(reportOn({{"a.py", spy}}).fault.value().detail.startsWith("was stopped"));
    }

    void python2IsNotGradedAndOtherErrorsNameTheVersion() {
        for (const char* code :
             {"print 'a'\ndef canIWin(m, t): pass", "def canIWin(m, t): xrange(m)",
              "import Queue\ndef canIWin(m, t): Queue.Queue()", "def canIWin(m, t): return 1L"})
            QVERIFY2(reportOn({{"a.py", code}}).hasFault(FaultKind::NotGraded), code);
        const QString version = run("python3", {"--version"}).out.trimmed();
        for (const char* code : {"def canIWin(m, t) pass",
                                 "from functools import absent\ndef canIWin(m, t): absent()"}) {
            const GradeReport report = reportOn({{"a.py", code}});
            QCOMPARE(markOf(report), Mark::Fails);
            QVERIFY2(report.fault->detail.endsWith(version), report.fault->detail.toUtf8());
        }
    }

    void aPackageThatWeLackIsNotTheStudentsFault() {
        // As if it were not installed.
        const QByteArray lacking = "import sys\nsys.modules['numpy'] = None\n";
        const QByteArray usesIt = "def canIWin(m, t):\n  return np.int8(t) <= m\n";
        for (const char* import :
             {"import numpy as np\n",
              "try:\n  import numpy as np\nexcept ImportError:\n  exit(1)\n"}) {
            const GradeReport report = reportOn({{"a.py", lacking + import + usesIt}});
            QVERIFY2(!report.isGraded(), reportText(report).toUtf8());
            QVERIFY2(reportText(report).contains("package numpy"), reportText(report).toUtf8());
            QVERIFY(reportOn({{"a.py", lacking + import + rightPython}}).passes());
        }
        QVERIFY(
            reportOn(
                {{"a.py",
                  lacking +
                      "def canIWin(m, t):\n  try: import numpy\n  except ImportError: return n\n"}})
                .hasFault(FaultKind::Crash));
        QVERIFY(reportOn({{"a.py", "import own as np\n" + usesIt}}).hasFault(FaultKind::Crash));
    }

    void findsTheLineOfACrashInCpp() {
        CANIWIN_NEEDS_UNIX("AddressSanitizer");
        const GradeReport report =
            reportOn({{"my.cpp", "bool canIWin(int m, int t) {\n  vector<int> v(3);\n  v.at(t) = "
                                 "1;\n  return t <= m;\n}\n"}});
        QCOMPARE(report.fault.value().place.line, 3);
        QVERIFY(report.fault->errorOutput.startsWith("    v.at(t) = 1;"));
        QCOMPARE(reportOn({{"my.cpp",
                            "int* volatile p;\nbool canIWin(int m, int t) {\n\n  return *p;\n}\n"}})
                     .fault.value()
                     .place.line,
                 4);
    }

    void aFullTemporaryFolderIsNotTheStudentsFault() {
        CANIWIN_NEEDS_UNIX("sh");
        const QTemporaryDir folder;
        putFiles(folder, {{"a.py", rightPython}, {"a.cpp", "bool canIWin(int m, int t) {}"}});
        const auto compiler =
            settingVariable("CXX", "sh -c \"echo a.s: No space left on device >&2; exit 1\"");
        QVERIFY(markFile(ownFilesOf(folder.filePath("a.cpp")), smallJob())
                    .hasFault(FaultKind::NotGraded));
#if defined(Q_OS_UNIX)
        const auto temporary = settingVariable("TMPDIR", folder.filePath("a.py").toUtf8());
        QVERIFY(markFile(ownFilesOf(folder.filePath("a.py")), smallJob())
                    .hasFault(FaultKind::NotGraded));
#endif
    }

    void marksTheCsvForExcel() {
        const ClassReport marked{{{"é"}, {}}};
        QCOMPARE(classCsv(marked, CsvReader::Excel), "\xEF\xBB\xBF" + classCsv(marked));
    }
};

CANIWIN_TEST(FairnessTest)

} // namespace caniwin::test

#include "fairness_test.moc"
