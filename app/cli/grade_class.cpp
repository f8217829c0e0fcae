#include "app/cli/grade_class.h"

#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/shared_options.h"
#include "core/grade/class/marking.h"
#include "core/grade/class/outputs.h"
#include "core/grade/report_file.h"
#include "core/io/files.h"
#include "ui/publish/feedback/feedback_files.h"

#include <csignal>

namespace caniwin::cli {

ClassOutputs::ClassOutputs(const Arguments& arguments) : solving_(solveOptionsFrom(arguments)) {
#if defined(SIGPIPE)
    // A reader that goes away, as head does, must not end the marking before its files are written.
    if (arguments.has("--csv") || arguments.has("--feedback"))
        std::signal(SIGPIPE, SIG_IGN);
#endif
    if (arguments.has("--csv")) {
        csv_ = arguments.path("--csv");
        checkSavable(csv_);
        checkCsvMayReplace(csv_);
    }
    if (arguments.has("--excel")) {
        if (csv_.isNull())
            throw InputError("--excel says how to write --csv FILE, so give that too");
        csvReader_ = CsvReader::Excel;
    }
    if (!arguments.has("--feedback"))
        return;
    const Paper paper = arguments.choice("--page", Paper::A4);
    page_.paper = paper == Paper::Letter || paper == Paper::LetterPortrait ? Paper::LetterPortrait
                                                                           : Paper::A4Portrait;
    page_.dpi = usualDpi(page_.paper);
    page_.palette = arguments.choice("--palette", Palette::Colour);
    feedback_ = arguments.path("--feedback");
    startDrawing();
    makeFeedbackFolder(feedback_);
}

void ClassOutputs::checkAgainst(std::span<const HandIn> handIns) const {
    if (!csv_.isNull())
        checkCsvMayReplace(csv_, handIns);
}

void ClassOutputs::printAndSave(const QString& text, const ClassReport& marked) const {
    WriteFailures failures;
    failures.attempt([&] { print(text); });
    if (!csv_.isNull())
        failures.attempt([&] { saveWhole(csv_, classCsv(marked, csvReader_)); });
    if (!feedback_.isNull())
        failures.attempt([&] {
            const InterruptGuard guard;
            for (const QString& warning :
                 saveFeedback(feedback_, marked, page_, solving_, ProgressBar().monitor()))
                tell(phrase("warning: %1", warning));
        });
    failures.throwFirst();
}

ExitCode gradeClass(const QStringList& paths, const GradeJob& job, const Arguments& arguments) {
    if (arguments.has("--output"))
        throw InputError("--output draws one solution's map; for a class, give --feedback FOLDER");
    if (const auto reason = job.rights == Rights::Confined ? whyConfinementFails() : std::nullopt)
        throw InputError(paragraph(
            {*reason, translate("Grading", "With --unconfined they run with your own rights, and "
                                           "can read, change and send whatever you can.")}));
    const ClassOutputs outputs(arguments);
    const Homework homework = findHomework(paths, outputs.paths());
    outputs.checkAgainst(homework.handIns);
    if (!homework.passedOver.isEmpty())
        tell(phrase("passed over, as nobody's solution: %1", homework.passedOver.join(", ")));

    ClassReport marked;
    {
        const InterruptGuard guard;
        marked = markClass(homework.handIns, job, ProgressBar().monitor());
    }
    const QString text = arguments.has("--json") ? classJson(marked) : classText(marked);
    if (const auto left = std::ssize(homework.handIns) - std::ssize(marked); left > 0) {
        print(text);
        tell(phrase(left == 1 ? "interrupted with %1 solution not graded; no file was written"
                              : "interrupted with %1 solutions not graded; no file was written",
                    grouped(left)));
        return ExitCode::Interrupted;
    }
    std::set<QString> missing;
    for (const auto& [student, report] : marked)
        if (report.hasFault(FaultKind::MissingTool) && missing.insert(report.fault->detail).second)
            tell(report.fault->detail);
    outputs.printAndSave(text, marked);
    return std::ranges::all_of(marked, &GradeReport::passes, &MarkedSolution::report)
               ? ExitCode::Success
               : ExitCode::Failure;
}

} // namespace caniwin::cli
