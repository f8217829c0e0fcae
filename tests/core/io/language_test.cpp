#include "core/analysis/query/finding.h"
#include "core/io/language.h"
#include "core/io/parse.h"
#include "core/io/text.h"
#include "core/solver/solve.h"
#include "tests/support/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace caniwin {

class LanguageTest : public QObject {
    Q_OBJECT

    /// Knows one plural, and shows which form was asked for.
    class Stub : public QTranslator {
    public:
        QString translate(const char* /*context*/, const char* source, const char* /*note*/,
                          int count) const override {
            return source == QLatin1String("%n picks") ? QString("%n Züge/%1").arg(count % 10)
                                                       : QString();
        }
    };

    /// The messages whose translations would lose or invent a value. A form may spell out its
    /// count.
    static QStringList mismatchesIn(const QByteArray& catalogue) {
        const auto placeholdersOf = [](const QString& text) {
            static const QRegularExpression placeholder("%[1-9n]");
            std::set<QString> found;
            for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
                found.insert(match.captured());
            return found;
        };
        QStringList sources;
        for (const test::CatalogueEntry& entry : test::entriesOfCatalogue(catalogue))
            for (qsizetype form = 0; form < entry.translations.size(); ++form) {
                const QString& text = entry.translations[form];
                const bool maySpellOut =
                    entry.source.contains("%n") && form + 1 < entry.translations.size();
                if (!text.isEmpty() && placeholdersOf(maySpellOut ? text + "%n" : text) !=
                                           placeholdersOf(entry.source))
                    sources << entry.source;
            }
        return sources;
    }

    static QString picks(std::int64_t count) {
        return translate("Test", "%n picks", "%n pick", count);
    }

private slots:
    void cleanup() { chooseLanguage("en"); }

    void englishNeedsNoSetUpAndIgnoresTheLocale() {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(picks(1), "1 pick");
        QCOMPARE(picks(0), "0 picks");
        QCOMPARE(picks(1'200), "1,200 picks");
        QCOMPARE(listed(std::array{1, 2, 5}, Conjunction::Or), "1, 2 or 5");
        QCOMPARE(paragraph({"One.", "", "Two."}), "One. Two.");
    }

    void theLanguageChoosesTheFormAndGroupsTheNumber() {
        useCatalogue(std::make_unique<Stub>(), QLocale::German);
        QCOMPARE(picks(1'200), "1.200 Züge/0");
        QCOMPARE(picks(5'000'000'003), "5.000.000.003 Züge/3");
        QCOMPARE(translate("Test", "Not translated"), "Not translated");
    }

    void aLanguageThatIsNotBuiltInIsRefused() {
        QVERIFY(test::errorFrom([] { chooseLanguage("xx"); }).contains("must be one of en"));
    }

    void translationsKeepTheirPlaceholders() {
        QCOMPARE(
            mismatchesIn(
                "<TS><message><source>%1 of %2</source><translation>%2: %1</translation></message>"
                "<message><source>%1</source><translation>%2</translation></message>"
                "<message numerus='yes'><source>%n "
                "picks</source><translation><numerusform>one</numerusform>"
                "<numerusform>many</numerusform></translation></message></TS>"),
            (QStringList{"%1", "%n picks"}));
        const QFileInfoList files =
            QDir(test::sourcePath("resources/translations")).entryInfoList({"*.ts"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QCOMPARE(mismatchesIn(test::contentsOf(file.filePath())), QStringList());
    }

    void chineseHasEveryMessage() {
        for (const test::CatalogueEntry& entry : test::entriesOfCatalogue(
                 test::contentsOf(test::sourcePath("resources/translations/caniwin_zh_CN.ts"))))
            QVERIFY2(!entry.translations.value(0).isEmpty(), qPrintable(entry.source));
        chooseLanguage("zh_CN");
        QCOMPARE(paragraph({sentence("一"), sentence("二")}), "一。二。");
        QCOMPARE(listed(std::array{1, 2, 5}), "1、2 和 5");
    }

    void fullWidthTypingIsReadAsAscii() {
        GameMap map({}, {{1, 6}, {0, 21}});
        solveMap(map, Layer::Outcome);
        const Finding plain = findGames("total % (max + 1) == 0 and max >= 3 and max < 6", map);
        const Finding wide =
            findGames("ｔｏｔａｌ％（max＋１）＝＝０　and max》=３ and max＜６", map);
        QVERIFY(plain.secondWins > 0);
        QVERIFY(plain.firstWins > 0);
        QCOMPARE(std::pair(wide.firstWins, wide.secondWins),
                 std::pair(plain.firstWins, plain.secondWins));
        QVERIFY(test::errorFrom([&] {
                    findGames("max＝３", map);
                }).startsWith("\"＝\" at character 4"));
        QCOMPARE(parseNumbers("３，８、１０", "picks"), (Picks{3, 8, 10}));
        QVERIFY(parsePool("２，３", {}) == Pool::of({2, 3}));
        QCOMPARE(parseCells("４：６；５：７", "cells", map.range()),
                 (std::set<Cell>{{4, 6}, {5, 7}}));
    }

    void noMessageDodgesItsPlural() {
        for (const test::CatalogueEntry& entry : test::entriesOfCatalogue(
                 test::contentsOf(test::sourcePath("resources/translations/caniwin_en.ts")))) {
            QVERIFY2(!entry.source.contains("(s)"), qPrintable(entry.source));
            QVERIFY2((!entry.source.contains("%n") || !entry.note.isEmpty()),
                     qPrintable(entry.source));
        }
    }
};
CANIWIN_TEST(LanguageTest)

} // namespace caniwin

#include "language_test.moc"
