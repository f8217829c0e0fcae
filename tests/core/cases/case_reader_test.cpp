#include "core/base/limits.h"
#include "core/cases/cases.h"
#include "core/io/text.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

#include <random>

namespace caniwin {

class CaseReaderTest : public QObject {
    Q_OBJECT

    /// "10 11, 4 6", with "=1" or "=0" after a case that has a needed answer; or the error.
    static QString read(const QByteArray& text, AnswerNeed need = AnswerNeed::Optional) {
        QStringList parts;
        const QString error = test::errorFrom([&] {
            for (const Case& each : readCaseFile(text, need).cases)
                parts << concat(each.cell.max, " ", each.cell.total,
                                need == AnswerNeed::Required ? concat("=", *each.answer ? 1 : 0)
                                                             : "");
        });
        return error.isEmpty() ? parts.join(", ") : error;
    }

    static QByteArray encoded(QStringConverter::Encoding encoding, const QString& text) {
        return QStringEncoder(encoding)(text);
    }

private slots:
    void readsEveryForm_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        row("one line", "10 11 4 6");
        row("one line with a count", "2 10 11 4 6");
        row("a count above one line", "2\n10 11 4 6\n");
        row("each alone with a count", "2\n10\n11\n4\n6\n");
        row("a count saved from a sheet", "2,\n10,11\n4,6\n");
        row("comments", "# mine\n10 11 # mirror\n// next\n4 6\n");
        row("no header, with notes", "10,11,mirror\n4,6,\"short, easy\"\n");
        row("no header, with answers", "10 11 0\n4 6 1\n");
        row("no header, a named separator", "sep=;\n10;11\n4;6\n");
        row("no header, quoted", "\"10\",\"11\"\n\"4\",\"6\"\n");
        row("no header, decimal commas", "10,0;11,0\n4;6\n");
        row("no header, indented", ",10,11\n,,\n,4,6\n");
        row("saved by numpy", "# total max\n1.100000e+01 1.000000e+01\n6.000e+00 4.000e+00\n");
        row("old Mac lines", "10 11\r4 6\r");
        row("odd spaces", "10\u00A011\n\u200B4\u202F6\n");
        row("wide digits", "１０，１１\n４\u3000６\n");
        row("colour codes", "\x1B[32m10 11\x1B[0m\n4 6\n");
        row("Windows-1252", "max;total;note\n10;11;d\xE9j\xE0\n4\xA0;6;caf\xE9");
        row("UTF-16", encoded(QStringConverter::Utf16LE, "\uFEFFmax\ttotal\r\n10\t11\r\n4\t6"));
        row("UTF-16, no mark", encoded(QStringConverter::Utf16BE, "10 11\n4 6\n"));
        row("UTF-32", QByteArray(reinterpret_cast<const char*>(U"\uFEFF10 11 4 6"), 40));

        row("data frame", ",desired_total,MAX\n0,11.0,10.0\n1,6.0,4.0\n");
        row("printed data frame", "   total  max\n0     11   10\n1      6    4\n");
        row("Markdown", "| Max (1-20) | Total |\n|---|--:|\n| 10 | 11 |\n| 4 | 6 |\n");
        row("titles", "sep=;\n2024 max and total\nDue;2024-03-01\nn;max;total\n1;10;11\n2;4;6\n");
        row("remarks", "Homework (2024), class B\nMax (1-20),Total (0-300)\n10,11\n4,6\n");
        row("notes over lines", "note,max,total\n\"a\n5,50\n\"\"b\"\"\",10,11\nhard:,,\n,4,6\n");
        row("joined tables", "max,total\n10,11\ntotal,max\n6,4\n");
        row("numbers kept as text", "max,total\n=\"10\",'11\n+4,6e0\n");

