#pragma once

#include "ui/figures/trace/painters.h"

namespace caniwin {

/// A trace as a slide shows it: what the step does, the pseudocode, the calls and the memo.
/// Nothing in it moves from one step to the next.
class RunPicture {
public:
    RunPicture(const QRectF& area, const TextbookRun& run, const Style& style);

    /// Where drawMain() goes.
    const QRectF& main() const { return main_; }
    /// The calls, or the table of an engine that makes none.
    static CallSpots drawMain(QPainter& painter, const QRectF& area,
                              const Shown<TraceMoment>& moment, const Style& style);
    /// The rest, with a legend of what `spots` and it show.
    void drawAround(QPainter& painter, const Shown<TraceMoment>& moment, const Style& style,
                    CallSpots spots, const QString& comparison) const;

    /// The work of the whole run would answer what a class is asked on the way.
    static bool statesWork(const Shown<TraceMoment>& moment) {
        return !moment.hidesAny() && (moment.index() == 0 || moment.isLast());
    }

private:
    std::vector<CodeLine> lines_;
    QRectF sentence_;
    QRectF code_;
    QRectF main_;
    QRectF memo_;
    QRectF legend_;
};

} // namespace caniwin
