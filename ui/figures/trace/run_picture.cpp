#include "ui/figures/trace/run_picture.h"

#include "core/analysis/trace/narration.h"
#include "ui/figures/drawing/text.h"

#include <cmath>

namespace caniwin {

RunPicture::RunPicture(const QRectF& area, const TextbookRun& run, const Style& style)
    : lines_(pseudocode(run)), sentence_(area), legend_(area) {
    // The two checks do nothing in a game that is searched, and a class is asked to find them.
    if (Rules::ordinary(run.game.max, run.game.total).isPlayable())
        lines_.erase(lines_.begin(), lines_.begin() + 2);
    const double em = style.em;
    const double across = std::max(1.0, area.width() / em);
    sentence_.setHeight(lineHeight(style.font()) * std::clamp(std::ceil(80 / across), 2.0, 4.0));
    legend_.setTop(area.bottom() -
                   (style.showsLegend ? em * 1.6 * std::min(4.0, std::ceil(60 / across)) : 0));
    code_ = main_ =
        area.adjusted(0, sentence_.height() + em * 0.3, 0, -legend_.height() - em * 0.2);
    const bool hasBoth = run.hasMemo() && run.makesCalls();
    const double codeHeight = em * 1.1 * static_cast<double>(lines_.size());
    if (across < 34 && area.height() > area.width()) {
        code_.setHeight(std::clamp(main_.height() * 0.4,
                                   std::min(codeHeight, main_.height() * 0.55), codeHeight * 1.2));
        main_.setTop(code_.bottom() + em);
    } else {
        // Larger type must not take the calls' room.
        code_.setWidth(std::min({em * 21, area.width() * 0.45, area.height() * 0.72}));
        main_.setLeft(code_.right() + em);
    }
    if (!hasBoth)
        return;
    // The memo goes under the code if there is room, or else beside or under the calls.
    if (code_.height() > codeHeight + em * 4.5 && across < 58) {
        memo_ = code_.adjusted(0, codeHeight + em * 0.5, 0, 0);
        code_.setHeight(codeHeight);
    } else if (main_.width() > main_.height() * 1.3) {
        memo_ = main_.adjusted(main_.width() * 0.7, 0, 0, 0);
        main_.setRight(memo_.left() - em);
    } else {
        memo_ = main_.adjusted(0, main_.height() * 0.68, 0, 0);
        main_.setBottom(memo_.top());
    }
}

CallSpots RunPicture::drawMain(QPainter& painter, const QRectF& area,
                               const Shown<TraceMoment>& moment, const Style& style) {
    return (moment.run().makesCalls() ? drawCallTree : drawMemoTable)(painter, area, moment, style);
}

void RunPicture::drawAround(QPainter& painter, const Shown<TraceMoment>& moment, const Style& style,
                            CallSpots spots, const QString& comparison) const {
    drawWrappedText(painter, sentence_,
                    stepSentence(moment) + (statesWork(moment) ? '\n' + comparison : QString()),
                    style.font(), style.theme.text);
    if (main_.isEmpty())
        return;
    drawCodeLines(painter, code_, lines_, moment.step().kind, style);
    if (!memo_.isEmpty() && !moment.memo().empty()) {
        const QRectF head(memo_.topLeft(), QSizeF(memo_.width(), style.em * 1.3));
        drawFittedText(painter, head, translate("Algorithms", "Memo"),
                       style.font(0.88, QFont::DemiBold), style.theme.mutedText, Qt::AlignLeft);
        std::ranges::copy(
            drawMemoTable(painter, memo_.adjusted(0, head.height(), 0, 0), moment, style),
            std::back_inserter(spots));
    }
    Legend(moment.run().makesCalls() ? legendOfCalls(moment, style, &spots)
                                     : memoTableLegend(moment, style),
           style, legend_.width())
        .draw(painter, legend_.topLeft());
}

} // namespace caniwin
