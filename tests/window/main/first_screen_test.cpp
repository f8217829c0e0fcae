#include "core/analysis/explain/wording.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/export/export_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>

namespace caniwin {

class FirstScreenTest : public QObject {
    Q_OBJECT

    static int controlsInSight(const QWidget& window) {
        int count = 0;
        for (const QWidget* each : window.findChildren<QWidget*>()) {
            if (!each->isVisible() || each->width() == 0)
                continue;
            if (const auto* tabs = qobject_cast<const QTabBar*>(each))
                count += tabs->count();
            for (const char* kind :
                 {"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QListView"})
                count += each->inherits(kind) ? 1 : 0;
        }
        return count;
    }

    static void playBest(test::OpenWindow& window) {
        for (window.waitForHuman(); window.game().isOpen(); window.waitForHuman()) {
            test::settle(window.document());
            window.trigger("playBest");
        }
    }

private slots:
    void init() { QSettings().clear(); }

    void aNewcomerSeesTheRulesAndWinsAndGoesOn() {
        test::OpenWindow window;
        recallGame(window.lessons().file());
        test::settle(window.document());
        test::drainEvents();
        QVERIFY(!window.isWindowModified());
        QVERIFY2(controlsInSight(window) <= 25, qPrintable(concat(controlsInSight(window))));
        const Rules first = window.game().rules();
        QVERIFY(test::child(window, "boardWords").isVisible());
        QCOMPARE(window.label("boardWords"), rulesLine(first));

        window.clickTile(6);
        window.waitForHuman();
        QVERIFY(window.label("boardWords").contains("Taking 6 threw the win away"));
        test::click(window, "nextStep");
        QVERIFY(window.game().picks().empty());
        playBest(window);
        QVERIFY(window.label("boardWords").startsWith("First player brought"));
        test::click(window, "nextStep");
        QVERIFY(window.game().rules().total() > first.total());
    }

    void aGameThatCannotBeWonOffersTheOtherSide() {
        test::OpenWindow window;
        window.start(Rules::ordinary(10, 11));
        playBest(window);
        QVERIFY(window.label("boardWords").contains("cannot win this game"));
        QVERIFY(test::child(window, "otherStep").isVisible());
        test::click(window, "nextStep");
        playBest(window);
        QCOMPARE(window.game().seats().of(opponentOf(window.game().position().toMove())),
                 Seat::Human);
    }

    void controlsInUseAreShown() {
        test::OpenWindow window;
        for (const char* name : {"mapMaxTo", "treeMasks"})
            QVERIFY2(!test::child(window, name).isVisible(), name);
        window.document().map().setRange({{1, 9}, {0, 30}});
        window.document().setTree({{}, TreeForm::Every, {}, true});
        test::waitUntil([&] { return test::child(window, "treeMasks").isVisible(); });
        test::click(window, "mapMore");
        QVERIFY(test::child(window, "mapMaxTo").isVisible());
    }

    void theOfferStaysUntilItIsDismissed() {
        QVERIFY(test::child(test::OpenWindow(), "studyOffer").isVisible());
        QVERIFY(test::child(test::OpenWindow(), "studyOffer").isVisible());
        test::click(test::OpenWindow(), "dismissOffer");
        const test::OpenWindow window;
        QVERIFY(!test::child(window, "studyOffer").isVisible());
    }

    void aChallengeShowsNoMapAndEndsWithASummary() {
        test::OpenWindow window;
        window.trigger("challenge");
        test::waitUntil([&] { return window.label("challengeOffer").startsWith("Max"); });
        for (const char* name : {"mapCanvas", "treeReveal"})
            QVERIFY2(!test::child(window, name).isVisible(), name);
        test::click(window, "declineOffer");
        test::click(window, "stopChallenge");
        test::drainEvents();
        QVERIFY(test::child(window, "mapCanvas").isVisible());
        QVERIFY(test::child(window, "challengeWords").isVisible());
        QVERIFY(window.label("challengeWords").contains("of 1 game rightly"));
        test::click(window, "closeSummary");
        QVERIFY(!test::child(window, "challengeBanner").isVisible());
    }

    void acrossTheSlackEveryGameInTheFieldsIsDrawn() {
        test::OpenWindow window;
        MapDocument& map = window.document().map();
        for (const MapRange range :
             {MapRange{{1, 20}, {0, 80}}, {{5, 12}, {30, 40}}, {{9, 9}, {20, 45}}}) {
            map.setProjection(Across::Total, Rows::All);
            map.setRange(range);
            map.setProjection(Across::Slack, Rows::All);
            const int last = test::child<QSpinBox>(window, "mapTotalTo").value();
            for (int max = range.maxes.first; max <= range.maxes.last; ++max)
                for (int slack = test::child<QSpinBox>(window, "mapTotalFrom").value();
                     slack <= std::min(last, sumUpTo(max)); ++slack)
                    QVERIFY(map.values().range().contains({max, sumUpTo(max) - slack}));
        }
    }

    void anAxisTitleGoesWithItsAxis() {
        test::OpenWindow window;
        window.document().setFigureWords({{"target", "size"}});
        window.trigger("askMap");
        test::child<QComboBox>(window, "mapAcross").setCurrentIndex(1);
        QVERIFY(window.document().style().notation == (Notation{{}, "size"}));
    }

    void aFiguresWordsAreAnEditOfTheSlide() {
        test::OpenWindow window;
        window.trigger("export");
        auto& dialog = test::child<ExportDialog>(window, "exportDialog");
        test::child<QLineEdit>(dialog, "exportTitle").setText("Week 3");
        test::child<QLineEdit>(dialog, "exportFirst").setText("Alice");
        dialog.reject();
        DeckDocument& slides = window.lessons().file().slides();
        const FigureWords words{{.players = {"Alice", ""}}, "Week 3"};
        QVERIFY(parseDeck(deckJson(slides.deck())).slides.front().figure == words);
        QVERIFY(window.isWindowModified());
        slides.history().undo();
        QVERIFY(window.document().figureWords() == FigureWords());
        QVERIFY(window.document().style().notation == Notation());
    }
};

CANIWIN_TEST(FirstScreenTest)

} // namespace caniwin

#include "first_screen_test.moc"
