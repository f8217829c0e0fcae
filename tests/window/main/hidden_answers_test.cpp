#include "core/solver/solve.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/publish/page/render.h"
#include "ui/views/algorithms/tracer.h"
#include "ui/views/cases/cases_model.h"
#include "ui/window/tabs.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace caniwin {

/// Turns every answer into its opposite, in place. A trace keeps its steps.
struct OppositeAnswers {
    static Outcome opposite(Outcome outcome) { return winIf(outcome == Outcome::Loss); }

    static void flip(const Solution& solution) {
        auto& lookup = const_cast<Solution&>(solution).lookup_;
        lookup = [truth = lookup](const Position& position) {
            const Value value = truth(position);
            return Value{opposite(value.outcome), *value.picks + 11};
        };
    }

    static void flip(const Trace& recorded) {
        auto& trace = const_cast<Trace&>(recorded);
        for (Call& call : trace.calls_)
            call.wins = !call.wins;
        trace.outcome_ = opposite(*trace.outcome_);
    }

    static void flip(const GameMap& map) {
        for (int max = map.range().maxes.first; max <= map.range().maxes.last; ++max)
            for (int total = 1; total <= sumUpTo(max); ++total) {
                const CellValue value = map.at({max, total});
                const_cast<GameMap&>(map).set(
                    {max, total},
                    {opposite(*value.outcome),
                     static_cast<std::uint8_t>(value.winningPicks == 0 ? 1 : 0), *value.picks + 1});
            }
    }
};

class HiddenAnswersTest : public QObject {
    Q_OBJECT

    /// All that can be seen of something, and all that it says.
    using Impression = std::pair<QImage, QString>;

    static Slide busySlide(TreeForm form, Engine engine, Layer layer) {
        Slide slide;
        slide.rules = Rules::ordinary(5, 12);
        slide.line = {1, 2};
        slide.played = 1;
        slide.seats = {Seat::Human, Seat::Human};
        slide.showsValues = true;
        slide.map = {{{1, 6}, {0, 21}}, {}, layer, true};
        slide.tree = {Picks(), form, {{1}, {3}, {3, 1}}, true};
        slide.trace = {engine, textbook::Order::Ascending, 40};
        return slide;
    }

    static QString wordsOf(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
        QString words;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column)
                for (const int role :
                     {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
                    words += model.index(row, column, parent).data(role).toString();
            words += wordsOf(model, model.index(row, 0, parent));
        }
        return words;
    }

    static Impression impressionOf(QWidget& panel) {
        QString words;
        for (const QWidget* widget : panel.findChildren<QWidget*>()) {
            words += widget->accessibleName() + widget->accessibleDescription() + widget->toolTip();
            if (const auto* view = qobject_cast<const QAbstractItemView*>(widget))
                words += wordsOf(*view->model());
            if (widget->isVisible())
                words +=
                    widget->property("text").toString() + widget->property("plainText").toString();
        }
        test::drainEvents();
        // A field's clear button fades in.
        for (const QLineEdit* field : panel.findChildren<QLineEdit*>())
            if (const auto* clear = field->findChild<QToolButton*>();
                clear && !field->text().isEmpty())
                test::waitUntil([clear] { return clear->property("opacity").toReal() == 1; });
        return {panel.grab().toImage(), words};
    }

    /// Of the map, the board and every tab.
    static std::map<QString, Impression> impressionsOf(test::OpenWindow& window, bool areHidden) {
        window.document().setAnswersHidden(!areHidden);
        window.document().setAnswersHidden(areHidden);
        test::child(window, "board").setFocus();
        std::map<QString, Impression> all;
        for (Panel* panel : window.findChildren<Panel*>()) {
            if (const View place = panel->place(); std::holds_alternative<Tab>(place))
                window.document().setTab(std::get<Tab>(place));
            all[panel->objectName()] = impressionOf(*panel);
        }
        return all;
    }

