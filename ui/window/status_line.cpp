#include "ui/window/status_line.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>

#include <utility>

namespace caniwin {

StatusLine::StatusLine(Document& document)
    : document_(document), words_(new ElidedLabel("statusWords")),
      work_(named("statusWork", makeLabel({}, TextRole::Muted))),
      progress_(makeNamed<QProgressBar>("workProgress", tr("Solving"))),
      cancel_(makeButton("cancelWork", tr("Cancel"), tr("Stop solving (Esc)"))),
      resume_(makeButton("resumeWork", tr("Resume solving"))) {
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(160);
    // A button of no width keeps the window still when the buttons appear.
    auto* strut = new QToolButton;
    strut->setFixedWidth(0);
    strut->setFocusPolicy(Qt::NoFocus);
    setLayout(makeRow({strut, words_, work_, progress_, cancel_, resume_}));
    layout()->setContentsMargins(6, 0, 8, 0);

    remarkTimer_.setSingleShot(true);
    pollTimer_.setInterval(200);
    connect(&pollTimer_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&remarkTimer_, &QTimer::timeout, this, &StatusLine::showWords);
    connect(&document, &Document::said, this, [this](const QString& message) {
        remark_ = message;
        position_ = document_.game().position();
        remarkTimer_.start(5000 + 100 * static_cast<int>(message.size()));
        showWords();
    });
    // A remark is about the position and the answers that were showing.
    const auto dropRemark = [this] {
        remarkTimer_.stop();
        refresh();
    };
    connect(&document.game(), &Game::rulesChanged, this, dropRemark);
    connect(&document.game(), &Game::changed, this, [this, dropRemark] {
        const Position& position = document_.game().position();
        if (std::exchange(position_, position) != position)
            dropRemark();
    });
    connect(&document, &Document::styleChanged, this, dropRemark);
    connect(&document.map(), &MapDocument::valuesChanged, this, &StatusLine::showWords);
    for (const auto signal :
         {&Document::layoutChanged, &Document::hoverChanged, &Document::mayEditChanged})
        connect(&document, signal, this, &StatusLine::showWords);
    for (const Worker* worker : {&document.game().worker(), &document.map().worker()})
        connect(worker, &Worker::busyChanged, this, &StatusLine::refresh);
    connect(cancel_, &QToolButton::clicked, this, &StatusLine::cancelWork);
    connect(resume_, &QToolButton::clicked, this, [&document] {
        document.game().resumeSolving();
        document.map().resumeSolving();
    });
    refresh();
}

void StatusLine::cancelWork() {
    document_.game().cancelSolving();
    document_.map().cancelSolving();
}

void StatusLine::showWords() {
    const QString& note = document_.map().note();
    const bool hasRemark = remarkTimer_.isActive();
    const Layout layout = document_.layout();
    // A board in sight states the rules itself.
    const bool isAboutMap =
        document_.mayEdit() && !document_.task() &&
        (layout == Layout::All || (layout == Layout::Map && document_.hover().cell));
    const QString usual =
        isAboutMap ? tr("Click the map to play a game, or right-click it to add a label.")
                   : rulesLine(document_.game().rules());
    words_->setText(hasRemark ? remark_ : note.isEmpty() ? usual : sentence(note));
    setRole(words_, hasRemark        ? TextRole::Body
                    : note.isEmpty() ? TextRole::Muted
                                     : TextRole::Problem);
}

void StatusLine::refresh() {
    const bool isGame = document_.game().worker().isBusy();
    const Worker& worker = isGame ? document_.game().worker() : document_.map().worker();
    const double share = worker.progress();
    if (!worker.isBusy() || timed_ != &worker || share < lastShare_) {
        clock_.start();
        shareAtStart_ = share;
    }
    timed_ = worker.isBusy() ? &worker : nullptr;
    lastShare_ = share;

    // Work that is over in a moment never shows.
    const bool isShown = worker.isBusy() && (!progress_->isHidden() || clock_.elapsed() >= 150) &&
                         pollTimer_.isActive();
    for (QWidget* widget : std::initializer_list<QWidget*>{work_, progress_, cancel_})
        widget->setVisible(isShown);
    resume_->setVisible(!worker.isBusy() &&
                        (document_.game().isCancelled() || document_.map().isCancelled()));
    progress_->setValue(qRound(share * 1000));
    const QString left = timeLeft((share - shareAtStart_) / std::max(1e-9, 1 - shareAtStart_),
                                  std::chrono::milliseconds(clock_.elapsed()));
    if (left.isEmpty())
        work_->setText(isGame ? tr("Solving the game") : tr("Solving the map"));
    else
        work_->setText(phrase(isGame ? tr("Solving the game, %1", "%1 is the time left")
                                     : tr("Solving the map, %1", "%1 is the time left"),
                              left));
    if (!worker.isBusy())
        pollTimer_.stop();
    else if (!pollTimer_.isActive())
        pollTimer_.start();
    showWords();
}

} // namespace caniwin
