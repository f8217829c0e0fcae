#include "core/analysis/play/computer.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/practice/task_canvas.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSignalSpy>

namespace caniwin {

namespace {

QRectF placeOf(const TaskCanvas& canvas, std::size_t blank) {
    const auto [picture, transform] = canvas.placed();
    return transform.mapRect(picture.blanks().at(blank));
}

class TaskWindow : public test::OpenWindow {
public:
    TaskWindow() { attempt().setPause(std::chrono::milliseconds(0)); }

    TaskArea& tasks() { return *findChild<TaskArea*>(); }
    Attempt& attempt() { return tasks().attempt(); }
    void click(const QString& name) { test::click(*this, name); }
    QString feedback() { return label("taskFeedback"); }

    void trySlide(const Slide& slide) {
        document().show(slide);
        test::waitUntil([this] { return test::child(*this, "tryTask").isEnabled(); });
        click("tryTask");
    }

    /// By mouse.
    void give(const Response& wanted) {
        const Exercise task = *attempt().task();
        auto& canvas = test::child<TaskCanvas>(*this, "taskCanvas");
        for (std::size_t blank = 0; blank < wanted.marks.size(); ++blank)
            for (int clicks = 0;
                 clicks < 2 && attempt().response().marks[blank] != wanted.marks[blank]; ++clicks)
                QTest::mouseClick(&canvas, Qt::LeftButton, {},
                                  placeOf(canvas, blank).center().toPoint());
        if (task.kind == ExerciseKind::WinningPick && test::child(*this, "board").isVisible())
            clickTile(task.choice->options[*wanted.choice].label.toInt());
        else if (wanted.choice)
            click(concat("choice-", *wanted.choice));
        if (!task.blanks.empty())
            click("checkTask");
    }

