#include "ui/publish/feedback/feedback_files.h"

#include "core/grade/class/outputs.h"
#include "core/io/files.h"
#include "core/io/paths.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/feedback/feedback_figure.h"
#include "ui/publish/page/render.h"

namespace caniwin {

void makeFeedbackFolder(const QString& folder) {
    std::error_code error;
    create_directories(systemPath(folder), error);
    if (error)
        throw WriteError(phrase(translate("Feedback", "cannot make the folder %1: %2"), folder,
                                error.message()));
}

QStringList saveFeedback(const QString& folder, const ClassReport& marked, const Page& page,
                         const SolveOptions& options, const Monitor& monitor) {
    makeFeedbackFolder(folder);
    QStringList warnings;
    double done = 0;
    const auto save = [&](const MarkedSolution& solution) {
        const FeedbackFigure figure(solution, options, monitor.withoutProgress());
        if (!canDraw(solution.student.name, page.style().font()))
            warnings.push_back(phrase(
                translate(
                    "Feedback",
                    "no installed font has every character of the name %1, so some are boxes"),
                solution.student.name));
        const QString path = feedbackPath(folder, solution.student);
        if (path != usualFeedbackPath(folder, solution.student))
            warnings.push_back(
                phrase(translate("Feedback",
                                 "the page for %1 is %2, since another file has its usual name"),
                       solution.student.name, path.section('/', -1)));
        saveFile(path,
                 renderFile(figure, page.watchedBy(monitor.withoutProgress()), FileFormat::Pdf));
        monitor.report(++done / static_cast<double>(marked.size()));
    };
    WriteFailures failures;
    for (const MarkedSolution& solution : marked)
        failures.attempt([&] { save(solution); });
    failures.throwFirst();
    return warnings;
}

} // namespace caniwin
