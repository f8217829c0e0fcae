#include "core/analysis/explain/wording.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/export/export_dialog.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/panel.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/tree/shown_tree.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>

namespace caniwin {

/// Thousands of seeded actions in the real window. After each, whatever answer a view shows must be
/// that of a fresh solve of the open game.
class RandomActionsTest : public QObject {
    Q_OBJECT

    Random random_{0};
    std::unique_ptr<test::OpenWindow> window_;
    QTemporaryDir folder_;
    std::map<QString, int> answersSeen_;

    Rules randomRules() {
        const Copies copies =
            random_.oneOf(std::array{Copies(), Copies(), Copies(9), Copies::unlimited()});
        const Pool pool = random_.oneIn(2)
                              ? Pool::of({2, 3, random_.between(4, 9)}, copies)
                              : Pool::upTo(random_.between(1, copies.isSingle() ? 12 : 3), copies);
        return {pool, random_.between(-1, 40), random_.oneOf(namesOf(Goal{})).value};
    }

    void clickSomewhereOn(QWidget& widget) {
        if (widget.size().isEmpty())
            return;
        const QPoint place(random_.between(1, widget.width()), random_.between(1, widget.height()));
        if (random_.oneIn(5))
            QTest::mouseDClick(&widget, Qt::LeftButton, {}, place);
        else
            QTest::mouseClick(&widget, Qt::LeftButton, {}, place);
    }

    void exportSomething() {
        window_->trigger("export");
        auto* dialog = window_->findChildren<ExportDialog*>().back();
        auto& figures = test::child<QComboBox>(*dialog, "exportFigure");
        for (int step = random_.between(0, figures.count() - 1); step > 0; --step)
            QTest::keyClick(&figures, Qt::Key_Down);
        dialog->saveAs(folder_.filePath(random_.oneIn(2) ? "a.svg" : "missing/a.pdf"));
        if (random_.oneIn(2))
            test::drainEvents();
        for (ExportDialog* open : window_->findChildren<ExportDialog*>())
            open->reject();
    }

    void actRarely() {
        test::OpenWindow& window = *window_;
        switch (random_.between(0, 11)) {
        case 0:
            exportSomething();
            break;
        case 1:
        case 2:
            test::answering(QMessageBox::Discard, [&] {
                window.lessons().open(random_.oneOf(LessonFile::examplePaths()));
            });
            break;
        case 3:
            window.lessons().file().saveAs(folder_.filePath("a.caniwin"));
            QVERIFY(loadDeck(folder_.filePath("a.caniwin")).slides.front() ==
                    window.document().slide());
            break;
        case 4:
            window.trigger(concat("engine-", random_.oneOf(namesOf(Engine{})).name));
            break;
        case 5:
            window.trigger("challenge");
            break;
        case 6:
            window.game().start(Rules::ordinary(30, 333));
            window.game().cancelSolving();
            window.game().start(Rules::ordinary(9, 30));
            break;
        default:
            window.game().start(random_.oneIn(2) ? randomRules() : Slide().rules);
        }
    }

    /// Up to 94, nothing opens or saves a file.
    void act(int highestRoll = 99) {
        test::OpenWindow& window = *window_;
        const int roll = random_.between(0, highestRoll);
        if (roll < 12) {
            window.game().choose({cellOf(window.game().rules()).max, random_.between(0, 45)});
        } else if (roll < 18) {
            clickSomewhereOn(test::child(window, "mapCanvas"));
        } else if (roll < 45) {
            window.clickTile(random_.oneOf(window.game().rules().pool().numbers()));
        } else if (roll < 53) {
            clickSomewhereOn(test::child(window, "treeCanvas"));
        } else if (roll < 72) {
            window.trigger(
                random_.oneOf(std::array{"undo", "undo", "redo", "restart", "swapSides", "pause",
                                         "hint", "playBest", "showValues", "reveal"}));
        } else if (roll < 80) {
            window.document().setTab(random_.oneIn(2) ? Tab::Why
                                                      : random_.oneOf(namesOf(Tab{})).value);
        } else if (roll < 84) {
            window.game().setSeats(
                {random_.oneOf(namesOf(Seat{})).value, random_.oneOf(namesOf(Seat{})).value});
        } else if (roll < 88) {
            QTest::keyClick(&test::child(window, random_.oneOf(std::array{"treeForm", "mapLayer",
                                                                          "traceEngine"})),
                            random_.oneIn(2) ? Qt::Key_Up : Qt::Key_Down);
        } else if (roll < 93) {
            test::click(window,
                        random_.oneOf(std::array{"cancelWork", "resumeWork", "traceForward",
                                                 "declineOffer", "treeAsOutline", "tryAgain"}));
        } else if (roll < 95) {
            window.document().setAnswersHidden(random_.oneIn(4));
        } else {
            actRarely();
        }
    }