    static Impression impressionOf(const Figure& figure, bool areHidden) {
        Page page;
        page.paper = Paper::Custom;
        page.customSize = {700, 420};
        page.answers.areHidden = areHidden;
        QString words = renderFile(figure, page, FileFormat::Svg);
        for (const FileFormat format : figure.dataFormats())
            words += renderFile(figure, page, format);
        return {renderImage(figure, page), words};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("variant");
        QTest::newRow("every pick, memo-hash, who wins") << 0;
        QTest::newRow("strategy, bottom-up, picks") << 1;
        QTest::newRow("merged, memo-array, winning picks") << 2;
    }

    void cleanupTestCase() { QSettings().clear(); }

    void everyFigureLooksTheSameForOppositeAnswers() {
        const Slide slide = slideOfRow();
        const auto solve = [&slide](bool isOpposite) {
            auto map = std::make_shared<GameMap>(GameFamily(), slide.map.range);
            solveMap(*map, Layer::Picks);
            SolutionPtr solution = Solution::solve(slide.rules);
            TracePtr trace = Trace::record({cellOf(slide.rules), slide.trace.engine});
            if (isOpposite) {
                OppositeAnswers::flip(*map);
                OppositeAnswers::flip(*solution);
                OppositeAnswers::flip(*trace);
            }
            return Solved{[map] { return map; },
                          [solution](const Position&) { return solution; },
                          [trace](const auto&...) { return trace; },
                          {},
                          {{trace->run(), 34}}};
        };
        const Solved truth = solve(false);
        const Solved opposite = solve(true);
        for (const FigureKind& kind : catalogueWithCharts()) {
            if (kind.id == "calls" && slide.trace.engine == Engine::BottomUp)
                continue;
            const auto looksAlike = [&](bool areHidden) {
                return impressionOf(*kind.make(slide, truth), areHidden) ==
                       impressionOf(*kind.make(slide, opposite), areHidden);
            };
            QVERIFY2(looksAlike(true), qPrintable(kind.title));
            // Counts of work are no answers.
            QVERIFY2(looksAlike(false) == (kind.id == "work"), qPrintable(kind.title));
        }
    }

    void everyPanelLooksTheSameForOppositeAnswers() {
        test::OpenWindow window;
        Slide slide = slideOfRow();
        slide.tab = Tab::Algorithms;
        slide.tree.isOutline = slide.tree.form == TreeForm::Merged;
        window.document().show(slide);
        test::settle(window.document());
        QGuiApplication::clipboard()->setText("4,6,true\n5,12,false\n");
        test::child<QToolButton>(window, "casesPaste").click();
        auto& cases = *window.findChild<CasesModel*>();
        test::waitUntil([&] { return cases.isSolved() && window.findChild<Tracer*>()->moment(); });
        const auto hidden = impressionsOf(window, true);
        const auto shown = impressionsOf(window, false);
        QCOMPARE(hidden.size(), tabKinds().size() + 2);

        OppositeAnswers::flip(window.document().map().values());
        OppositeAnswers::flip(*window.game().solution());
        OppositeAnswers::flip(window.findChild<Tracer*>()->moment()->trace());
        cases.setVerdicts(
            std::make_shared<CasesModel::Verdicts>(readCaseFile("4,6,true\n5,12,false\n").cases,
                                                   std::vector{Outcome::Loss, Outcome::Loss}));
        for (const auto& [name, impression] : impressionsOf(window, true))
            QVERIFY2(impression == hidden.at(name), qPrintable(name));
        for (const auto& [name, impression] : impressionsOf(window, false))
            QVERIFY2((impression.first == shown.at(name).first) == (name == "notesPanel"),
                     qPrintable(name));
    }

private:
    static Slide slideOfRow() {
        const auto row = static_cast<std::size_t>(
            *static_cast<const int*>(QTest::qGlobalData("variant", QMetaType::Int)));
        return busySlide(namesOf(TreeForm{}).at(row).value,
                         std::array{Engine::MemoHash, Engine::BottomUp, Engine::MemoArray}.at(row),
                         namesOf(Layer{}).at(row).value);
    }
};
CANIWIN_TEST(HiddenAnswersTest)

} // namespace caniwin

#include "hidden_answers_test.moc"
