#pragma once

#include "core/analysis/play/review.h"
#include "ui/views/lazy_panel.h"

class QLabel;
class QToolButton;

namespace caniwin {

class ChartView;

/// Who stood to win after each pick, and the pick that threw the win away.
class ReviewPanel : public LazyPanel {
    Q_OBJECT
public:
    explicit ReviewPanel(Document& document);

protected:
    void refresh() override;

private:
    /// The first picks of the game's line, as many as a value of x says.
    Picks picksUpTo(double x) const;
    QString describe(double x) const;

    QLabel* heading_;
    QLabel* details_;
    QToolButton* retry_;
    ChartView* chart_;
    QToolButton* reveal_;
    /// Empty while it is hidden, too.
    std::optional<Shown<Review>> review_;
};

} // namespace caniwin
