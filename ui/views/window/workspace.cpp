#include "ui/views/window/workspace.h"

#include "ui/views/notes/notes_panel.h"
#include "ui/views/widgets/controls.h"

#include <QApplication>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

namespace caniwin {
namespace {

QFrame* makeCard(QWidget* content) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(0, 0, 0, 0);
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

QString tabTitle(Tab tab) {
    return capitalized(qs(nameOf(tab)));
}

Workspace::Workspace(Document& document, Panel* map, Panel* board, const std::vector<Panel*>& tabs)
    : map_(map), board_(board), tabs_(new QTabWidget),
      cards_{makeCard(map), makeCard(board), makeCard(tabs_)},
      columns_(makeSplitter(Qt::Horizontal, cards_[1], cards_[2], 37)),
      rows_(makeSplitter(Qt::Vertical, cards_[0], columns_, 45)) {
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName("Views");
    for (Panel* panel : tabs)
        tabs_->addTab(panel, tabTitle(static_cast<Tab>(tabs_->count())));
    QToolButton* enlarge = makeIconButton("enlargeTabs", Icon::Enlarge, "Fill the window (F4)");
    auto* corner = new QWidget;
    corner->setLayout(makeRow({enlarge}));
    corner->layout()->setContentsMargins(0, 2, 6, 2);
    tabs_->setCornerWidget(corner);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(0);
    layout->addWidget(new NotesStrip(document));
    layout->addWidget(rows_, 1);

    connect(tabs_, &QTabWidget::currentChanged, this,
            [&document](int index) { document.setTab(static_cast<Tab>(index)); });
    connect(&document, &Document::tabChanged, this,
            [this, &document] { tabs_->setCurrentIndex(static_cast<int>(document.tab())); });
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this] { active_ = Area::Tabs; });
    connect(enlarge, &QToolButton::clicked, this, [this] {
        focus(Area::Tabs);
        setEnlarged(!isEnlarged_);
    });
    connect(this, &Workspace::enlargedChanged, enlarge, [enlarge](bool isEnlarged) {
        enlarge->setIcon(iconOf(isEnlarged ? Icon::Shrink : Icon::Enlarge));
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*from*/, QWidget* to) {
        for (std::size_t index = 0; index < cards_.size(); ++index)
            if (cards_[index]->isAncestorOf(to))
                active_ = static_cast<Area>(index);
    });
}

Panel* Workspace::panelIn(Area area) const {
    if (area == Area::Tabs)
        return static_cast<Panel*>(tabs_->currentWidget());
    return area == Area::Map ? map_ : board_;
}

void Workspace::focus(Area area) {
    active_ = area;
    showAreas();
    panelIn(area)->setFocus(Qt::TabFocusReason);
    active_ = area;
}

void Workspace::focusNextArea() {
    focus(static_cast<Area>((static_cast<std::size_t>(active_) + 1) % cards_.size()));
}

void Workspace::setEnlarged(bool isEnlarged) {
    if (isEnlarged_ == isEnlarged)
        return;
    isEnlarged_ = isEnlarged;
    showAreas();
    emit enlargedChanged(isEnlarged);
}

void Workspace::showAreas() {
    // Hiding the focused card moves the focus, and with it the active area.
    const Area kept = active_;
    columns_->show();
    cards_.at(static_cast<std::size_t>(kept))->show();
    for (std::size_t index = 0; index < cards_.size(); ++index)
        cards_[index]->setVisible(!isEnlarged_ || static_cast<Area>(index) == kept);
    columns_->setVisible(!isEnlarged_ || kept != Area::Map);
    active_ = kept;
}

std::pair<std::vector<NamedFigure>, std::size_t> Workspace::figures() const {
    std::vector<const Panel*> panels{map_, board_};
    for (int index = 0; index < tabs_->count(); ++index)
        panels.push_back(static_cast<Panel*>(tabs_->widget(index)));
    std::vector<NamedFigure> all;
    std::size_t first = 0;
    for (const Panel* panel : panels) {
        const std::vector<NamedFigure> figures = panel->figures();
        if (panel == panelIn(active_) && !figures.empty())
            first = all.size();
        all.insert(all.end(), figures.begin(), figures.end());
    }
    return {all, first};
}

void Workspace::saveLayout() const {
    if (isEnlarged_)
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
