#include "core/analysis/explain/wording.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/trace_figures.h"

#include <QPainter>

#include <mutex>

namespace caniwin {

namespace {

class WorkBars final : public Figure {
public:
    WorkBars(const TextbookRun& run, Engine versus)
        : Figure(gameTitle(Rules::ordinary(run.game.max, run.game.total)), {}),
          runs_{TextbookRun{run.game, versus, run.order}, run} {
        for (const TextbookRun& each : runs_)
            each.checkMemory({}, limits::comparedWork);
    }

    QString description(const Style& style) const override {
        const auto line = [&](std::size_t bar) {
            return phrase(translate("Algorithms", "%1: %2.", "an algorithm and its work"),
                          nameAt(bar), amountAt(bar, style));
        };
        return paragraph({line(0), line(1)});
    }

    std::optional<double> heightWanted(const QSizeF& /*area*/, const Style& style) const override {
        return style.em * 16;
    }

    void draw(QPainter& painter, const QRectF& area, const Style& style) const override {
        const std::array<CountedRun, 2> work = counts(style.monitor);
        const auto most = static_cast<double>(
            std::max<std::uint64_t>({1, work[0].counts.work(), work[1].counts.work()}));
        const double pitch = std::min(area.height() / 2, style.em * 8);
        const QFont font = style.font(1.2, QFont::Medium);
        for (std::size_t bar = 0; bar < 2; ++bar) {
            const QRectF label(area.left(),
                               area.center().y() + pitch * (static_cast<double>(bar) - 1),
                               area.width(), style.em * 2);
            const bool isHidden = bar == 1 && style.answers.areHidden;
            QRectF length(label.bottomLeft(),
                          QSizeF(area.width(), std::max(1.0, pitch * 0.8 - label.height())));
            painter.fillRect(length, style.theme.surface);
            length.setWidth(std::max(
                1.0, area.width() * static_cast<double>(work.at(bar).counts.work()) / most));
            if (!isHidden)
                painter.fillRect(length, bar == 0 ? style.theme.mutedText : style.theme.accent);
            drawFittedText(painter, label,
                           phrase(translate("Algorithms", "%1: %2", "an algorithm and its work"),
                                  nameAt(bar), amountAt(bar, style)),
                           font, style.theme.text, Qt::AlignLeft);
        }
    }

private:
    std::array<CountedRun, 2> counts(const Monitor& monitor) const {
        const std::scoped_lock lock(mutex_);
        const auto count = [&](const TextbookRun& run) {
            return countRun(run, limits::comparedWork, {}, monitor.withoutProgress());
        };
        if (!counts_)
            counts_ = {count(runs_[0]), count(runs_[1])};
        return *counts_;
    }

    QString nameAt(std::size_t bar) const {
        const TextbookRun& run = runs_.at(bar);
        return !run.hasMemo()     ? translate("Algorithms", "Plain recursion")
               : run.makesCalls() ? translate("Algorithms", "With a memo")
                                  : translate("Algorithms", "A table, bottom-up");
    }

    QString amountAt(std::size_t bar, const Style& style) const {
        if (bar == 1 && style.answers.areHidden)
            return "?";
        const CountedRun counted = counts(style.monitor).at(bar);
        const std::uint64_t work = counted.counts.work();
        if (!runs_.at(bar).makesCalls())
            return counted.outcome
                       ? translate("Algorithms", "%n masks and reads", "%n mask or read", work)
                       : translate("Algorithms", "over %n masks and reads", "over %n mask or read",
                                   work);
        return counted.outcome ? translate("Algorithms", "%n calls", "%n call", work)
                               : translate("Algorithms", "over %n calls", "over %n call", work);
    }

    std::array<TextbookRun, 2> runs_;
    mutable std::mutex mutex_;
    mutable std::optional<std::array<CountedRun, 2>> counts_;
};

} // namespace

FigurePtr workBarsFigure(const TextbookRun& run, Engine versus) {
    return std::make_shared<WorkBars>(run, versus);
}

} // namespace caniwin
