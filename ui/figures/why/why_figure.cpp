#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/shown_position.h"
#include "core/analysis/explain/wording.h"
#include "ui/figures/why/why.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace caniwin {

namespace {

class WhyFigure final : public Figure {
public:
    WhyFigure(SolutionPtr solution, const Picks& picks)
        : Figure(positionTitle(solution->rules(), picks), rulesLine(solution->rules())),
          solution_(std::move(solution)), position_(solution_->rules().replay(picks)) {}

    QString description(const Style& style) const override {
        const auto value =
            ShownPosition(solution_->rules(), solution_.get(), position_, style.answers).value;
        const QString heading = sentence(title());
        return value ? paragraph({heading, sentence(verdict(*value, position_.toMove())),
                                  reasonFor(*solution_, position_)})
                     : paragraph({heading, translate("Why", "The answer is hidden.")});
    }

    void draw(QPainter& painter, const QRectF& area, const Style& style) const override {
        const QRegularExpression links("<p><a href='reveal'>.*</p>|</?a[^>]*>");
        QTextDocument text;
        text.setUseDesignMetrics(true);
        text.setDocumentMargin(0);
        text.setDefaultFont(Style{.family = style.family}.font());
        // Laid out as in a panel, ever wider until it fits the area's shape, and then scaled.
        double width = area.width() * Style().em / (style.em * (style.isOnSlide() ? 1.05 : 1.6));
        for (int tries = 0;
             tries == 0 ||
             (text.size().height() > width * area.height() / area.width() && tries < 30);
             ++tries) {
            width *= 1.05;
            text.setHtml(whyHtml(*solution_, position_,
                                 {.theme = style.theme,
                                  .answers = style.answers,
                                  .smallestType = style.smallestType},
                                 qRound(width))
                             .remove(links));
            text.setTextWidth(width);
        }
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, style.theme.text);
        painter.save();
        painter.translate(area.topLeft());
        const double scale = std::min(area.width() / width, area.height() / text.size().height());
        painter.scale(scale, scale);
        text.documentLayout()->draw(&painter, context);
        painter.restore();
    }

private:
    SolutionPtr solution_;
    Position position_;
};

} // namespace

FigurePtr whyFigure(const SolutionPtr& solution, const Picks& picks) {
    return std::make_shared<WhyFigure>(solution, picks);
}

} // namespace caniwin
