#pragma once

#include "core/grade/grader.h"
#include "ui/document/document.h"

namespace caniwin {

/// What Check my solution and Mark homework share: work off the interface thread, and the loan of
/// the views to one solution's report.
class Grading : public QObject {
    Q_OBJECT
public:
    explicit Grading(Document& document) : document_(document) {}

    /// Borrows the views, unless it has them.
    void open();
    /// Brings the user's slide back.
    void close() { loan_.end(); }
    bool isOpen() const { return loan_.isOn(); }
    const Worker& worker() const { return worker_; }

signals:
    /// Follows a change of what is on the views. The report is null for none.
    void shown(const GradeReport* report);
    void closing();

protected:
    /// Does nothing while the views are not lent to this.
    void show(const GradeReport* report);
    /// The defaults for a class.
    GradeJob jobWith(Rights rights) const;
    void start(Worker::Job job) { worker_.start(std::move(job)); }
    void cancel() { worker_.cancel(); }

private:
    Document& document_;
    Worker worker_;
    Loan loan_;
};

} // namespace caniwin
