#include "ui/activities/solution_check.h"

#include "core/grade/class/marking.h"

namespace caniwin {

SolutionCheck::SolutionCheck(Document& document) : Grading(document) {
    connect(&watch_, &SavedFileWatch::changed, this, &SolutionCheck::run);
    connect(this, &Grading::closing, this, &SolutionCheck::stop);
}

void SolutionCheck::check(const QString& path, Rights rights) {
    path_ = path;
    rights_ = rights;
    run();
}

void SolutionCheck::halt() {
    cancel();
    const bool hasVerdict = stage_ == Stage::GoingOn || (report_ && !report_->passes());
    take(hasVerdict ? Stage::Stopped : Stage::Halted, report_);
}

void SolutionCheck::stop() {
    cancel();
    watch_.stop();
    take(Stage::Off);
}

void SolutionCheck::run() {
    watch_.stop();
    take(Stage::SmallGames);
    start([this, path = path_, job = jobWith(rights_)](const Worker::Context& context) mutable {
        context.deliver(
            [this, path, digest = SavedFileWatch::digestOf(path)] { watch_.watch(path, digest); });
        job.coverage = Coverage::Problem;
        job.batchesAtOnce = usualBatchesAtOnce(job.solving);
        job.onProgress = [&context](double share, const QString& /*note*/) {
            context.monitor.report(share);
        };
        job.onVerdict = [&](const GradeReport& report, Coverage covered) {
            const Stage next = covered == Coverage::Range ? Stage::LargerGames : Stage::GoingOn;
            context.deliver([this, next, report] { take(next, report); });
        };
        const GradeReport report =
            markFile(ownFilesOf(path), job, context.monitor.withoutProgress());
        context.deliver([this, report] { take(Stage::Done, report); });
    });
}

void SolutionCheck::take(Stage stage, std::optional<GradeReport> report) {
    // The user may be playing the game by now.
    const bool isOnViews = report_ && report && report_->failedCells() == report->failedCells();
    stage_ = stage;
    report_ = std::move(report);
    if (!isOnViews)
        show(report_ ? &*report_ : nullptr);
    emit changed();
}

} // namespace caniwin
