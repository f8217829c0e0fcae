#include "ui/views/present/study_bar.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QAction>

namespace caniwin {

StudyBar::StudyBar(const Document& document, Presentation& presentation, QAction* afterwards) {
    setObjectName("studyBar");
    QToolButton* close = makeButton("studyClose", tr("Close"), tr("Go on from here next time"));
    QToolButton* first = makeButton("studyFirst", tr("First slide"));
    QToolButton* reset = makeButton("studyReset", tr("Restart", "the slide's game or task"));
    QToolButton* reveal = makeButton("studyReveal", tr("Show the answer"));
    QToolButton* back = makeButton("studyBack", tr("Back", "to the slide before"));
    QToolButton* next = makeButton("studyNext", tr("Next", "slide"));
    QToolButton* finish = makeButton("studyFinish", withoutMnemonic(afterwards->text()));
    setLayout(makeRow({close, first, nullptr, reset, reveal, back, next, finish}));
    layout()->setContentsMargins(12, 0, 12, 10);

    connect(close, &QToolButton::clicked, &presentation, &Presentation::stop);
    connect(first, &QToolButton::clicked, this, [&presentation] { presentation.showSlide(0); });
    connect(reset, &QToolButton::clicked, &presentation, &Presentation::reset);
    connect(reveal, &QToolButton::clicked, &presentation, &Presentation::forward);
    connect(back, &QToolButton::clicked, &presentation, &Presentation::previousSlide);
    connect(next, &QToolButton::clicked, &presentation, &Presentation::nextSlide);
    connect(finish, &QToolButton::clicked, &presentation, &Presentation::stop);
    connect(finish, &QToolButton::clicked, afterwards, &QAction::trigger);

    const auto follow = [=, this, &document, &presentation] {
        setVisible(presentation.isStudy());
        if (!presentation.isStudy())
            return;
        const Slide& slide = presentation.deck().slides.at(presentation.index());
        const bool isLast = presentation.index() + 1 == presentation.deck().slides.size();
        reset->setVisible(document.game().picks() != slide.picks() ||
                          document.areAnswersHidden() != slide.answers.areHidden);
        reveal->setVisible(document.areAnswersHidden());
        back->setEnabled(presentation.index() > 0);
        next->setHidden(isLast);
        first->setVisible(isLast);
        finish->setVisible(isLast);
    };
    connect(&presentation, &Presentation::changed, this, follow);
    connect(&document, &Document::slideChanged, this, follow);
    hide();
}

} // namespace caniwin
