#include "ui/views/marking/marking_panel.h"

#include "core/grade/class/marking.h"
#include "core/grade/report_text.h"
#include "core/grade/source/languages.h"
#include "core/io/text.h"
#include "ui/publish/page/pages.h"
#include "ui/views/marking/rights_question.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/save_chooser.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableWidget>
#include <QTextBrowser>

namespace caniwin {

namespace {

constexpr int nameColumn = 0;
constexpr int resultColumn = 1;

QString resultText(const GradeReport& report, const QString& trouble) {
    return markOf(report) == Mark::Passes  ? MarkingPanel::tr("✓ passes")
           : markOf(report) == Mark::Fails ? MarkingPanel::tr("✗ %1").arg(trouble)
                                           : MarkingPanel::tr("not graded");
}

QString commonestHtml(const ClassReport& marked) {
    QStringList lines;
    for (const Tally& tally : commonestTroubles(marked))
        lines << phrase(MarkingPanel::tr("%1 × %2", "So many solutions have this mistake"),
                        tally.solutions, tally.trouble);
    std::vector<FeedbackSection> sections;
    if (!lines.isEmpty())
        sections.push_back({MarkingPanel::tr("The commonest mistakes"), lines.join('\n')});
    sections.push_back(
        {{},
         MarkingPanel::tr(
             "Choose a student to see their code, and their wrong cells on the map.")});
    return sectionsHtml(sections);
}

} // namespace

MarkingPanel::MarkingPanel(Marking& marking, QWidget* parent)
    : QWidget(parent), marking_(marking), pages_(new QStackedWidget),
      headline_(makeParagraph("markingHeadline", tr("Mark homework"), TextRole::Heading)),
      table_(makeNamed<QTableWidget>("markingTable", tr("The class"))),
      details_(makeNamed<QTextBrowser>("markingDetails", tr("What is wrong"))),
      message_(makeParagraph("markingMessage", {}, TextRole::Muted)) {
    setObjectName("markingPanel");
    setAccessibleName(tr("Mark homework"));

    QToolButton* dismiss =
        makeButton("markingClose", tr("Close"),
                   tr("Bring the slide back. Marking goes on, and its results are kept."));
    connect(dismiss, &QToolButton::clicked, &marking, &Grading::close);
    pages_->addWidget(makeIntroduction());
    pages_->addWidget(makeResults());
    QVBoxLayout* layout = makePanelLayout(this);
    QHBoxLayout* head = makeRow({headline_, dismiss});
    head->setStretchFactor(headline_, 1);
    layout->addLayout(head);
    layout->addWidget(pages_, 1);
    layout->addWidget(message_);
    say({});

    connect(&marking, &Marking::classChanged, this, &MarkingPanel::showClass);
    connect(&marking, &Marking::rowMarked, this, [this](int row) {
        showRow(row);
        if (table_->selectionModel()->isRowSelected(row))
            showDetails();
    });
    connect(&marking, &Marking::csvSaved, this,
            [this](const QString& path) { say(tr("Saved %1").arg(QFileInfo(path).fileName())); });
    connect(
        &marking, &Marking::feedbackSaved, this,
        [this](const QString& folder, const QString& warning) {
            if (warning.isEmpty())
                say(tr("Saved a page for each student in %1").arg(QFileInfo(folder).fileName()));
            else
                say(tr("Saved, but %1.").arg(warning), TextRole::Problem);
        });
    connect(&marking.worker(), &Worker::busyChanged, this, &MarkingPanel::showState);
    connect(&marking.worker(), &Worker::failed, this,
            [this](const QString& message) { say(sentence(message), TextRole::Problem); });
}

QWidget* MarkingPanel::makeIntroduction() {
    auto* page = new QWidget;
    QVBoxLayout* layout = makeColumn(page, 12);

    const MapRange range = classJob().range;
    layout->addWidget(
        makeParagraph("markingIntroduction",
                      phrase(tr("Choose a learning platform's download, unpacked, or a folder with "
                                "a file or a subfolder for each student: %1.\n\nEach solution is "
                                "tried on max %2 to %3 with totals %4 to %5, then on large "
                                "games that need a memo, and then on more games up to max 20."),
                             sourceSuffixes(), range.maxes.first, range.maxes.last,
                             range.totals.first, range.totals.last),
                      TextRole::Body));
    auto* start = named("markingStart", new QPushButton(tr("Choose a folder and mark it…")));
    start->setAutoDefault(true);
    connect(start, &QPushButton::clicked, this,
            [this] { chooseFolder(tr("Mark the homework in a folder"), &MarkingPanel::mark); });
    layout->addWidget(start);
    layout->addStretch();
    setFocusProxy(start);
    return page;
}

QWidget* MarkingPanel::makeResults() {
    showAsRows(table_);
    table_->setColumnCount(2);
    table_->setHorizontalHeaderLabels({tr("Student"), tr("Result")});
    table_->horizontalHeader()->hide();
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MarkingPanel::showDetails);
    details_->setStyleSheet("QTextBrowser { border-top: 1px solid palette(mid); }");

