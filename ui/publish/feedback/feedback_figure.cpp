#include "ui/publish/feedback/feedback_figure.h"

#include "core/grade/report_text.h"
#include "core/solver/solve.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {

MapContent mapOfReport(const GradeReport& report, std::set<Cell> wrong, const SolveOptions& options,
                       const Monitor& monitor) {
    const MapRange range = report.rangeShowing(wrong);

    const auto map = std::make_shared<GameMap>(GameFamily(), range);
    std::vector<Cell> cells = map->unsolvedCells(Layer::Outcome);
    // A few far cases in a file of answers, for which nothing ran, must not cost whole far rows.
    constexpr int quickRows = 26;
    if (!report.slowestBatch)
        std::erase_if(cells,
                      [&](Cell cell) { return cell.max > quickRows && !wrong.contains(cell); });
    solveCells({{},
                Layer::Outcome,
                cells,
                options,
                [&map](Cell cell, const CellValue& value) { map->set(cell, value); }},
               monitor);
    return {.map = map, .graded = report.graded(std::move(wrong))};
}

FeedbackFigure::FeedbackFigure(const MarkedSolution& solution, const SolveOptions& options,
                               const Monitor& monitor)
    : Figure(solution.student.name, feedbackVerdict(solution.report)),
      sections_(feedbackSections(solution.report, options, monitor)) {
    const GradeReport& report = solution.report;
    if (!report.hasRun())
        return;
    const std::set<Cell> failed = report.failedCells();
    MapContent content = mapOfReport(report, failed, options, monitor);
    const bool isAnyOnMap = std::ranges::any_of(
        failed, [&content](Cell cell) { return content.map->range().contains(cell); });
    if (!isAnyOnMap)
        content.graded.reset();
    const bool isWhole = report.tried() == report.planned;
    sections_.push_back(
        {isAnyOnMap ? translate("Feedback", "Where it fails")
                    : translate("Feedback", "Who wins each game"),
         !isWhole
             ? translate("Feedback", "Grading stopped early, so the larger games were not tried.")
         : isAnyOnMap
             ? translate("Feedback",
                         "Each cell is one game. One slip can cost hundreds of them, so "
                         "their number is no mark.")
             : translate("Feedback",
                         "Each cell is one game, and the solution is right on all of them.")});
    map_.emplace(std::move(content));
}

void FeedbackFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    QRectF words = area;
    // The map keeps a third of the page, however much there is to say.
    words.setHeight(area.height() * (map_ ? 0.68 : 1));
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        if (!text.isEmpty() && words.height() >= lineHeight(font))
            words.setTop(words.top() + drawWrappedText(painter, words, text, font, colour) +
                         style.em * 0.2);
    };
    for (const FeedbackSection& section : sections_) {
        if (!section.heading.isEmpty())
            words.setTop(words.top() + style.em * 0.8);
        write(section.heading, style.font(1.15, QFont::DemiBold), style.theme.text);
        write(withCodeBetween(section.text, "“", "”"), style.font(),
              section.heading.isEmpty() ? style.theme.mutedText : style.theme.text);
        write(section.output, style.fixedFont(0.8), style.theme.text);
    }
    if (!map_)
        return;
    const double top = words.top() + style.em * 0.6;
    map_->draw(painter,
               {area.left(), top, area.width(), std::min(area.bottom() - top, area.width() * 0.8)},
               style);
}

} // namespace caniwin
