#include "ui/views/present/slide_screen.h"

#include "ui/views/practice/task_area.h"

#include <QBoxLayout>
#include <QPainter>

namespace caniwin {

SlideScreen::SlideScreen(Document& document, const Presentation& presentation, TaskArea* views)
    : document_(document), presentation_(presentation), views_(views) {
    setObjectName("slideScreen");
    (new QVBoxLayout(this))->addWidget(views);
    placeViews();
    connect(&document, &Document::slideChanged, this, &SlideScreen::follow);
    connect(&presentation, &Presentation::changed, this, &SlideScreen::follow);
    connect(&views->attempt(), &Attempt::changed, this, &SlideScreen::follow);
}

void SlideScreen::follow() {
    if (document_.isShowingSlide())
        return;
    if (!presentation_.isOn()) {
        laidOut_.reset();
        if (std::exchange(layout_, std::nullopt))
            placeViews();
        return;
    }
    const Attempt& attempt = views_->attempt();
    SlideText text(document_.slide(), attempt.task());
    text.setPlace(presentation_.index(), presentation_.deck().slides.size());
    if (const std::tuple wanted(text, size(), presentation_.typeScale()); laidOut_ != wanted) {
        laidOut_ = wanted;
        spokenWords_ = Prose(text.words, text.markup).text();
        layout_.emplace(text, rect(), presentation_.typeScale());
        placeViews();
    }
    setAccessibleName(text.title);
    setAccessibleDescription(
        paragraph({spokenWords_, text.question,
                   attempt.task() != nullptr ? attempt.judgement().words : QString()}));
    // Only what is painted takes this type. The controls keep theirs, so nothing is restyled.
    if (const Style style = layout_->forViews(document_.style());
        style.em != document_.style().em || style.smallestType != document_.style().smallestType)
        document_.setLook(style.theme, style.em, style.smallestType);
    update();
}

void SlideScreen::placeViews() {
    const bool hasViews = !layout_ || !layout_->view.isEmpty();
    const QRect view = layout_ ? layout_->view.toRect() : rect();
    const int foot = layout_ && !layout_->answer.isEmpty()
                         ? qRound(layout_->answer.bottom()) - view.bottom()
                         : 0;
    // Panels have a margin of their own, which should not indent them from the words.
    const int margin = layout_ ? 10 : 0;
    if (hasViews)
        layout()->setContentsMargins(view.left() - margin, view.top(),
                                     rect().right() - view.right() - margin,
                                     rect().bottom() - view.bottom() - foot);
    views_->setFoot(foot, foot > 0 ? qRound(layout_->choices.top()) - view.bottom() : 0);
    views_->setVisible(hasViews);
    if (!hasViews)
        setFocus();
    update();
}

void SlideScreen::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void SlideScreen::paintEvent(QPaintEvent* /*event*/) {
    if (!layout_)
        return;
    const Theme& theme = document_.style().theme;
    QPainter painter(this);
    layout_->draw(painter, theme);
    if (const Attempt& attempt = views_->attempt(); attempt.task() != nullptr)
        layout_->drawAnswer(painter, attempt.judgement().words, theme,
                            attempt.judgement().result == Result::Wrong ? theme.danger
                                                                        : theme.text);
}

} // namespace caniwin
