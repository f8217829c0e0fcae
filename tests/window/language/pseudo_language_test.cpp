#include "core/analysis/trace/pseudocode.h"
#include "core/grade/report_file.h"
#include "core/io/language.h"
#include "tests/cli/web/browser.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/language/pseudo_language.h"
#include "tests/window/main/open_window.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/publish/feedback/feedback_figure.h"
#include "ui/publish/lesson_forms.h"
#include "ui/publish/page/render.h"
#include "ui/publish/page/type_gauge.h"
#include "ui/publish/worksheet/worksheet_pages.h"
#include "ui/views/cases/cases_panel.h"
#include "ui/views/marking/code_pane.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/practice/task_area.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextDocumentFragment>

namespace caniwin {

class PseudoLanguageTest : public QObject {
    Q_OBJECT

    /// Each with where it was first seen.
    std::map<QString, QString> faults_;
    std::size_t markedTexts_ = 0;
    /// Code, names and users' words, which stay as they are.
    QStringList untranslated_;
    /// What a sentence quotes from a student's code.
    QStringList quoted_;
    QString place_;

    void read(QString text) {
        static const QRegularExpression keysAndNames(
            R"(Can I Win|^English$|caniwin-cli .*|\b(Ctrl|Shift|Alt)(\+\w*)+|\S*\.(py|cpp|java|js|ipynb|txt)\b|)"
            R"(`\w+`|\b(Esc|PgUp|PgDown|[KMG]iB|[Tt]rue|[Ff]alse|Python|Java|JavaScript|[AP]M)\b)");
        static const QRegularExpression plainWord(R"((?<!\p{L})[A-Za-z]{2,}(?!\p{L}))");
        markedTexts_ += text.contains('[') ? 1 : 0;
        if (Qt::mightBeRichText(text))
            text = QTextDocumentFragment::fromHtml(text).toPlainText();
        for (const QString& line : text.split('\n')) {
            const QString bare = line.trimmed().remove(QChar(u'…'));
            if (std::ranges::any_of(untranslated_,
                                    [&](const QString& kept) { return kept.contains(bare); }))
                continue;
            QString words = line;
            for (const QString& code : quoted_)
                words.remove(code);
            if (words.remove(keysAndNames).contains(plainWord))
                faults_.emplace("unmarked: " + line.simplified().left(150), place_);
        }
    }

    void readDrawing(const std::function<void(QPainter&)>& draw) {
        for (const DrawnText& drawn : textsDrawnBy(draw))
            read(drawn.text);
    }

    void readItems(const QAbstractItemModel& model) {
        for (int column = 0; column < model.columnCount(); ++column) {
            read(model.headerData(column, Qt::Horizontal).toString());
            for (int row = 0; row < std::min(model.rowCount(), 20); ++row)
                for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                    read(model.index(row, column).data(role).toString());
        }
    }

    void checkRoom(const QWidget& widget) {
        const int lacking = widget.isVisible() ? widget.sizeHint().width() - widget.width() : 0;
        if (widget.inherits("QMenuBar") && lacking > 0)
            faults_.emplace("cut off: the menus", place_);
        if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) {
            // Its hint is for its longest item.
            const QFontMetrics metrics = choice->fontMetrics();
            int longest = 0;
            for (int item = 0; item < choice->count(); ++item)
                longest = std::max(longest, metrics.horizontalAdvance(choice->itemText(item)));
            if (lacking > longest - metrics.horizontalAdvance(choice->currentText()))
                faults_.emplace("cut off: " + choice->currentText(), place_);
        }
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const bool needsItsWidth = qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
                                   qobject_cast<const QTabBar*>(&widget) != nullptr ||
                                   (label != nullptr && !label->wordWrap());
        if (widget.isVisible() && needsItsWidth &&
            widget.property("text").toString().contains('[') &&
            widget.width() < widget.minimumSizeHint().width())
            faults_.emplace("cut off: " + widget.property("text").toString(), place_);
    }

    void look(QWidget& top, const QString& place) {
        test::drainEvents();
        place_ = place;
        if (top.width() > 1024 || top.height() > 768)
            faults_.emplace("larger than the screen: " + place, place);
        for (const QWidget* widget : top.findChildren<QWidget*>() + QWidgetList{&top}) {
            for (const char* property : {"text", "plainText", "toolTip", "placeholderText",
                                         "accessibleName", "accessibleDescription", "windowTitle"})
                read(widget->property(property).toString());
            for (const QAction* action : widget->actions())
                read(action->text() + '\n' + action->toolTip());
            // The names of fonts are not ours.
            if (const auto* fonts = top.findChild<QComboBox*>("exportFont");
                fonts != nullptr && (widget == fonts || widget == fonts->view()))
                continue;
            if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                view != nullptr && view->model() != nullptr)
                readItems(*view->model());
            if (const auto* choice = qobject_cast<const QComboBox*>(widget))
                readItems(*choice->model());
            checkRoom(*widget);
        }
        readDrawing([&top](QPainter& painter) { top.render(&painter); });
        if (const QString folder = qEnvironmentVariable("CANIWIN_SCREENSHOTS"); !folder.isEmpty())
            top.grab().save(QDir(folder).filePath(place + ".png"));
    }

    /// A lesson's own words are its author's.
    static Deck wordless(const QString& path) {
        Deck deck = loadDeck(path);
        deck.title.clear();
        for (Slide& slide : deck.slides) {
            slide.title = slide.notes = slide.privateNotes = slide.map.where = QString();
            slide.labels.clear();
        }
        return deck;
    }

    static std::unique_ptr<test::OpenWindow> smallWindow() {
        auto window = std::make_unique<test::OpenWindow>();
        window->resize(1024, 768);
        return window;
    }