    QToolButton* cancel = makeButton("markingCancel", tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, [this] {
        say(tr("Cancelled."));
        marking_.cancel();
    });
    QToolButton* csv = makeButton("markingCsv", tr("CSV…"), tr("Save a row for each student"));
    connect(csv, &QToolButton::clicked, this, &MarkingPanel::chooseCsv);
    QToolButton* feedback =
        makeButton("markingFeedback", tr("Feedback…"), tr("Save a PDF page for each student"));
    connect(feedback, &QToolButton::clicked, this, [this] {
        chooseFolder(tr("Save the feedback in a folder"), &MarkingPanel::saveFeedbackIn);
    });
    QToolButton* again = makeButton("markingAgain", tr("New…"), tr("Mark another folder"));
    connect(again, &QToolButton::clicked, this,
            [this] { chooseFolder(tr("Mark the homework in a folder"), &MarkingPanel::mark); });
    QToolButton* whole =
        makeIconButton("markingWhole", Icon::Undo, tr("Back to the commonest mistakes"));
    connect(whole, &QToolButton::clicked, table_, &QTableView::clearSelection);
    buttons_ = new QWidget;
    buttons_->setLayout(makeRow({whole, nullptr, csv, feedback, again}));

    auto* page = new QWidget;
    QVBoxLayout* layout = makeColumn(page);

    layout->addWidget(table_, 4);
    layout->addWidget(details_, 1);
    layout->addWidget(makeProgressRow(marking_.worker(), cancel));
    layout->addWidget(buttons_);
    return page;
}

void MarkingPanel::chooseFolder(const QString& title, void (MarkingPanel::*use)(const QString&)) {
    auto* chooser = new QFileDialog(
        this, title, marking_.folder().isEmpty() ? QString() : QFileInfo(marking_.folder()).path());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    // While a path is typed, Qt's chooser can leave a folder on the way to it selected as well.
    connect(
        chooser, &QFileDialog::filesSelected, this,
        [this, use](const QStringList& folders) { (this->*use)(folders.last()); },
        Qt::QueuedConnection);
    chooser->open();
}

void MarkingPanel::chooseCsv() {
    const auto reader = std::make_shared<CsvReader>();
    QFileDialog* chooser = openSaveChooser(
        this, tr("Save the marks"), QFileInfo(marking_.folder()).path(), "marks.csv",
        tr("CSV table"), [this, reader](const QString& path) { marking_.saveCsv(path, *reader); });
    chooser->setNameFilters(chooser->nameFilters() << tr("CSV table for Excel") + " (*.csv)");
    connect(chooser, &QFileDialog::fileSelected, this, [chooser, reader] {
        *reader = chooser->nameFilters().indexOf(chooser->selectedNameFilter()) == 1
                      ? CsvReader::Excel
                      : CsvReader::Any;
    });
}

