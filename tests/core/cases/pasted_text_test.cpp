#include "core/cases/cases.h"
#include "core/io/line_error.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace caniwin {

/// Cases amid prose, markup and other code.
class PastedTextTest : public QObject {
    Q_OBJECT

    /// "10 11=0, 4 6", then each warning after a bar; or the error.
    static QString read(const QString& text, AnswerNeed need = AnswerNeed::Optional) {
        QString result;
        const QString error = test::errorFrom([&] {
            const CaseFile file = readCaseFile(text.toUtf8(), need);
            for (const Case& each : file.cases)
                result += concat(result.isEmpty() ? "" : ", ", each.cell.max, " ", each.cell.total,
                                 each.answer ? concat("=", *each.answer ? 1 : 0) : "");
            for (const QString& warning : file.warnings)
                result += " | " + warning;
        });
        return error.isEmpty() ? result : error;
    }

    static QStringList surroundings() {
        const QString solution =
            "def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:\n"
            "    total = 0\n    memo = {0: False}\n    result = True\n"
            "    return search(0, 0) or go(1, 2) or canIWin(used, total - 1, 0, memo)\n";
        return {solution,
                "Pick from 1 to 15 (no repeats) until the sum's >= 100 :)\n",
                "464. Can I Win\n1 <= maxChoosableInteger <= 20\n",
                "Explanation: picking (1, 10) gives a total = 11, which is enough.\n",
                "a) see [the notes](notes.md), steps 1, 2 and 3]\n",
                "maxChoosableInteger, desiredTotal\nare the two arguments.\n",
                "bool can_win(int used) { int dp[2] = {0}; return can_win(0) && f(1, 2, 3); }\n",
                "bool f() { return canIWin(t, 0, new int[9]) || canIWin(0, state); }\n",
                "printf(\"Input: max = %d, total = %d\\nOutput: %d\", m, t, canIWin(m, t));\n",
                "// canIWin(7, 7)\nlog(\"canIWin(8, 8)\"); /* canIWin(9, 9) */\n",
                "Input:\n- maxChoosableInteger: a number from 1 to 20\nOutput: a boolean\n",
                "Input: nums = [1, 5, 2], k = 3\nOutput: false\n",
                "Input: s = \"++--\"\nOutput: true\n",
                "<script>var a = [[1, 2], {max: 3, total: 4}];</script><p>1 &lt; 2</p>\n"};
    }

private slots:
    void saysWhatItPassedOver() {
        const QString example = "# Input: max = 10, total = 11\n# Output: false\n";
        const QString skipped = "10 11=0 | line 4 has numbers that are no case; they were skipped";
        QCOMPARE(read(example + "play = Solution().canIWin\nplay(4, 6)\n"), skipped);
        QCOMPARE(read(example + "play = Solution().canIWin\nplay(4, total)\n"), skipped);
        QVERIFY(read("int main() {\ncanIWin(4, 6);\ncanIWin(a, b);\n}")
                    .startsWith("4 6 | line 3 calls"));
        QCOMPARE(read(example + "Example 2:\nmaxChoosableInteger = 4\n"), skipped);
        QCOMPARE(read(example + "a, b = 4, 6\ncanIWin(a, b)\n"),
                 "10 11=0 | line 4 calls the function with names, not numbers; it was skipped");
        for (const char* body :
             {"int a = 4, b = 6;", "int a = 4; int b = 6;", "int a, b; cin >> a >> b;"})
            QCOMPARE(read(QString("int main() {\n%1\ncout << canIWin(a, b);\n}\n").arg(body)),
                     "line 3: this call has names in place of numbers, and code is not run: write "
                     "the max and the total in it");
        QCOMPARE(read("for m, t in [(4, 6)]:\n    print(canIWin(m, t))\n"), "4 6");
    }
    void readsExamplesWhereverTheyStand_data() {
        QTest::addColumn<QString>("form");
        const auto row = [](const char* name, const QString& form) { QTest::newRow(name) << form; };
        row("HTML", "<pre>\n<strong>Input:</strong> max = %1, total = %2\n<b>Output:</b> %3</pre>");
        row("HTML on one line", "<p><b>Input</b>:&nbsp;<span class=\"io\">max &#x3D; %1, total "
                                "&#x3D; %2</span><br/><b>Output</b>: <code>%3</code></p>");
        row("Markdown list", "- **Input:** `max = %1, total = %2`\n- **Output:** `%3`\n");
        row("Markdown headings", "### Input\n```text\n%1 %2\n```\n### Output\n```\n%3\n```\n");
        row("quotation", "> Input: max = %1, total = %2  \n> Output: %3.\n");
        row("block comment",
            "/*\n * Input:\n * max = %1\n * total = %2\n *\n * Output:\n * %3\n */\n");
        row("line comments",
            "/// Input:\n/// max = %1\n///\n/// total = %2\n/// Output:\n/// %3\n");
        row("one comment", "# Example 1: Input: %1, %2 Output: %3 Explanation: 1 is enough\n");
        row("docstring", "'''\nInput: [%1, %2]\nOutput: %3\n'''\n");
        row("Chinese", "// 输入：max = %1, total = %2\n// 输出：%3\n// 解释：1 到 10\n");
        row("JSON fields", R"({"input": "max = %1, total = %2", "id": 7, "output": "%3"})");
        row("JSON lines of input", "{\"input\": \"%1\\n%2\\n\", \"output\": \"%3\\n\"}");
        row("a page in JSON", "{\"page\": \"\\u003cb\\u003eInput:\\u003c/b\\u003e max = %1, total "
                              "= %2\\n<b class=\\\"x\\\">Output:<\\/b> %3\\n\"}");
        row("fields in a program", "{sampleInput: 'max = %1, total = %2',\nsampleOutput: '%3'},");
    }
    void readsExamplesWhereverTheyStand() {
        QFETCH(const QString, form);
        const QString first = form.arg("10", "11", "false");
        const QString second = form.arg("4", "-6", "True");
        QCOMPARE(read(first + second, AnswerNeed::Required), "10 11=0, 4 -6=1");
        for (const QString& around : surroundings())
            QCOMPARE(read(around + first + '\n' + around + second + '\n' + around),
                     "10 11=0, 4 -6=1");
        const QString error = read(first + form.arg("4", "6o", "true"));
        QVERIFY2(error.startsWith("line "), qPrintable(error));
    }