private slots:
    void initTestCase() {
        for (const QString& path : LessonFile::examplePaths())
            untranslated_ << loadDeck(path).title;
        for (const auto& engine : namesOf(Engine{}))
            if (engine.value != Engine::Sweep)
                for (const auto& line : pseudocode({{5, 12}, engine.value, {}}))
                    untranslated_ << line.text;
        useCatalogue(std::make_unique<test::PseudoLanguage>(), QLocale::English);
    }
    void init() {
        QSettings().clear();
        faults_.clear();
        quoted_.clear();
        markedTexts_ = 0;
    }
    void cleanup() {
        for (const auto& [fault, place] : faults_)
            qWarning("%s: %s", qPrintable(place), qPrintable(fault));
        QCOMPARE(faults_.size(), 0U);
        QVERIFY(markedTexts_ > 10);
    }
    void cleanupTestCase() {
        chooseLanguage("en");
        QSettings().clear();
    }

    void everyTab() {
        const auto window = smallWindow();
        Document& document = window->document();
        test::click(*window, "mapAsk");
        test::click(*window, "mapPatterns");
        document.map().setCondition("1 < 2");
        const QTemporaryDir folder;
        test::putContents(folder.filePath("a.txt"), "10 11 1\n4 6 1\n3 50 0\n");
        window->lessons().open(folder.filePath("a.txt"));
        for (int round = 0;
             const Rules& rules :
             {Rules::ordinary(10, 22), Rules::ordinary(5, 12), Rules::ordinary(5, 50),
              Rules(Pool::of({2, 3}, Copies(2)), 7, Goal::Exact)}) {
            window->start(rules, {Seat::Human, Seat::Human});
            if (++round == 2)
                window->game().show({1, 2, 5, 4});
            document.map().setLayer(
                layers.at(static_cast<std::size_t>(round - 1) % layers.size()).layer);
            for (const auto& [tab, name] : namesOf(Tab{})) {
                document.setTab(tab);
                test::settle(document);
                if (tab == Tab::Algorithms && round <= 2) {
                    test::waitUntil([&] { return !window->label("traceComparison").isEmpty(); });
                    document.setTrace({Engine::MemoHash, {}, 30});
                }
                look(*window, concat("tab-", name, "-", round));
            }
        }
    }

    void everyDialog() {
        const auto window = smallWindow();
        for (const char* action :
             {"export", "exportLesson", "worksheet", "rules", "practice", "guide"}) {
            window->trigger(action);
            QDialog* dialog = window->findChildren<QDialog*>().back();
            look(*dialog, QString("dialog-") + action);
            dialog->reject();
        }
        window->document().setNotes("1", {});
        for (const char* file : {"inputs/missing.caniwin", "lessons/version-1.caniwin"})
            for (const QString& said : test::answering(
                     QMessageBox::Cancel, [&] { window->lessons().open(test::dataPath(file)); }))
                read(said.section('/', 0, 0));
    }

    void everyKindOfTaskAndEveryBorrower() {
        const auto window = smallWindow();
        TaskArea& tasks = *window->findChild<TaskArea*>();
        for (const TaskInfo& info : taskTable) {
            const ExerciseKind kind = info.kind;
            tasks.practice().start({1, Difficulty::Easy, {kind}});
            test::waitUntil([&] { return tasks.attempt().task() != nullptr; });
            test::settle(window->document());
            look(*window, concat("task-", info.name));
            const Exercise task = *tasks.attempt().task();
            for (std::size_t blank = 0; blank < task.blanks.size(); ++blank)
                tasks.attempt().mark(blank, 0);
            if (task.choice)
                tasks.attempt().choose(0);
            tasks.attempt().check();
            read(tasks.attempt().judgement().words);
            tasks.attempt().showAnswer();
            look(*window, concat("task-", info.name, "-answer"));
        }
        while (tasks.practice().stage() == Practice::Stage::Asking)
            tasks.practice().next();
        look(*window, "practice-score");

        window->trigger("challenge");
        for (int offer = 0; offer < 2; ++offer) {
            window->challenge().decline();
            test::waitUntil(
                [&] { return window->challenge().stage() == Challenge::Stage::Offered; });
        }
        look(*window, "challenge");

        window->stage().study(wordless(":/lessons/00-on-your-own.caniwin"));
        window->presentation().showSlide(2);
        look(*window, "studying");

        window->lessons().file().open({}, wordless(":/lessons/01-fifty-minutes.caniwin"));
        look(*window, "lesson");
        window->trigger("rehearse");
        look(*window, "presenting");
        look(*test::openPresenter(), "presenter");
    }

    void checking() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.py");
        QFile::copy(test::dataPath("wrong-calls/memo_on_need.py"), path);
        const auto window = smallWindow();
        window->trigger("checkSolution");
        const auto& code = test::child<QPlainTextEdit>(*window, "checkCode");
        untranslated_ << code.toPlainText();
        look(*window, "check");
        test::child<CodePane>(*window, "codePane").open(path);
        test::waitUntil([&] { return !window->check().worker().isBusy(); });
        untranslated_ << code.toPlainText();
        quoted_ = {"wins", "need = ", "taken = "};
        look(*window, "check-call");
    }

    void marking() {
        const QTemporaryDir folder;
        QFile::copy(test::dataPath("solutions/always_true.py"), folder.filePath("a.py"));
        untranslated_ << test::contentsOf(folder.filePath("a.py"));
        const auto window = smallWindow();
        window->trigger("markHomework");
        look(*window, "marking");
        auto& panel = test::child<MarkingPanel>(*window, "markingPanel");
        panel.mark(folder.path());
        test::waitUntil([&] { return !window->marking().worker().isBusy(); });
        look(*window, "marking-class");
        test::child<QTableView>(*window, "markingTable").selectRow(0);
        untranslated_ << test::child<QPlainTextEdit>(*window, "solutionSource").toPlainText();
        look(*window, "marking-student");
        panel.saveFeedbackIn(folder.path());
        test::waitUntil([&] { return !window->marking().worker().isBusy(); });
        place_ = "feedback";
        read(test::run("pdftotext", {folder.filePath("a.py.pdf"), "-"}).out);
    }

    void everyFigure() {
        for (const char* path :
             {":/lessons/01-fifty-minutes.caniwin", ":/lessons/02-related-games.caniwin",
              ":/lessons/03-wedges.caniwin"})
            for (const Slide& slide : wordless(path).slides) {
                const Solved solved = Solved::onDemand(slide);
                const View view = slide.layout == Layout::Tabs || slide.layout == Layout::All
                                      ? View(slide.tab)
                                      : View(slide.layout);
                for (const View& each : {view, View(Tab::Why)})
                    for (const NamedFigure& named :
                         figuresOf(each, slide, solved, catalogueWithCharts()))
                        readFigure(named);
            }
        Slide played;
        played.line = {1, 2, 3};
        played.played = 3;
        for (const FigureKind& kind : catalogueWithCharts())
            for (const NamedFigure& named :
                 figuresOf(kind.view, played, Solved::onDemand(played), std::span(&kind, 1)))
                readFigure(named);
    }

    void everyHandout() {
        const QTemporaryDir folder;
        LessonExport lesson{wordless(test::dataPath("lessons/tasks.caniwin"))};
        lesson.deck.slides.emplace_back().layout = Layout::Map;
        for (const LessonForm& form : lessonForms()) {
            place_ = form.name;
            const QString path = folder.filePath("a." + form.extension);
            test::putContents(path, form.contents(lesson));
            read(form.extension == "pdf" ? test::run("pdftotext", {path, "-"}).out
                                         : wordsOfWebPage(path));
        }
        place_ = "worksheet";
        WorksheetSettings settings{1, 14, Difficulty::Easy, 2};
        for (const auto& kind : namesOf(ExerciseKind{}))
            settings.kinds.insert(kind.value);
        const Pages pages = worksheetPages(makeWorksheet(settings), SheetPaper::A4);
        for (std::size_t page = 0; page < pages.count; ++page)
            readDrawing([&](QPainter& painter) { pages.draw(painter, page); });
    }

private:
    void readFigure(const NamedFigure& named) {
        place_ = concat("figure-", named.id);
        const Figure& figure = *named.figure;
        read(
            QStringList{named.name, figure.title(), figure.subtitle(), figure.description({})}.join(
                '\n'));
        readDrawing([&](QPainter& painter) { figure.draw(painter, {0, 0, 1200, 700}, {}); });
    }

    /// Once its script has run.
    static QString wordsOfWebPage(const QString& path) {
        // There is no browser under Wine.
        if (test::isWindows)
            return {};
        test::Browser browser;
        browser.open(path, test::Browser::Device::Laptop);
        return browser
            .evaluate(
                R"js([...document.querySelectorAll('body :not(script, style)')].flatMap(each => [
            ...['aria-label', 'title', 'alt', 'placeholder'].map(name => each.getAttribute(name)),
            ...[...each.childNodes].map(node => node.data)]).join('\n'))js")
            .toString();
    }
};
CANIWIN_TEST(PseudoLanguageTest)

} // namespace caniwin

#include "pseudo_language_test.moc"