void MarkingPanel::mark(const QString& folder) {
    const std::optional<Rights> rights = rightsToRunWith(this);
    if (!rights)
        return;
    say({});
    marking_.mark(folder, *rights);
}

void MarkingPanel::showRow(int row) {
    const QString& name =
        marking_.homework().handIns.at(static_cast<std::size_t>(row)).student.name;
    const GradeReport* report = marking_.reportAt(row);
    const QString file = report != nullptr && report->file != name ? report->file : QString();
    const auto put = [&](int column, const QString& text, const QString& tip) {
        auto* item = new QTableWidgetItem(text);
        item->setToolTip(asRichText(file.isEmpty() ? tip : tip + '\n' + file));
        table_->setItem(row, column, item);
    };
    put(nameColumn, name, name);
    if (report == nullptr)
        put(resultColumn, "…", "…");
    else
        put(resultColumn, resultText(*report, briefTrouble(*report)),
            resultText(*report, troubleText(*report)));
}

void MarkingPanel::showClass() {
    table_->selectionModel()->reset();
    table_->setRowCount(static_cast<int>(marking_.homework().handIns.size()));
    for (int row = 0; row < table_->rowCount(); ++row)
        showRow(row);
    pages_->setCurrentWidget(table_->parentWidget());
    setFocusProxy(table_);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 5 / 4);
    // A small class leaves its room to the details.
    table_->setMaximumHeight(table_->verticalHeader()->length() + fontMetrics().height());
    table_->resizeColumnToContents(nameColumn);
    table_->setColumnWidth(
        nameColumn, std::min(table_->columnWidth(nameColumn) + 8, fontMetrics().height() * 8));
    if (const QStringList& names = marking_.homework().passedOver; !names.isEmpty())
        say(phrase(tr("Passed over, as nobody's solution: %1"),
                   names.mid(0, 5).join(", ") + (names.size() > 5 ? "…" : "")));
    showState();
}

void MarkingPanel::saveFeedbackIn(const QString& folder) {
    if (marking_.hasFeedbackIn(folder) &&
        ask(this, tr("This folder already has feedback for these students. Replace it?"),
            {{QMessageBox::Cancel, {}}, {QMessageBox::Yes, tr("&Replace")}}) != QMessageBox::Yes)
        return;
    Page page;
    page.paper = localPaper() == SheetPaper::Letter ? Paper::LetterPortrait : Paper::A4Portrait;
    page.dpi = usualDpi(page.paper);
    marking_.saveFeedbackIn(folder, page);
}

void MarkingPanel::showState() {
    const ClassReport marked = marking_.marked();
    const bool isWhole = std::ssize(marked) == table_->rowCount();

    buttons_->setVisible(!marking_.worker().isBusy());
    for (const char* name : {"markingCsv", "markingFeedback"})
        buttons_->findChild<QWidget*>(name)->setEnabled(!marked.empty());
    if (table_->rowCount() == 0)
        return;
    const int count = table_->rowCount();
    headline_->setText(
        isWhole ? classHeadline(marked)
        : marking_.worker().isBusy()
            ? translate("Class", "Marking %n solutions…", "Marking %n solution…", count)
            : phrase(tr("Stopped with %1 of %2 marked."), marked.size(), count));
    if (!table_->selectionModel()->hasSelection())
        showDetails();
}

void MarkingPanel::showDetails() {
    const QModelIndex student = table_->selectionModel()->selectedRows(nameColumn).value(0);
    const GradeReport* report = marking_.reportAt(student.row());
    marking_.choose(student.row());
    if (report == nullptr) {
        details_->setHtml(commonestHtml(marking_.marked()));
        return;
    }
    const QString name = student.data().toString();
    details_->setHtml(
        sectionsHtml({{name, reportHeadline(*report), report->file == name ? "" : report->file}}) +
        sectionsHtml(troubleSections(*report)));
}

void MarkingPanel::say(const QString& message, TextRole role) {
    message_->setText(message);
    setRole(message_, role);
    message_->setHidden(message.isEmpty());
}

} // namespace caniwin
