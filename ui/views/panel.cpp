#include "ui/views/panel.h"

#include "ui/charts/chart_catalogue.h"
#include "ui/widgets/controls.h"

#include <QToolButton>

namespace caniwin {

std::vector<NamedFigure> Panel::figures() const {
    return figuresOf(place_, document_.slide(), document_.solved(), catalogueWithCharts());
}

QToolButton* Panel::makeRevealButton(const char* name, const QString& tip) {
    QToolButton* button = makeButton(name, tr("Reveal"), tip);
    button->setParent(this);
    const auto follow = [this, button] {
        button->setVisible(document_.areAnswersHidden() && !document_.areAnswersLocked());
    };
    connect(&document_, &Document::styleChanged, button, follow);
    follow();
    return button;
}

QWidget* Panel::makeControlRow(QLayout* controls) {
    auto* row = new QWidget;
    row->setLayout(controls);
    controlRows_.push_back(row);
    connect(&document_, &Document::showsControlsChanged, this, &Panel::showControlRows,
            Qt::UniqueConnection);
    return row;
}

void Panel::setControlsPutAway(bool arePutAway) {
    areControlsPutAway_ = arePutAway;
    showControlRows();
}

void Panel::showControlRows() {
    for (QWidget* row : controlRows_)
        row->setHidden(!document_.showsControls() || areControlsPutAway_);
}

} // namespace caniwin
