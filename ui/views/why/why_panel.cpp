#include "ui/views/why/why_panel.h"

#include "core/io/parse.h"
#include "ui/figures/why/why.h"
#include "ui/widgets/controls.h"

#include <QTextBrowser>

namespace caniwin {

WhyPanel::WhyPanel(Document& document)
    : LazyPanel(document, Tab::Why),
      text_(makeNamed<QTextBrowser>("whyText", tr("Why this position is won or lost"))) {
    setObjectName("whyPanel");
    text_->setOpenLinks(false);
    makePanelLayout(this)->addWidget(text_);
    setFocusProxy(text_);

    connect(text_, &QTextBrowser::highlighted, this, [this](const QUrl& link) {
        this->document().setHover({std::nullopt, picksAt(link)});
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        Document& shown = this->document();
        shown.setHover({});
        if (const auto picks = picksAt(link))
            shown.game().show(*picks);
        else
            shown.reveal(shown.game().picks());
    });
    connect(&document.game(), &Game::changed, this, [this] {
        // Out of sight, it must not keep another position's verdict.
        if (!isVisible())
            text_->clear();
        markStale();
    });
    connect(&document, &Document::styleChanged, this, &WhyPanel::markStale);
}

std::optional<Picks> WhyPanel::picksAt(const QUrl& link) const {
    const Game& game = document().game();
    Picks picks = game.picks();
    try {
        for (const int number : parseNumbers(link.toString(), "a link"))
            picks.push_back(number);
        game.rules().replay(picks);
    } catch (const InputError&) {
        // The link that reveals, or one that was under the pointer before the game moved on.
        return std::nullopt;
    }
    return link.isEmpty() ? std::nullopt : std::optional(picks);
}

void WhyPanel::refresh() {
    const Game& game = document().game();
    Style style = document().style();
    if (!game.solution()) {
        text_->setHtml(asRichText(game.whyUnsolved()));
        return;
    }
    // A class cannot scroll.
    do {
        text_->setHtml(whyHtml(*game.solution(), game.position(), style, width() - 44));
        style.em *= 0.95;
    } while (style.isOnSlide() && style.em >= style.smallestType &&
             text_->document()->size().height() > height() - 20);
}

void WhyPanel::resizeEvent(QResizeEvent* /*event*/) {
    markStale();
}

} // namespace caniwin
