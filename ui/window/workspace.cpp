#include "ui/window/workspace.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

namespace caniwin {
namespace {

QFrame* makeCard(QWidget* content) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    QVBoxLayout* layout = makeColumn(card);
    if (content != nullptr)
        layout->addWidget(content);
    return card;
}

QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second,
                        int firstPercent) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setHandleWidth(8);
    // Larger than any screen, so that only the proportion counts.
    splitter->setSizes({firstPercent * 100, (100 - firstPercent) * 100});
    return splitter;
}

} // namespace

Workspace::Workspace(Document& document, Panel* map, Panel* board)
    : document_(document), panels_{map, board}, tabs_(makeNamed<QTabWidget>("tabs", tr("Views"))),
      corner_(new QWidget), cards_{{Layout::Map, makeCard(map)},
                                   {Layout::Board, makeCard(board)},
                                   {Layout::Tabs, makeCard(tabs_)}},
      columns_(makeSplitter(Qt::Horizontal, cards_[Layout::Board], cards_[Layout::Tabs], 37)),
      rows_(makeSplitter(Qt::Vertical, cards_[Layout::Map], columns_, 45)),
      sideCard_(makeCard(nullptr)) {
    for (const TabKind& kind : tabKinds())
        tabs_->addTab(panels_.emplace_back(kind.make(document)), tabTitle(kind.tab));

    QToolButton* enlarge = makeIconButton("enlargeTabs", Icon::Enlarge, tr("Fill the window (F4)"));
    corner_->setLayout(makeRow({enlarge}));
    corner_->layout()->setContentsMargins(0, 2, 6, 2);
    tabs_->setCornerWidget(corner_);

    QVBoxLayout* layout = makeColumn(this, 0);

    layout->addWidget(makeSplitter(Qt::Horizontal, sideCard_, rows_, 27), 1);
    sideCard_->hide();

    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        if (tabs_->currentWidget() != guestTab_)
            document_.setTab(std::get<Tab>(static_cast<Panel*>(tabs_->currentWidget())->place()));
        if (guestTab_ != nullptr)
            showTabBar();
        // Qt has chosen the tab's first control, and its keys belong to its main one.
        if (tabs_->currentWidget()->isAncestorOf(QApplication::focusWidget()))
            tabs_->currentWidget()->setFocus();
    });
    connect(&document, &Document::tabChanged, this, [this] {
        if (tabs_->currentWidget() != guestTab_)
            tabs_->setCurrentWidget(panelIn(Layout::Tabs));
    });
    for (const auto signal :
         {&Document::layoutChanged, &Document::showsControlsChanged, &Document::mayEditChanged})
        connect(&document, signal, this, &Workspace::showAreas);
    connect(&document, &Document::styleChanged, this, &Workspace::fitTables);
    connect(&document, &Document::recalling, this, [this] {
        coverBoard(nullptr);
        dismissGuests();
    });
    connect(&document, &Document::showsControlsChanged, this, &Workspace::showTabBar);
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this] { active_ = Layout::Tabs; });
    connect(enlarge, &QToolButton::clicked, this, [this] {
        focus(Layout::Tabs);
        setEnlarged(document_.layout() == Layout::All);
    });
    connect(this, &Workspace::enlargedChanged, enlarge, [enlarge](bool isEnlarged) {
        enlarge->setIcon(iconOf(isEnlarged ? Icon::Shrink : Icon::Enlarge));
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        for (const auto& [area, card] : cards_)
            if (card->isAncestorOf(to))
                active_ = area;
    });
}

Panel* Workspace::panelIn(Layout area) const {
    return *std::ranges::find(panels_, area == Layout::Tabs ? View(document_.tab()) : View(area),
                              &Panel::place);
}

void Workspace::focus(Layout area) {
    if (document_.layout() != Layout::All)
        document_.setLayout(area);
    (area == Layout::Board && cover_ != nullptr ? cover_
     : area == Layout::Tabs                     ? tabs_->currentWidget()
                                                : panelIn(area))
        ->setFocus(Qt::TabFocusReason);
    active_ = area;
}

void Workspace::focusNextArea() {
    const auto next = cards_.upper_bound(active_);
    focus(next != cards_.end()          ? next->first
          : document_.policy().showsMap ? Layout::Map
                                        : Layout::Board);
}

