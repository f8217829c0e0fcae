#pragma once

#include "core/grade/class/class_table.h"
#include "core/grade/class/homework.h"
#include "ui/activities/grading.h"
#include "ui/publish/page/page.h"

namespace caniwin {

/// Marks a class, and saves the results. Both go on while the views are not lent to it.
class Marking : public Grading {
    Q_OBJECT
public:
    explicit Marking(Document& document) : Grading(document) {}

    const QString& folder() const { return folder_; }
    const Homework& homework() const { return homework_; }
    /// Null until that row is marked.
    const GradeReport* reportAt(int row) const;
    /// Those that are marked so far.
    ClassReport marked() const;

    void mark(const QString& folder, Rights rights);
    using Grading::cancel;
    /// Puts that row's solution on the views, or none.
    void choose(int row) { show(reportAt(row)); }

    void saveCsv(const QString& path, CsvReader reader);
    bool hasFeedbackIn(const QString& folder) const;
    void saveFeedbackIn(const QString& folder, const Page& page);

signals:
    void classChanged();
    void rowMarked(int row);
    void csvSaved(const QString& path);
    /// The warning may be empty.
    void feedbackSaved(const QString& folder, const QString& warning);

private:
    QString folder_;
    Homework homework_;
    std::map<int, GradeReport> reports_;
};

} // namespace caniwin