    void surroundingsChangeNoCase() {
        std::mt19937 random(11);
        const QStringList around = surroundings();
        const QStringList forms{"assert s.canIWin(%1, %2)\n", " * Input: max = %1, total = %2\n",
                                "<code><span>can_i_win</span>(<i>%1</i>, %2)</code>\n"};
        const auto anyOf = [&](const QStringList& list) {
            return list[static_cast<int>(random() % 999) % list.size()];
        };
        for (int round = 0; round < 30; ++round) {
            QString text;
            std::vector<Case> cases;
            for (int count = 0; count < 4; ++count) {
                text += anyOf(around) + "\n\n";
                const Cell cell{static_cast<int>(1 + random() % 20),
                                static_cast<int>(random() % 300)};
                cases.push_back({cell, static_cast<int>(text.count('\n')) + 1, std::nullopt});
                text += anyOf(forms).arg(cell.max).arg(cell.total) + "That is all.\n\n";
            }
            QVERIFY2(readCaseFile(text.toUtf8()).cases == cases, qPrintable(text + read(text)));
        }
    }

    void anExampleHidesNothingAfterIt() {
        for (const char* text : {R"([{"input": "10 11"}, {"input": [4, 6]}])",
                                 "log('Input: 10 11'); canIWin(4, 6); log('');",
                                 "/* Input: 10 11\n */ canIWin(4, 6)", "Input\n10,11\n4,6,hard\n"})
            QCOMPARE(read(text).section(" |", 0, 0), "10 11, 4 6");
    }

    void aTotalInASentenceJoinsNoLaterMax() {
        QCOMPARE(read("Input: 10 11\nExplanation: it gets a total = 11\nmax = 4\ntotal = 6"),
                 "10 11, 4 6");
        QCOMPARE(read("Input: 10 11\nNow try total = 6 and max = 4."), "10 11, 4 6");
    }

    void nothingUnclosedStopsAPage() {
        for (const QString& around :
             {QString("see src/*.cpp\n"), QString("sad :(\n").repeated(250)})
            QCOMPARE(read(around + "Input: 10 11\n" + around + "assertEquals(true, canIWin(4, 6))"),
                     "10 11, 4 6=1");
        QCOMPARE(read("Input: 4 6\nsad :(\n5 50\n"),
                 "4 6 | line 3 has numbers that are no case; they were skipped");
        QCOMPARE(read("Input: 4 6\nOutput: 1\n("), "4 6=1");
        QCOMPARE(read("[4, 6]\n/* [5, 50]"), "line 2: a comment is opened and never closed");
    }

