#pragma once

#include "app/cli/commands.h"
#include "core/grade/class/class_table.h"
#include "core/grade/class/hand_in.h"
#include "core/grade/grader.h"
#include "ui/publish/page/page.h"

namespace caniwin::cli {

/// What --csv and --feedback name. Making one checks them, so that marking is not
/// wasted.
class ClassOutputs {
public:
    explicit ClassOutputs(const Arguments& arguments);

    QStringList paths() const { return {csv_, feedback_}; }
    void checkAgainst(std::span<const HandIn> handIns) const;
    /// Each of the three is written even if another cannot be.
    void printAndSave(const QString& text, const ClassReport& marked) const;

private:
    QString csv_;
    CsvReader csvReader_ = CsvReader::Any;
    QString feedback_;
    Page page_;
    SolveOptions solving_;
};

ExitCode gradeClass(const QStringList& paths, const GradeJob& job, const Arguments& arguments);

} // namespace caniwin::cli