    void borrow(int which) {
        test::OpenWindow& window = *window_;
        TaskArea& tasks = *window.findChild<TaskArea*>();
        switch (which) {
        case 0:
            window.trigger(random_.oneIn(2) ? "present" : "rehearse");
            break;
        case 1:
            window.trigger("challenge");
            break;
        case 2:
            tasks.practice().start({1, Difficulty::Easy, {random_.oneOf(taskTable).kind}});
            test::waitUntil([&] { return tasks.practice().stage() != Practice::Stage::Dealing; });
            break;
        case 3:
            window.document().takeBack();
            window.lessons().file().slides().select(0);
            test::settle(window.document());
            test::waitUntil([&] {
                return !window.document().task() || tasks.slideTask().task() != nullptr ||
                       !tasks.slideTask().problem().isEmpty();
            });
            tasks.slideTask().tryIt();
            break;
        case 4:
            window.trigger("markHomework");
            test::child<QTableView>(window, "markingTable").selectRow(0);
            break;
        default:
            window.lessons().open(folder_.filePath("report.json"));
        }
    }

    /// While the views are borrowed, those that the window then offers.
    void edit() {
        test::OpenWindow& window = *window_;
        Document& document = window.document();
        const QString words = QString::number(random_.between(0, 999));
        const auto small = static_cast<std::size_t>(random_.between(0, 9));
        switch (random_.between(0, 11)) {
        case 0:
            document.setNotes(words, random_.oneIn(2) ? document.notes() + words : words);
            break;
        case 1:
            document.setPrivateNotes(words);
            break;
        case 2:
            document.setLabels(random_.oneIn(3) ? Labels() : Labels{{1, words}});
            break;
        case 3:
            document.setTrace({random_.oneIn(2) ? Engine::MemoHash : Engine::MemoArray,
                               {},
                               small,
                               false,
                               {small}});
            break;
        case 4:
            document.map().setCondition("total > " + words);
            document.map().setMarked({cellOf(window.game().rules())});
            break;
        case 5:
            window.trigger(
                random_.oneOf(std::array{"task-none", "task-who-wins", "task-tree", "enlarge"}));
            break;
        case 6:
            window.game().start(randomRules());
            break;
        case 7:
            if (document.mayEdit())
                window.lessons().file().slides().setTitle(words);
            break;
        case 8:
            window.trigger(random_.oneOf(std::array{"newSlide", "duplicateSlide", "deleteSlide",
                                                    "moveSlideEarlier", "moveSlideLater"}));
            break;
        case 9:
            if (!document.showsControls())
                window.presentation().forward();
            window.trigger(random_.oneIn(2) ? "nextSlide" : "previousSlide");
            break;
        default:
            window.trigger(random_.oneIn(3) ? "redoEdit" : "undoEdit");
        }
    }

    void openLessonAndMarkAClass() {
        const QString report =
            test::runCli({"grade", "--answers", "-", "--json"}, "max,total,answer\n5,6,true\n").out;
        test::putContents(folder_.filePath("report.json"), report.toUtf8());
        Deck deck = loadDeck(test::dataPath("lessons/version-2.caniwin"));
        deck.slides.insert(deck.slides.begin(),
                           loadDeck(test::dataPath("lessons/tasks.caniwin")).slides.front());
        saveDeck(folder_.filePath("opened.caniwin"), deck);
        window_->lessons().open(folder_.filePath("opened.caniwin"));
        const QTemporaryDir homework;
        QFile::copy(test::dataPath("solutions/always_true.py"), homework.filePath("a.py"));
        window_->trigger("markHomework");
        auto& marking = test::child<MarkingPanel>(*window_, "markingPanel");
        marking.mark(homework.path());
        test::waitUntil([&] { return !window_->marking().worker().isBusy(); });
    }

    /// The first verdict in the text, if there is one, must be how the truth begins.
    void checkVerdict(const QString& view, const QString& text, const QString& truth) {
        static const QRegularExpression anyVerdict(
            "(First|Second) player (wins( in [0-9,]+ picks?)?|has won)|Nobody can reach");
        const auto match = anyVerdict.match(text);
        if (!match.hasMatch())
            return;
        ++answersSeen_[view];
        QVERIFY2(truth.startsWith(match.captured()),
                 qPrintable(view + " says " + text + " in " + gameTitle(window_->game().rules())));
    }

