#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/window/rules_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace caniwin {

class PlayingTest : public QObject {
    Q_OBJECT

    static constexpr Seats humans{Seat::Human, Seat::Human};

private slots:
    void aClickedCellIsPlayedToItsEndAndReviewed() {
        test::OpenWindow window;
        window.clickCell({5, 12});
        QVERIFY(window.game().rules() == Rules::ordinary(5, 12));
        QCOMPARE(test::child<QSpinBox>(window, "totalField").value(), 12);
        while (window.game().isOpen()) {
            window.clickTile(window.game().rules().legalPicks(window.game().position()).front());
            window.waitForHuman();
        }
        QCOMPARE(window.game().picks().size(), 4U);
        QVERIFY(
            test::child(window, "board").accessibleDescription().contains("Second player has won"));

        test::click(window, "reviewButton");
        QCOMPARE(window.label("reviewHeading"), "Pick #1 threw the win away");
        QCOMPARE(window.label("reviewDetails"), "First player took 1. Only 3 would have kept it.");
        test::click(window, "tryAgain");
        QVERIFY(window.game().picks().empty());
        while (window.game().isOpen()) {
            test::click(window, "playBestButton");
            window.waitForHuman();
        }
        QCOMPARE(window.game().picks().front(), 3);
        QCOMPARE(window.label("reviewHeading"), "No pick threw a win away");
    }