        row("problem page", "464. Can I Win\nIn the \"100 game\" players add 1 to 10.\n"
                            "Given maxChoosableInteger and desiredTotal, return true if so.\n"
                            "Example 1:\n\nInput: maxChoosableInteger = 10, desiredTotal = 11\n"
                            "Output: false\nExplanation:\nThe second gets a total = 11 (1, 10).\n"
                            "**Example 2:**\n**Input:** desiredTotal = 6, maxChoosableInteger = 4\n"
                            "**Output:** true\nConstraints:\n1 <= maxChoosableInteger <= 20\n");
        row("console", "Input\nmaxChoosableInteger =\n10\ndesiredTotal =\n11\nOutput\nfalse\n"
                       "Expected\nfalse\nInput\n4\n6\nOutput\ntrue\n");
        row("judge's sample", "Sample Input\n2\n10 11\n4 6\nSample Output\n0\n1\n");
        row("numbered list", "1. max = 10 and total = 11.\n2) max: 4 total: 6\n");
        row("YAML", "- max: 10\n  total: 11\n- total: 6\n  max: 4\n");

        row("unittest", "import unittest\nclass T(unittest.TestCase):\n  def test_1(self):\n"
                        "    for i in range(1, 3):\n      self.assertEqual(s.canIWin(10, 11), 0)\n"
                        "    # s.canIWin(5, 50)\n    assert can_i_win(\n desiredTotal=6,\n"
                        " maxChoosableInteger=4), 'canIWin(1, 2) failed'\n");
        row("with its solution", "def canIWin(self, maxChoosableInteger: int, desiredTotal: int):\n"
                                 "  total = (1 + n) * n // 2\n  return memo[0]\n"
                                 "canIWin(10, 11)\nprint(canIWin(4, 6))\n");
        row("pytest",
            "@mark.parametrize(\"total, max, want\", [\n(11, 10, False),\n(6, 4, True)])\n"
            "def test(total, max, want):\n  assert canIWin(max, total) == want\n");
        row("C++",
            "#include <x>\nint main() {\n/* {1, 2} */\nvector<Case> all = {{10, 11, false}};\n"
            "EXPECT_TRUE(Solution().canIWin(4, 6));\nreturn 0;\n}\n");
        row("Go", "tests := []T{\n{name: \"a\", max: 10, total: 11},\n{\"b\", 4, 6, true},\n}\n");
        row("variables", "int n, t;\n[TestCase(10, 11, Want = false)]\ncanIWin(4, 6);\n");
        row("Java", "Stream.of(Arguments.of(10, 11, false), Arguments.of(4, 6, true));");

        row("JSON Lines", "{\"max\":10,\"total\":11,\"best_line\":[1,10]}\n[4,6]\n");
        row("wrapped", R"({"total": 2, "meta": {"v": 1}, "cases": [[10, 11], ["4", "6"]]})");
        row("nested", R"([{"input": [10, 11], "output": 0}, {"input": {"Max": 4, "Total": 6}}])");
        row("lists", R"({"total": [11, 6], "max": [10, 4]})");
        row("frame by columns", R"({"max":{"0":10,"1":4},"total":{"0":11.0,"1":6.0}})");
        row("frame split", R"({"columns":["total","max"],"index":[1,2],"data":[[11,10],[6,4]]})");
    }
    void readsEveryForm() {
        QFETCH(const QByteArray, text);
        QCOMPARE(read(text), "10 11, 4 6");
    }