    void answerRightly() {
        if (attempt().task()->kind != ExerciseKind::Play) {
            give(Response::right(*attempt().task()));
            return;
        }
        test::settle(document());
        for (; game().isOpen(); waitForHuman())
            clickTile(perfectPick(*game().solution(), game().picks()));
    }
};

Slide sampleSlide(std::size_t index) {
    Slide slide = loadDeck(test::dataPath("lessons/tasks.caniwin")).slides.at(index);
    slide.map.range = {{1, 5}, {0, 15}};
    return slide;
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT
private slots:
    void aWrongAnswerIsShownToBeWrongAndChangesNoSlide() {
        TaskWindow window;
        QVERIFY(!test::child(window, "taskBar").isVisible());
        for (std::size_t index = 0; index < 7; ++index) {
            window.trySlide(sampleSlide(index));
            const Slide own = window.document().ownSlide();
            const Exercise task = *window.attempt().task();
            QVERIFY(window.document().areAnswersHidden());
            Response wrong = Response::right(task);
            if (task.blanks.empty())
                wrong.choice = std::ranges::find(task.choice->options, false, &Option::isRight) -
                               task.choice->options.begin();
            else
                wrong.marks[1] = 1 - *wrong.marks[1];
            window.give(wrong);
            QCOMPARE(window.feedback(), judge(task, wrong).words);
            if (isAskedOnBoard(task.kind)) {
                // The computer plays it out, where it can be seen.
                test::waitUntil([&] { return window.game().isFinished(); });
                QVERIFY(test::child(window, "board").isVisible());
                QVERIFY(window.document().areAnswersHidden());
                window.click("retryTask");
                QCOMPARE(window.game().picks(), task.picks);
            } else if (!task.blanks.empty()) {
                QCOMPARE(window.attempt().judgement().blank, 1U);
            }
            window.answerRightly();
            QVERIFY2(window.feedback().startsWith("Right."), qPrintable(window.feedback()));
            window.click("stopTask");
            QVERIFY(window.document().slide() == own);
            QVERIFY(!window.attempt().task());
        }
    }

    void aTreeIsMarkedByKeyboard() {
        TaskWindow window;
        window.trySlide(sampleSlide(3));
        window.press(Qt::Key_Return);
        QCOMPARE(window.feedback(), "The ringed box has no mark yet.");
        // The keyboard has gone to that box, the last.
        window.press(Qt::Key_Right);
        QCOMPARE(window.focusWidget()->accessibleDescription(),
                 "Start, sum 0, the first player to pick: not marked");
        for (const Player winner : std::vector(window.attempt().task()->winners))
            window.type(winner == Player::First ? "f" : "s");
        window.press(Qt::Key_Return);
        QVERIFY(window.feedback().startsWith("Right."));
    }

    void aLostGameCanBePlayedAndTheComputerKeepsItsSeat() {
        TaskWindow window;
        window.trySlide(sampleSlide(8));
        window.trigger("swapSides");
        QVERIFY(window.game().seats() == Seats());
        window.clickTile(2);
        window.waitForHuman();
        QVERIFY(window.feedback().contains("cannot be won"));
    }

    void takingAPickBackFromTheComputerIsAnotherTry() {
        Slide slide = sampleSlide(7);
        slide.rules = Rules::ordinary(5, 12);
        for (const QString takeBack : {"", "undo", "restart"}) {
            TaskWindow window;
            window.trySlide(slide);
            if (!takeBack.isEmpty()) {
                window.clickTile(1);
                window.waitForHuman();
                window.trigger(takeBack);
            }
            window.answerRightly();
            QVERIFY(window.feedback().startsWith("You won"));
            QCOMPARE(window.attempt().isRightFirstTime(), takeBack.isEmpty());
        }
    }

    void rightIsDroppedOnceTheStudentPlaysOn() {
        for (const ExerciseKind kind : {ExerciseKind::WhoWins, ExerciseKind::WinningPick}) {
            TaskWindow window;
            Slide slide = sampleSlide(7);
            slide.rules = Rules::ordinary(5, 12);
            slide.task = kind;
            window.trySlide(slide);
            window.answerRightly();
            window.waitForHuman();
            QVERIFY(window.feedback().startsWith("Right."));
            window.clickTile(
                slide.rules.legalPicks(slide.rules.replay(window.game().picks())).front());
            QCOMPARE(window.feedback(), "");
            QVERIFY(window.attempt().isDone() && window.attempt().isRightFirstTime());
        }
    }

    void aTaskThatMakesNoSenseIsRefused() {
        TaskWindow window;
        window.start(Rules::ordinary(4, 5), {Seat::Human, Seat::Human});
        QSignalSpy refusals(&window.tasks().slideTask(), &SlideTask::refused);
        const QStringList said = test::answering(QMessageBox::Ok, [&] {
            window.trigger("task-winning-pick");
            test::waitUntil([&] { return !refusals.empty(); });
            test::drainEvents();
        });
        QVERIFY(said.value(0).contains("there is no winning pick"));
        QVERIFY(!window.document().task());

        window.trigger("task-who-wins");
        test::waitUntil([&] { return window.document().task() == ExerciseKind::WhoWins; });
        QVERIFY(window.document().areAnswersHidden());
        QVERIFY(test::child<QAction>(window, "task-who-wins").isChecked());
        // Picks edit the slide, and these leave nothing to ask.
        window.clickTile(1);
        window.clickTile(4);
        test::waitUntil([&] { return window.label("taskHeading").contains("the game is over"); });
        QVERIFY(!test::child(window, "tryTask").isEnabled());
    }

    void aRoundIsScoredOffersTheMissedAgainAndLeavesTheLesson() {
        TaskWindow window;
        window.document().setNotes("Mine", "Not saved yet");
        window.clickTile(3);
        window.waitForHuman();
        const Slide before = window.document().slide();
        window.trigger("practice");
        test::child<QLineEdit>(window, "practiceSeed").setText("15");
        window.click("practiceStart");
        Practice& practice = window.tasks().practice();
        test::waitUntil([&] { return practice.stage() == Practice::Stage::Asking; });

        QStringList missed;
        for (int number = 1; number <= 10; ++number) {
            QCOMPARE(window.label("taskProgress"), QString("Task %1 of 10").arg(number));
            test::settle(window.document());
            window.trigger("hideAnswers");
            QVERIFY(window.document().areAnswersHidden());
            QVERIFY(!test::child<QAction>(window, "hint").isEnabled());
            if (number == 2 || number == 5)
                missed.push_back(window.attempt().task()->setting);
            if (number == 2)
                window.click("showAnswer");
            else if (number != 5)
                window.answerRightly();
            window.click("nextTask");
        }
        QCOMPARE(window.label("practiceScore"), "8 of 10 right at the first try");
        window.click("practiceAgain");
        for (const QString& setting : missed) {
            QCOMPARE(window.label("taskHeading"), setting);
            window.answerRightly();
            window.click("nextTask");
        }
        QCOMPARE(window.label("practiceScore"), "2 of 2 right at the first try");
        window.click("practiceDone");
        QVERIFY(window.document().slide() == before);
        QVERIFY(!window.document().areAnswersLocked());
        QVERIFY(test::child(window, "mapCanvas").isVisible());
        QVERIFY(!test::child(window, "taskBar").isVisible());
    }

    void aPresentedSlideAsksItsTaskAtOnce() {
        TaskWindow window;
        // The same game throughout, so that nothing but the slide tells them apart.
        Deck deck{"Tasks", {sampleSlide(0), sampleSlide(6), sampleSlide(0)}};
        deck.slides[2].task.reset();
        deck.slides[2].line = {2};
        deck.slides[2].played = 1;
        deck.slides[2].seats.second = Seat::Human;
        window.lessons().file().slides().replace(deck);
        window.trigger("present");
        test::waitUntil([&] { return window.attempt().task() != nullptr; });
        window.answerRightly();
        QVERIFY(window.feedback().startsWith("Right."));
        QVERIFY(!window.document().areAnswersHidden());
        window.press(Qt::Key_PageDown);
        test::waitUntil([&] { return test::child(window, "taskCanvas").isVisible(); });
        window.press(Qt::Key_PageDown);
        QVERIFY(window.feedback().startsWith("The memo saves"));
        window.press(Qt::Key_PageDown);
        QVERIFY(!window.attempt().task());
        QVERIFY(window.document().slide() == deck.slides[2]);
        window.press(Qt::Key_Escape);
        QVERIFY(window.lessons().file().slides().deck() == deck);
    }

    void whateverElseTakesTheViewsEndsTheRound() {
        TaskWindow window;
        const Slide before = window.document().slide();
        const std::vector<std::function<void()>> ways{
            [&] { window.game().start(Rules::ordinary(3, 3)); },
            [&] {
                window.trigger("challenge");
                window.trigger("challenge");
            },
            [&] { window.click("stopTask"); }};
        for (const ExerciseKind kind : {ExerciseKind::WhoWins, ExerciseKind::Mask}) {
            for (const auto& leave : ways) {
                window.tasks().practice().start({1, Difficulty::Easy, {kind}});
                test::waitUntil([&] { return window.attempt().task() != nullptr; });
                leave();
                test::waitUntil([&] { return window.document().mayEdit(); });
                QVERIFY(window.document().slide() == before);
                QVERIFY(!window.attempt().task());
                QVERIFY(!window.document().areAnswersLocked());
            }
        }
    }
};

CANIWIN_TEST(PracticeTest)

} // namespace caniwin

#include "practice_test.moc"