    void numbersAreTypedEvenFromTheMap() {
        test::OpenWindow window;
        window.start(Rules::ordinary(15, 100), humans);
        window.type("12");
        window.type("7");
        window.type("12"); // Taken: this must not become a 1 or a 2.
        QVERIFY(window.label("statusWords").contains("already taken"));
        window.press(Qt::Key_F6);
        window.type("1");
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Space);
        QCOMPARE(window.game().picks(), (Picks{12, 7, 1, 2}));
    }

    void aTypedGameIsFollowedByTypedPicks() {
        test::OpenWindow window;
        window.game().setSeats(humans);
        auto& total = test::child<QSpinBox>(window, "totalField");
        total.setFocus();
        total.selectAll();
        window.type("22");
        window.press(Qt::Key_Return);
        window.type("8");
        QVERIFY(window.game().rules() == Rules::ordinary(10, 22));
        QCOMPARE(window.game().picks(), Picks{8});
    }

    void undoAndRedoGoToTheHumansTurn() {
        test::OpenWindow window;
        window.start(Rules::ordinary(10, 33));
        window.clickTile(4);
        window.waitForHuman();
        const Picks round = window.game().picks();
        window.computer().setPause(std::chrono::hours(1));
        window.clickTile(window.game().rules().legalPicks(window.game().position()).front());
        QVERIFY(window.game().isComputersTurn());
        test::click(window, "undoButton");
        QCOMPARE(window.game().picks(), round);
        test::click(window, "undoButton");
        QVERIFY(window.game().picks().empty());
        test::click(window, "redoButton");
        QCOMPARE(window.game().picks(), round);

        auto& list = test::child<QListWidget>(window, "pickList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(1)).center());
        QCOMPARE(window.game().picks(), Picks{4});
        QVERIFY(window.game().isPaused());
        QCOMPARE(window.game().line().size(), 3U);
    }

    void aSideChangesHandsMidGame() {
        test::OpenWindow window;
        window.start(Rules::ordinary(10, 11), humans);
        window.clickTile(3);
        QTest::keyClick(&test::child<QComboBox>(window, "secondSeat"), Qt::Key_Down);
        window.waitForHuman();
        QCOMPARE(window.game().picks(), (Picks{3, 8}));
        window.press(QKeySequence("Ctrl+R"));
        window.press(QKeySequence("Ctrl+T"));
        window.waitForHuman();
        QCOMPARE(window.game().picks(), Picks{1});
        QVERIFY(!window.game().canUndo());
    }

    void computersPlayEachOtherAndCanBePaused() {
        test::OpenWindow window;
        window.game().setSeats({Seat::Perfect, Seat::Perfect});
        test::click(window, "pauseButton");
        test::drainEvents();
        QVERIFY(window.game().picks().empty());
        test::click(window, "pauseButton");
        window.waitForHuman();
        QCOMPARE(window.game().picks(), window.game().solution()->bestLine({}));
    }

    void aSeedRepeatsTheRandomLevels() {
        const auto playWith = [](std::uint64_t seed) {
            Document document;
            ComputerPlayer computer(document, seed);
            computer.setPause(std::chrono::milliseconds(0));
            document.game().setSeats({Seat::Random, Seat::Lookahead});
            test::waitUntil([&] { return !document.game().isOpen(); });
            return document.game().picks();
        };
        QCOMPARE(playWith(7), playWith(7));
        QVERIFY(playWith(7) != playWith(8));
    }

    void settledGamesAreExplainedNotPlayed() {
        test::OpenWindow window;
        window.trigger("whyTab");
        for (const auto& [total, words] :
             {std::pair(0, "before anyone picks"), {50, "make only 15"}}) {
            window.start(Rules::ordinary(5, total));
            window.clickTile(3);
            QVERIFY(window.game().picks().empty());
            QVERIFY(window.why().contains(words));
        }
    }

    void whyListsRepliesAndItsLinksPlayThem() {
        test::OpenWindow window;
        window.start(Rules::ordinary(10, 11));
        window.press(QKeySequence("Ctrl+2"));
        QVERIFY(window.why().contains("mirror strategy"));
        for (int pick = 1; pick <= 10; ++pick)
            QVERIFY(window.why().contains(QString("%1 → %2").arg(pick).arg(11 - pick)));
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Return);
        QCOMPARE(window.game().picks(), (Picks{1, 10}));

        window.start(Rules::ordinary(5, 12));
        QVERIFY(window.why().contains("Only one pick wins"));
        QVERIFY(window.why().contains("opening with 3"));
        window.start(Rules::ordinary(7, 16));
        QVERIFY(window.why().contains("The best line"));
        QVERIFY(!window.why().contains("proven"));
    }

    void aChallengeKeepsScore() {
        test::OpenWindow window;
        Challenge& challenge = window.challenge();
        window.press(QKeySequence("Ctrl+G"));
        int goodCalls = 0;
        for (int round = 1; round <= 6; ++round) {
            test::waitUntil([&] { return challenge.stage() == Challenge::Stage::Offered; });
            test::settle(window.document());
            QVERIFY(!window.document().style().answers.shows(window.game().rules(), {}));
            QVERIFY(!test::child<QAction>(window, "hint").isEnabled());
            const bool isWin = window.game().solution()->value({}).outcome == Outcome::Win;
            const bool accepts = round % 2 == 0;
            test::click(window, accepts ? "acceptOffer" : "declineOffer");
            while (accepts && window.game().isOpen()) {
                window.clickTile(*window.game().solution()->bestPick(window.game().position()));
                window.waitForHuman();
            }
            goodCalls += accepts == isWin ? 1 : 0;
            QVERIFY(window.label("challengeWords")
                        .startsWith(accepts == isWin ? "Well judged" : "Misjudged"));
            QCOMPARE(window.label("challengeWords").contains("reply"), accepts != isWin);
            QVERIFY(window.label("challengeScore")
                        .contains(QString("%1 of %2").arg(goodCalls).arg(round)));
            if (accepts)
                test::click(window, "nextOffer");
        }
        test::click(window, "stopChallenge");
        QVERIFY(!window.document().style().answers.areHidden);
    }

    void settingTheBoardEndsAChallengeUnscored() {
        test::OpenWindow window;
        window.trigger("challenge");
        test::waitUntil([&] { return window.challenge().stage() == Challenge::Stage::Offered; });
        window.game().show({1, 2});
        QCOMPARE(window.challenge().stage(), Challenge::Stage::Off);
        QCOMPARE(window.challenge().score().offers, 0);
    }

    void aHintGoesWithItsPosition() {
        test::OpenWindow window;
        window.start(Rules::ordinary(5, 12), humans);
        window.trigger("hint");
        QCOMPARE(window.label("statusWords"), "Hint: the best pick is 3.");
        window.game().show({1});
        QVERIFY(window.label("statusWords").startsWith("Click the map"));
    }

    void aRelatedGameIsChosenInTheRulesDialog() {
        test::OpenWindow window;
        window.game().setSeats(humans);
        test::click(window, "rulesButton");
        auto& dialog = test::child<RulesDialog>(window, "rulesDialog");
        test::child<QLineEdit>(dialog, "numbersField").setText("2, 3, 3");
        QVERIFY(window.label("rulesSummary").contains("listed twice"));
        test::child<QLineEdit>(dialog, "numbersField").setText("2 3 7");
        test::child<QSpinBox>(dialog, "copiesField").setValue(4);
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(window.game().rules() == Rules(Pool::of({2, 3, 7}, Copies(4)), 40));
        QCOMPARE(window.document().map().values().range().maxes.size(), 1);
        window.clickTile(7);
        window.clickTile(7);
        QCOMPARE(window.game().position().runningTotal(), 14);
    }

    void aGamePastTheBudgetIsStillPlayedAndSolvedLater() {
        test::OpenWindow window(1, {Engine::Sweep, {}, 3 << 20});
        window.start(Rules::ordinary(27, 277));
        QVERIFY(window.game().whyUnsolved().contains("needs 11 MiB"));
        while (!window.game().solution()) {
            window.clickTile(window.game().rules().legalPicks(window.game().position()).front());
            window.waitForHuman();
            test::settle(window.document());
        }
        QCOMPARE(window.game().picks().size(), 4U);
    }
};
CANIWIN_TEST(PlayingTest)

} // namespace caniwin

#include "playing_test.moc"
