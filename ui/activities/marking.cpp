#include "ui/activities/marking.h"

#include "core/grade/class/marking.h"
#include "core/grade/class/outputs.h"
#include "core/io/files.h"
#include "ui/publish/feedback/feedback_files.h"

namespace caniwin {

const GradeReport* Marking::reportAt(int row) const {
    return reports_.contains(row) ? &reports_.at(row) : nullptr;
}

ClassReport Marking::marked() const {
    ClassReport marked;
    for (const auto& [row, report] : reports_)
        marked.push_back({homework_.handIns.at(static_cast<std::size_t>(row)).student, report});
    return marked;
}

void Marking::mark(const QString& folder, Rights rights) {
    start([this, folder, job = jobWith(rights)](const Worker::Context& context) {
        const Homework homework = findHomework({folder});
        context.deliver([this, folder, homework] {
            folder_ = folder;
            homework_ = homework;
            reports_.clear();
            emit classChanged();
        });
        markClass(homework.handIns, job, context.monitor,
                  [&](std::size_t index, const GradeReport& report) {
                      context.deliver([this, row = static_cast<int>(index), report] {
                          reports_[row] = report;
                          emit rowMarked(row);
                      });
                  });
    });
}

void Marking::saveCsv(const QString& path, CsvReader reader) {
    start([this, path, handIns = homework_.handIns,
           table = classCsv(marked(), reader)](const Worker::Context& context) {
        checkCsvMayReplace(path, handIns);
        saveFile(path, table);
        context.deliver([this, path] { emit csvSaved(path); });
    });
}

bool Marking::hasFeedbackIn(const QString& folder) const {
    return std::ranges::any_of(marked(), [&folder](const MarkedSolution& each) {
        return isOurPdf(usualFeedbackPath(folder, each.student));
    });
}

void Marking::saveFeedbackIn(const QString& folder, const Page& page) {
    start([this, folder, page, all = marked(),
           options = jobWith({}).solving](const Worker::Context& context) {
        const auto warnings = saveFeedback(folder, all, page, options, context.monitor);
        context.deliver(
            [this, folder, warnings] { emit feedbackSaved(folder, warnings.value(0)); });
    });
}

} // namespace caniwin
