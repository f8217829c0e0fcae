#pragma once

#include "core/analysis/trace/moment.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace caniwin {

struct GradeReport;
struct SourcePlace;

/// A graded solution's source with the faulty line marked, beside its own calls as far as the wrong
/// one, or else a right solution's.
class SolutionView : public QWidget {
    Q_OBJECT
public:
    SolutionView(const Document& document, QWidget* parent);

    void present(const GradeReport& report);
    /// The calls that are drawn.
    const std::optional<TraceMoment>& moment() const { return moment_; }

private:
    class Tree;

    void listSource(const QString& path, SourcePlace marked);
    void restyle();

    const Document& document_;
    std::optional<TraceMoment> moment_;
    QString finding_;
    bool isBlaming_ = false;
    /// A row of the listing, or -1.
    int markedRow_ = -1;
    QLabel* caption_;
    QPlainTextEdit* source_;
    QLabel* treeTitle_;
    QWidget* calls_;
};

} // namespace caniwin