    void skipsTheExamplesOfAnotherProblem() {
        for (const QString other : {"n = 5", "a = 1, b = 2", "n = 4, target = 3", "\nn: 5"})
            QCOMPARE(read("Input: " + other + "\nOutput: false\nInput: 4 6\nOutput: true"),
                     "4 6=1 | line 1 has numbers that are no case; they were skipped");
        QCOMPARE(read("Input: [1, 5, 2]\nOutput: false\nInput: 4 6\nOutput: true"), "4 6=1");
        for (const QString typo : {"mxa = 10, desiredTotal = 11", "max = 10, totl = 11", "10"})
            QVERIFY2(read("Input: 4 6\nInput: " + typo).startsWith("line 2: "), qPrintable(typo));
        QVERIFY(read("Input: n = 5\nOutput: 8").startsWith("line 1: "));
    }

    void anObjectWithAMaxAndATotalIsOneCase() {
        const QString objects = QString("[{'input': %1, 'max': 10, 'total': 11, 'output': false},"
                                        "{'total': 6, 'by': {'a': '}'}, 'max': 4, 'input': %1}]")
                                    .replace('\'', '"');
        for (const QString input : {"7", "\"7\"", "\"10 11\"", "\"Input: max = 10, total = 11\""}) {
            QCOMPARE(read(objects.arg(input)), "10 11=0, 4 6");
            QCOMPARE(read("{input: " + input + ", max: 4, total: 6}"), "4 6");
        }
        QCOMPARE(read(R"([{"input": "10 11"}, {"input": 2, "max": 4, "total": 6}])"), "10 11, 4 6");
    }

    void keepsDoubtsAboutTheGameItself() {
        for (const char* line : {"canIwon(10, 11)", "can_i_wn(10, 11)", "canIWin(10, 11", "37 1",
                                 "canIWin(10, 11, 12)", "canIWin(max=10)", "// Input: max = 10"}) {
            try {
                readCaseFile(QByteArray("canIWin(4, 6)\n") + line);
                QFAIL(line);
            } catch (const FaultyLine& fault) {
                QCOMPARE(fault.line, 2);
            }
        }
    }

    void namesTheLinesTakenOnTrust() {
        QCOMPARE(
            read("int[][] steps = {{1, 0}, {2, 1}};\nassertTrue(s.canIWin(4, 6));"),
            "1 0, 2 1, 4 6 | line 1 does not name the game; its numbers were taken as cases on "
            "trust");
        QVERIFY(read("5 5\nInput: 4 6\nOutput: 1\n[3, 3]").contains("| lines 1 and 4 do not"));
        QVERIFY(read("max = 4, total = 6\n" + QString("5 5\n").repeated(9))
                    .contains("| 9 lines from 2 to 10 do not"));
        QCOMPARE(read("canIWin(4, 6)\nall = [(10, 1o)]"),
                 "4 6 | line 2 has numbers that are no case; they were skipped");
        QCOMPARE(read("10 11\n[4, 6]"), "10 11, 4 6");
    }

    void takesNoAnswerThatMayBeSomethingElse() {
        for (const char* text :
             {"assert.False(t, canIWin(4, 6))", "require.True(t, canIWin(4, 6))",
              "check(t, canIWin(4, 6))", "assertNotEqual(canIWin(4, 6), True)",
              "EXPECT_NE(true, canIWin(4, 6))", "assertFalse(canIWin(4, 6), \"yes\")",
              R"([{"output": true, "input": "4 6"}, {"output": false, "input": "10 11"}])"})
            QVERIFY2(read(text, AnswerNeed::Required).startsWith("line 1: this case has no answer"),
                     text);
        QCOMPARE(read("assertEquals(true, canIWin(4, 6))"), "4 6=1");
    }

    void keepsListsThatOnlyLookLikePages() {
        QCOMPARE(read("max,total,note\n10,11,\"Input: 5 5, or canIWin(6, 6)\"\n"), "10 11");
        QCOMPARE(read("# Input: pairs for canIWin(1, 2)\n10\n11\n"), "10 11");
        QCOMPARE(read("Input\n10 11\n# 5 50\n4 6\n"), "10 11, 4 6");
        QVERIFY(
            read("Input: {max: 10, total: 11}\nOutput: false\n4 6").startsWith("10 11=0, 4 6 |"));
        QCOMPARE(read("Case 1:\n10 11\nCase 2: 4 6\n"), "10 11, 4 6");
        QCOMPARE(read("max = 10, total = 11\nOutput: false\nExplanation: a total = 11\n"),
                 "10 11=0");
    }
};

CANIWIN_TEST(PastedTextTest)

} // namespace caniwin

#include "pasted_text_test.moc"
