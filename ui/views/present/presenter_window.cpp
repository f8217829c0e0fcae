#include "ui/views/present/presenter_window.h"

#include "ui/views/export/page_preview.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLocale>
#include <QTextBrowser>
#include <QTime>

namespace caniwin {

namespace {

QString pressWords(Presentation::Press press) {
    switch (press) {
    case Presentation::Press::Unblank:
        return PresenterWindow::tr("The class's screen is blank. Page Down shows it again.");
    case Presentation::Press::Reveal:
        return PresenterWindow::tr("Page Down reveals the answers.");
    case Presentation::Press::StepTrace:
        return PresenterWindow::tr("Page Down goes to the trace's next stop.");
    case Presentation::Press::NextSlide:
        return PresenterWindow::tr("Page Down goes to the next slide.");
    case Presentation::Press::Nothing:
        break;
    }
    return PresenterWindow::tr("This is the last slide. Escape ends.");
}

} // namespace

PresenterWindow::PresenterWindow(const Document& document, const Presentation& presentation)
    : document_(document), presentation_(presentation),
      title_(new ElidedLabel("presenterTitle", TextRole::Heading)),
      clock_(named("presenterClock", makeLabel({}, TextRole::Heading))),
      notes_(makeNamed<QTextBrowser>("presenterNotes", tr("Private notes"))),
      next_(makeWrappedLabel("presenterNext")),
      current_(makeNamed<PagePreview>("presenterCurrent", tr("What the class sees"))),
      picture_(makeNamed<PagePreview>("presenterComing", tr("What the next press brings"))) {
    setObjectName("presenterWindow");
    setWindowTitle(tr("Presenter – Can I Win"));
    // It must not keep the program running, nor take the type size of the class's screen.
    setAttribute(Qt::WA_QuitOnClose, false);
    setStyleSheet(
        "QWidget { font-size: 16px; } QTextBrowser, QLabel[role='heading'] { font-size: 22px; }");
    notes_->setPlaceholderText(tr("This slide has no private notes."));
    QLabel* keys = makeLabel(tr("F5 resets the slide · B blanks the screen · Ctrl and + or − "
                                "change the type · Escape ends"),
                             TextRole::Muted);
    keys->setWordWrap(true);

    auto* pictures = new QGridLayout;
    pictures->setHorizontalSpacing(16);
    pictures->addWidget(makeLabel(current_->accessibleName(), TextRole::Muted), 0, 0);
    pictures->addWidget(current_, 1, 0);
    pictures->addWidget(next_, 0, 1);
    pictures->addWidget(picture_, 1, 1);
    pictures->setRowStretch(1, 1);
    for (PagePreview* preview : {current_, picture_}) {
        preview->setMinimumSize(160, 90);
        // Beside a label that wraps, their wishes would squeeze the notes.
        preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    for (const int column : {0, 1})
        pictures->setColumnStretch(column, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addLayout(makeRow({title_, clock_}));
    layout->addLayout(pictures, 3);
    layout->addWidget(notes_, 2);
    layout->addWidget(keys);
    resize(900, 560);

    connect(&presentation, &Presentation::changed, this, &PresenterWindow::follow);
    connect(&document, &Document::slideChanged, this, &PresenterWindow::follow);
    connect(&pictures_, &SlidePictures::drawn, this, &PresenterWindow::showPictures);
    connect(&tick_, &QTimer::timeout, this, &PresenterWindow::showTime);
    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, [this] { pictures_.want(states_); });
    sinceStart_.start();
    tick_.start(1'000);
    showTime();
}

void PresenterWindow::showEvent(QShowEvent* /*event*/) {
    follow();
}

void PresenterWindow::follow() {
    if (isHidden() || !presentation_.isOn())
        return;
    const std::vector<Slide>& slides = presentation_.deck().slides;
    const std::size_t index = presentation_.index();

    if (std::exchange(shownIndex_, index) != index) {
        title_->setText(
            tr("%1 / %2   %3")
                .arg(QString::number(index + 1), QString::number(slides.size()),
                     // Isolated, so that a Hebrew title does not turn the numbers round.
                     QChar(0x2068) + slides[index].title.left(400) + QChar(0x2069)));
        notes_->setPlainText(slides[index].privateNotes.left(10'000));
    }
    next_->setText(pressWords(presentation_.nextPress()));
    std::vector<Slide> states{document_.slide()};
    if (const std::optional<Slide> next = presentation_.nextState())
        states.push_back(*next);
    if (std::exchange(states_, states) == states)
        return;
    pause_.start();
    showPictures();
}

void PresenterWindow::showPictures() {
    // It keeps the last picture until the new one is drawn, so that a pick does not blink.
    if (const QImage picture = pictures_.of(states_.front()); !picture.isNull())
        current_->showContents(picture, {});
    picture_->showContents(states_.size() > 1 ? pictures_.of(states_.back()) : QImage(), {});
}

void PresenterWindow::showTime() {
    const qint64 seconds = sinceStart_.elapsed() / 1'000;
    clock_->setText(
        tr("%1:%2 gone   ·   %3")
            .arg(seconds / 60)
            .arg(seconds % 60, 2, 10, QChar('0'))
            .arg(QLocale::system().toString(QTime::currentTime(), QLocale::ShortFormat)));
}

} // namespace caniwin
