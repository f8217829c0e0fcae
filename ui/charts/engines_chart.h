#pragma once

#include "core/analysis/trace/growth.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"

namespace caniwin {

FigurePtr enginesFigure(const GrowthQuestion& asked, const std::vector<WorkSample>& samples);

/// The textbook engines' work as max grows, for games like the open one, beside n! and n·2ⁿ.
/// It measures on a worker, and only while it is visible.
class EnginesChart : public ChartView {
    Q_OBJECT
public:
    explicit EnginesChart(const Document& document);

    /// What is measured, in a line. The open game must be an ordinary one.
    QString subtitle() const { return enginesFigure(question(), {})->subtitle(); }
    /// Empty until everything is measured for the open game.
    std::vector<WorkSample> samples() const {
        return worker_.isBusy() ? std::vector<WorkSample>() : samples_;
    }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    GrowthQuestion question() const;
    void follow();
    void redraw();
    /// Marks a max, and describes it for a screen reader.
    void mark(int max);
    QString describe(int max) const;

    const Document& document_;
    std::optional<GrowthQuestion> asked_;
    std::vector<WorkSample> samples_;
    int marked_ = 1;
    Worker worker_;
};

} // namespace caniwin
