#pragma once

#include "core/grade/class/feedback.h"
#include "ui/figures/map/map_figure.h"

namespace caniwin {

/// The graded range with these cells standing out. It solves the map.
MapContent mapOfReport(const GradeReport& report, std::set<Cell> wrong, const SolveOptions& options,
                       const Monitor& monitor);

/// One student's page: what is wrong in words, and then where on the map.
class FeedbackFigure : public Figure {
public:
    explicit FeedbackFigure(const MarkedSolution& solution, const SolveOptions& options = {},
                            const Monitor& monitor = {});

    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;

private:
    std::vector<FeedbackSection> sections_;
    /// Empty if the solution never ran.
    std::optional<MapFigure> map_;
};

} // namespace caniwin