void Workspace::coverBoard(QWidget* cover) {
    if (QWidget* last = std::exchange(cover_, cover))
        last->hide();
    panelIn(Layout::Board)->setVisible(cover == nullptr);
    if (cover == nullptr)
        return;
    cards_.at(Layout::Board)->layout()->addWidget(cover);
    cover->show();
    focus(Layout::Board);
}

void Workspace::host(QWidget* side, QWidget* tab) {
    coverBoard(nullptr);
    if (side_ == nullptr) {
        side_ = side;
        guestTab_ = tab;
        ownSplits_ = {rows_->saveState(), columns_->saveState()};
        columns_->insertWidget(0, cards_.at(Layout::Map));
        rows_->addWidget(cards_.at(Layout::Tabs));
        columns_->setSizes({4'800, 5'200});
        rows_->setSizes({4'000, 6'000});
        tabs_->insertTab(0, tab, tab->accessibleName());
        sideCard_->layout()->addWidget(side);
        side->show();
        showAreas();
        side->setFocus();
    }
    tabs_->setCurrentWidget(guestTab_);
}

void Workspace::showTabBar() {
    const bool shows = document_.showsControls() && tabs_->currentWidget() != guestTab_;
    tabs_->tabBar()->setVisible(shows);
    corner_->setVisible(shows);
    tabs_->setCornerWidget(shows ? corner_ : nullptr);
}

void Workspace::dismissGuests() {
    if (side_ == nullptr)
        return;
    std::exchange(side_, nullptr)->hide();
    tabs_->setCurrentWidget(panelIn(Layout::Tabs));
    tabs_->removeTab(0);
    guestTab_ = nullptr;
    rows_->insertWidget(0, cards_.at(Layout::Map));
    columns_->addWidget(cards_.at(Layout::Tabs));
    rows_->restoreState(ownSplits_.first);
    columns_->restoreState(ownSplits_.second);
    showAreas();
}

void Workspace::showTab(Tab tab) {
    document_.setTab(tab);
    tabs_->setCurrentWidget(panelIn(Layout::Tabs));
    focus(Layout::Tabs);
}

void Workspace::showAreas() {
    const bool isEnlarged = document_.layout() != Layout::All;
    // Hiding the focused card moves the focus, and with it the active area.
    const Layout kept = isEnlarged ? document_.layout() : active_;
    const bool isCrowded = side_ != nullptr && !isEnlarged;
    sideCard_->setVisible(isCrowded);
    panelIn(Layout::Map)->setControlsPutAway(isCrowded);
    columns_->setVisible(!isEnlarged || columns_->isAncestorOf(cards_.at(kept)));
    cards_.at(kept)->show();
    for (const auto& [area, card] : cards_)
        card->setVisible(isEnlarged ? area == kept
                         : area == Layout::Map
                             ? document_.policy().showsMap
                             : area != Layout::Tabs || document_.showsControls() ||
                                   document_.tab() != Tab::Notes);
    active_ = kept;
    emit enlargedChanged(isEnlarged);
}

/// The other views are painted, and take the slide's type from the document.
void Workspace::fitTables() {
    if (document_.tab() != Tab::Review && document_.tab() != Tab::Cases &&
        !document_.showsControls())
        return;
    const QString sheet = document_.showsControls()
                              ? QString()
                              : QString("* { font-size: %1px; }").arg(qRound(document_.style().em));
    for (Panel* panel : panels_)
        if (panel->styleSheet() != sheet &&
            (sheet.isEmpty() || panel->place() == View(document_.tab())))
            panel->setStyleSheet(sheet);
}

std::pair<std::vector<NamedFigure>, std::size_t> Workspace::figures() const {
    std::vector<NamedFigure> all;
    std::size_t first = 0;
    for (const Panel* panel : panels_) {
        const std::vector<NamedFigure> figures = panel->figures();
        if (panel == panelIn(active_) && panel->isVisibleTo(this) && !figures.empty())
            first = all.size();
        all.insert(all.end(), figures.begin(), figures.end());
    }
    return {all, first};
}

void Workspace::saveLayout() const {
    if (document_.layout() != Layout::All)
        return;
    QSettings settings;
    settings.setValue("window/rows", rows_->saveState());
    settings.setValue("window/columns", columns_->saveState());
}

void Workspace::restoreLayout() {
    const QSettings settings;
    rows_->restoreState(settings.value("window/rows").toByteArray());
    columns_->restoreState(settings.value("window/columns").toByteArray());
}

} // namespace caniwin
