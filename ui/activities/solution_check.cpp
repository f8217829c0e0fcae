#include "ui/activities/solution_check.h"

#include "core/grade/class/marking.h"
#include "core/io/files.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

/// A method that is copied out of its class comes with its indent.
QString unindented(QString code) {
    static const QRegularExpression indentOfCode(R"((?m)^[ \t]*(?=[^\s#]))");
    qsizetype least = 1'000;
    for (const QRegularExpressionMatch& indent : indentOfCode.globalMatch(code))
        least = std::min(least, indent.capturedLength());
    return code.remove(QRegularExpression(QString(R"((?m)^[ \t]{%1})").arg(least)));
}

/// Edits are checked in a copy, so that the user's file is never written to.
OwnFiles filesOf(const SolutionCheck::Code& code, const QTemporaryDir& folder) {
    if (!code.text)
        return ownFilesOf(code.path);
    if (!folder.isValid())
        failForTemporaryFolder();
    const QString copy = folder.filePath(QFileInfo(code.path).fileName());
    saveFile(copy, unindented(*code.text).toUtf8());
    OwnFiles files = ownFilesOf(code.isTyped() ? copy : code.path);
    files.solution.path = copy;
    return files;
}

} // namespace

SolutionCheck::SolutionCheck(Document& document) : Grading(document) {
    connect(&watch_, &SavedFileWatch::changed, this, &SolutionCheck::fileSaved);
    connect(this, &Grading::closing, this, &SolutionCheck::stop);
    connect(&document.game(), &Game::rulesChanged, this,
            [this, &document] { followGame(document.game().rules()); });
}

void SolutionCheck::check(const Code& code, Rights rights) {
    rights_ = rights;
    watch_.stop();
    checkAgain(code);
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

void SolutionCheck::checkAgain(const Code& code) {
    code_ = code;
    folder_ = std::make_shared<QTemporaryDir>();
    take(Stage::SmallGames);
    // A watch that is on goes on, or it would miss a save that comes as this check starts.
    start([this, code, folder = folder_, needsWatch = !code.isTyped() && !watch_.isOn(),
           job = jobWith(rights_)](const Worker::Context& context) mutable {
        if (needsWatch)
            context.deliver([this, digest = SavedFileWatch::digestOf(code.path)] {
                watch_.watch(code_.path, digest);
            });
        job.isWatched = true;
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
            markFile(filesOf(code, *folder), job, context.monitor.withoutProgress());
        context.deliver([this, report] { take(Stage::Done, report); });
    });
}

void SolutionCheck::take(Stage stage, std::optional<GradeReport> report) {
    // The user may be playing the game by now.
    const bool isOnViews = report_ && report && report_->failedCells() == report->failedCells();
    stage_ = stage;
    report_ = std::move(report);
    if (!isOnViews) {
        follower_.cancel();
        followed_.reset();
        show(report_ ? &*report_ : nullptr);
    }
    emit changed();
}

void SolutionCheck::followGame(const Rules& rules) {
    if (!report_ || !report_->exhibits.source)
        return;
    const std::set<Cell> failed = report_->failedCells();
    const auto game = std::ranges::find(
        failed, rules, [](Cell cell) { return Rules::ordinary(cell.max, cell.total); });
    if (game == failed.end())
        return;
    GradeJob job = jobWith(rights_);
    job.isWatched = true;
    follower_.cancel();
    if (*game == report_->gameToShow()) {
        if (followed_)
            takeFollowed({});
        return;
    }
    follower_.start([this, job, cell = *game, exhibits = report_->exhibits,
                     folder = folder_](const Worker::Context& context) {
        context.deliver([this, report = gradeOneGame(exhibits, cell, job, context.monitor)] {
            takeFollowed(report);
        });
    });
}

void SolutionCheck::takeFollowed(std::optional<GradeReport> game) {
    followed_ = std::move(game);
    emit shown(followed_ ? &*followed_ : &*report_);
    emit changed();
}

} // namespace caniwin