    void readsLargeAndNegativeTotals() {
        QCOMPARE(read("max,total\n5,\"1,000\"\n5,−5\n5,1E+09\n5,50.000\n010,1_000\n"),
                 "5 1000, 5 -5, 5 1000000000, 5 50, 10 1000");
        QCOMPARE(read("max;total\n5;1.000.000\n5;1 000\n5;1.000,00\n"),
                 "5 1000000, 5 1000, 5 1000");
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        const auto row = [](const QByteArray& text, const QString& start) {
            QTest::newRow(text.toPercentEncoding(" ").constData()) << text << start;
        };
        row("", "the input holds no cases");
        row("0\n", "the input holds no cases");
        row("max,total\n", "the input holds no cases");
        row("hello\n", "line 1: \"hello\" is not a case, and the input holds no cases");
        row("1\n10 11\n4 6\n", "line 1: the count says 1 case and there are 2");
        row("10 11 4", "line 1: the count says 10 cases and there is 1");
        row("3\nmax,total\n10,11\n", "line 1: the count says 3 cases");
        row("10 11\n4 6 1\n", "line 2: 3 values");
        row("10 11 4 6\n5 50 4 6\n", "line 1: 4 values");
        row("10,\n4,\n", "line 2: half a case");
        row("10,,1\n4,,0\n", "line 1: half a case");
        row("10 11\nl0 11\n", "line 2: \"l0 11\" is not a case");
        row("a,b\n10,11\n", "line 1: \"a,b\" is not a case");
        row("10 11\r\n\r\n37 1\r\n", "line 3: max must be from 1 to 36, not 37");
        row("4 1000000001", "line 1: total must be from -1,000,000,000 to 1,000,000,000");
        row("4 99999999999999999999",
            "line 1: total must be from -1,000,000,000 to 1,000,000,000, not \"9999");
        row("4 6.0000000000000000001", "line 1: total must be a whole number");
        row("4;6,5\n", "line 1: total must be a whole number, not \"6,5\"");
        row("max;total\n4;1.000\n", "line 2: \"1.000\" could be 1000 or have decimals");
        row("max,total\n4,6,5\n", "line 2: \"5\" is past the last");
        row("id,max,total\n1,4,6\n10 11\n", "line 3: half a case");
        row("max,total,target\n4,6,7\n", "line 1: the columns \"total\" and \"target\"");
        row("max,total,note\n4,6,\"a\n5,50,b\n", "line 2: a quote is opened");
        row("max,total,note\n4,6,\"a\n5,50,\"b\n", "line 2: a quote is opened");
        row("10,11\nmax,total\n4,6\n", "line 2: \"max,total\" is not a case");
        row("max = 10\nmax = 4, total = 6\n", "line 1: half a case");
        row("max = ten, total = 11\n", "line 1: max must be a whole number");
        row("max = 4, total = 6\nmxa = 10, totl = 11\n", "line 2: these numbers are not named");
        row("Input: 4 6\nInput: ten\nOutput: 1\n", "line 2: there is no max and total");
        row("canIWin(4, 6)\ncanIWin(10)\n", "line 2: half a case");
        row("canIWin(4, 6)\ncanIWin(l0, 11)\n", "line 2: max must be a whole number");
        row("canIWin(4, 2 * 3)\n", "line 1: total must be a whole number, not \"2 * 3\"");
        row("canIWin(4, 6)\ncanIWni(10, 11)\n", "line 2: cannot tell");
        row("[[4, 6],\n7, [5, 50]]", "line 2: half a case");
        row("[[4, 6],\n[5, 50]", "line 1: \"[\" is never closed");
        row("[[4, 6],\n[5, 50}]", "line 2: \"}\" does not close");
        row("[[4, 6],\n[null, null]]", "line 2: max must be a whole number");
        row("Input: 10 11\nl0 11\n", "line 2: \"l0 11\" is under an Input label");
        row("Input: 1 1\nNote: easy\n4 6o\n5 50", "line 3: total must be a whole number");
        row("note,max,total\n# hard,10,11\n,4,6\n", "line 2: this could be a comment or a case");
        row("max,total\n4,6\n-,-\n", "line 3: max must be a whole number");
        row("#DIV/0!,11\n4,6\n", "line 1: max must be a whole number, not \"#DIV/0!\"");
        row("10\t#N/A\n4\t#N/A\n", "line 1: total must be a whole number");
        row(",1\n4,6\n", "line 1: half a case");
        row("4,6,1\n,11,0\n", "line 2: half a case");
        row("[10, 11, 4, 6]", "line 1: more numbers");
        row("[[4, 6],\n{\"max\": 10}]", "line 2: half a case");
        row("[[4, 6],\n{\"a\": 10, \"b\": 11}]", "line 2: this object has no keys");
        row(R"({"max": 4, "max": 5, "total": 6})", "line 1: half a case");
        row(R"({"max": [4, 5], "total": [6]})", "line 1: half a case");
        row(R"({"weeks": [3, 4], "cases": [[4, 6]]})", "line 1: cannot tell");
        row("PK\x03\x04", "this is a workbook");
    }
    void namesTheLineAndTheCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, start);
        QVERIFY2(read(text).startsWith(start), qPrintable(read(text)));
    }

    void readsAnswers() {
        for (const char* text :
             {"max,total,answer\n10,11,FALSE\n4,6,1.0\n", "10,11,0\n4,6,True\n",
              "outcome;total;max\nloss;11;10\nwin;6;4\n", "(10, 11, False), [[4, 6], 1]",
              "max,total,expected,answer\n10,11,1,0\n4,6,0,1\n",
              R"([{"answer": false, "max": 10, "total": 11}, {"input": [4, 6], "output": true}])",
              "Input: max = 10, total = 11\nOutput: false\nInput: 4 6\nOutput:\ntrue\n"})
            QCOMPARE(read(text, AnswerNeed::Required), "10 11=0, 4 6=1");
        QCOMPARE(read("1 1 1", AnswerNeed::Required), "1 1=1");
        QVERIFY(
            read("4,6,1\n10,11\n", AnswerNeed::Required).startsWith("line 2: this case has no"));
        QVERIFY(read("4,6,2\n", AnswerNeed::Required).startsWith("line 1: the answer must be"));
        QVERIFY(read("max,total\n4,6\n", AnswerNeed::Required).startsWith("line 1: no column"));
    }

    void refusesWhatIsPastALimit() {
        QCOMPARE(read(QByteArray(100'000, '[')), "line 1: brackets can be nested at most 100 deep");
        QCOMPARE(read("1000001\n4 6\n"), "line 1: a file holds at most 1,000,000 cases");
        QCOMPARE(read(QByteArray(qsizetype{limits::caseFileBytes} + 1, ' ')),
                 "a file of cases can be at most 64 MiB");
    }

    void randomListsComeBackWholeOrNameTheTypo() {
        struct Form {
            const char* head;
            const char* row;
            const char* tail;
        };
        std::mt19937 random(8);
        for (const Form& form :
             {Form{"", "%1 %2\n", ""}, Form{"", "%1\n%2\n", ""}, Form{"total;max\n", "%2;%1\n", ""},
              Form{"", "Input: max = %1, total = %2\n", ""},
              Form{"", "assert canIWin(%1, %2)\n", ""}, Form{"[\n", "[%1, %2],\n", "]"},
              Form{"", "{\"total\": %2, \"max\": %1}\n", ""}}) {
            for (int round = 0; round < 20; ++round) {
                QString text = form.head;
                std::vector<Cell> cells(1 + random() % 12);
                for (Cell& cell : cells) {
                    cell = {static_cast<int>(1 + random() % 36),
                            static_cast<int>(random() % 999) - 99};
                    text += QString(form.row).arg(cell.max).arg(cell.total);
                }
                text += form.tail;
                QVERIFY2(cellsOf(readCaseFile(text.toUtf8()).cases) == cells, qPrintable(text));

                auto at = static_cast<qsizetype>(random() % static_cast<std::size_t>(text.size()));
                while (!text[at].isDigit())
                    at = (at + 1) % text.size();
                const QString error = read(text.replace(at, 1, 'o').toUtf8());
                QVERIFY2(error.startsWith(QString("line %1:").arg(text.left(at).count('\n') + 1)),
                         qPrintable(text + error));
            }
        }
    }
};

CANIWIN_TEST(CaseReaderTest)

} // namespace caniwin

#include "case_reader_test.moc"