    void checkViews() {
        test::OpenWindow& window = *window_;
        const Rules rules = window.game().rules();
        const Position position = window.game().position();
        const GameMap& map = window.document().map().values();
        QVERIFY(map.family() == GameFamily::of(rules));
        if (Solution::bytesNeeded(rules, {}, Detail::Picks) > 100'000)
            return;
        const SolutionPtr fresh = Solution::solve(rules);
        const Value start = fresh->value({});
        const QString atStart = verdict(CellValue{start.outcome, {}, start.picks});
        const QString here = verdict(fresh->value(position), position.toMove());
        if (const SolutionPtr shown = window.game().solution()) {
            QVERIFY(shown->rules() == rules);
            QVERIFY(shown->value(position) == fresh->value(position));
        }

        checkVerdict("board", test::child(window, "board").accessibleDescription(), here);
        checkVerdict("map", test::child(window, "mapCanvas").accessibleDescription(), atStart);
        if (window.document().tab() == Tab::Why)
            checkVerdict("why", window.why(), rules.total() <= 0 ? atStart : here);
        if (const QWidget& tree = test::child(window, "treeCanvas"); tree.isVisible()) {
            if (const GameTreePtr& shown = window.findChild<ShownTree*>()->tree())
                for (const TreeNode& node : shown->nodes()) {
                    QVERIFY(shown->rules() == rules);
                    QVERIFY(node.value == (node.isHidden ? Value() : fresh->value(node.position)));
                }
            for (const NamedFigure& named : test::child<Panel>(window, "treePanel").figures()) {
                ++answersSeen_["tree"];
                QCOMPARE(named.figure->subtitle().left(rulesLine(rules).size()), rulesLine(rules));
            }
        }
    }

private slots:
    void cleanupTestCase() { QSettings().clear(); }

    void onlyEditsChangeTheLessonAndAllCanBeUndone() {
        std::set<std::tuple<bool, bool, bool, bool>> policies;
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            random_ = Random(seed);
            window_ = std::make_unique<test::OpenWindow>(seed);
            openLessonAndMarkAClass();
            Document& document = window_->document();
            DeckDocument& slides = window_->lessons().file().slides();
            test::answering(QMessageBox::Ok, [&] {
                for (int step = 0; step < 300 && !QTest::currentTestFailed(); ++step) {
                    const Deck before = slides.deck();
                    const bool wasBorrowed = !document.mayEdit();
                    // Each borrower has a turn while the first slide still has its task.
                    const int roll = step < 6 ? 0 : random_.between(0, 19);
                    if (roll == 0)
                        borrow(step < 6 ? step : random_.between(0, 5));
                    else if (roll <= 2 && wasBorrowed)
                        document.takeBack();
                    else if (roll < 10)
                        edit();
                    else
                        act(94);
                    const QByteArray where = "seed " + QByteArray::number(qulonglong{seed}) +
                                             ", step " + QByteArray::number(step);
                    QVERIFY2((!wasBorrowed && roll != 0) || slides.deck() == before, where);
                    if (const LoanPolicy& policy = document.policy(); !document.mayEdit())
                        policies.emplace(policy.locksAnswers, policy.showsControls, policy.asksTask,
                                         policy.endsAtEscape);
                    QCoreApplication::processEvents();
                    QVERIFY2(document.ownSlide().line == slides.slideAt(slides.current()).line,
                             where);
                }
            });
            document.takeBack();
            slides.setTitle("The last edit");
            const Deck edited = slides.deck();
            const int steps = slides.history().index();
            QVERIFY(steps > 20);
            for (int step = 0; step < steps; ++step)
                window_->trigger("undoEdit");
            QVERIFY(slides.deck() == loadDeck(folder_.filePath("opened.caniwin")));
            QVERIFY(!window_->isWindowModified());
            for (int step = 0; step < steps; ++step)
                window_->trigger("redoEdit");
            QVERIFY(slides.deck() == edited);
            window_.reset();
        }
        QVERIFY(policies.size() >= 4U);
    }

    void noViewShowsAnotherGamesAnswer() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            random_ = Random(seed);
            window_ = std::make_unique<test::OpenWindow>(seed);
            for (int step = 0; step < 500; ++step) {
                act();
                checkViews();
                QCoreApplication::processEvents();
                checkViews();
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            window_->game().start(Rules::ordinary(29, 300));
            window_->document().map().setRange({{1, 30}, {0, 465}});
            QVERIFY(window_->document().isBusy());
            if (seed % 2 == 0)
                test::answering(QMessageBox::Discard, [this] { window_->close(); });
            window_.reset();
        }
        for (const char* view : {"board", "map", "why", "tree"})
            QVERIFY2(answersSeen_[view] > 30, view);
    }
};
CANIWIN_TEST(RandomActionsTest)

} // namespace caniwin

#include "random_actions_test.moc"
