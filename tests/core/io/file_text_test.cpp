#include "core/cases/cases.h"
#include "core/grade/report_file.h"
#include "core/io/file_kind.h"
#include "core/io/file_text.h"
#include "core/io/files.h"
#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

namespace caniwin {

class FileTextTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) {
        return readFile(test::dataPath("pasted/" + name), 1 << 20, "a sample");
    }

private slots:
    void readsUnicodeWithOrWithoutAMark() {
        using enum QStringConverter::Encoding;
        const QString lesson = R"({"format": "caniwin-lesson", "notes": "café 🎲"})";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            for (const QString& mark : {QString(), QString(QChar::ByteOrderMark)}) {
                const QByteArray bytes = QStringEncoder(encoding)(mark + lesson);
                QCOMPARE(textOfFile(bytes, BadBytes::Refuse), lesson);
                QCOMPARE(kindOfFile(bytes), FileKind::Lesson);
            }
        }
        QCOMPARE(textOfFile({}, BadBytes::Refuse), "");
    }

    void aBadByteSpoilsOnlyItself() {
        QCOMPARE(textOfFile("é \xE9 é\xE9", BadBytes::Replace), "é \uFFFD é\uFFFD");
        QVERIFY(cellsOf(readCaseFile(sample("one-stray-byte.py")).cases) ==
                std::vector<Cell>({{10, 11}, {4, 6}}));
    }

    // In the next two, ~ stands for the dash of Windows-1252, and _ for its hard space.
    void refusesABadByteThatMayBeASign() {
        for (QByteArray text : {"4 6\n10 ~5", "4,6\n10,~5", "10\n~5", "4 6\n10_5", "4 6\n10,_5",
                                "max;total\n10;~5", "[[4, 6],\n[10, ~5]]",
                                "canIWin(4, 6)\ncanIWin(10, ~5)", "Input: max = 10,\ntotal = ~5"}) {
            const QString error = test::errorFrom(
                [&] { readCaseFile(text.replace('~', '\x96').replace('_', '\xA0')); });
            QVERIFY2(error.startsWith("line 2: "), qPrintable(text + error));
            QVERIFY2(error.endsWith("save the file as UTF-8"), qPrintable(text + error));
        }
    }

    void takesOtherBadBytesForSpaces() {
        for (QByteArray text : {"10_ 11", "\uFEFF10 _ 11", "10~ 11", "_ 10 __ 11_",
                                "max_= 10,_total_= 11", "# ~1\n10 11", "10;11;~1",
                                "note,max,total\n~1,10,11", "Input: 10 11\nFrom ~1 to 10."})
            QVERIFY2(cellsOf(readCaseFile(text.replace('~', '\x96').replace('_', '\xA0')).cases) ==
                         std::vector<Cell>({{10, 11}}),
                     text);
    }

    void namesTheLineOfABadByteInALesson() {
        QCOMPARE(test::errorFrom([] { parseDeck("{\"title\": \"\uFFFD\",\n\"a\": \"\xE9\"}"); }),
                 "line 2: a character is in an unknown encoding; save the file as UTF-8");
    }

    void refusesTextThatIsCutOff() {
        const QByteArray whole = QStringEncoder(QStringConverter::Utf16LE)(u"10 11\n4 60");
        QCOMPARE(test::errorFrom([&] { readCaseFile(whole.chopped(1)); }),
                 "line 2: the text stops in the middle of a character");
        QCOMPARE(kindOfFile(whole.chopped(1)), FileKind::Cases);
    }

    void tellsTheKindOfAFile() {
        QCOMPARE(kindOfFile(sample("report-utf16.json")), FileKind::GradeReport);
        QVERIFY(!parseReport(sample("report-utf16.json")).wrongCells().empty());
        for (const char* text : {"", "# \"format\": \"caniwin-lesson\"\n4 6\n",
                                 R"({"max": 4, "total": 6, "from": "caniwin-grade-report"})"})
            QCOMPARE(kindOfFile(text), FileKind::Cases);
    }
};

CANIWIN_TEST(FileTextTest)

} // namespace caniwin

#include "file_text_test.moc"
