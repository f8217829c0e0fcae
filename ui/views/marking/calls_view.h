#pragma once

#include "core/analysis/trace/moment.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;

namespace caniwin {

struct GradeReport;

/// A graded solution's own calls as far as the wrong one, or else a right solution's. It hides
/// itself if there are none.
class CallsView : public QWidget {
    Q_OBJECT
public:
    CallsView(const Document& document, const char* name);

    void present(const GradeReport& report);
    /// The calls that are drawn.
    const std::optional<TraceMoment>& moment() const { return moment_; }
    /// A new widget that holds both.
    QWidget* beside(QWidget* code);

private:
    class Tree;

    const Document& document_;
    std::optional<TraceMoment> moment_;
    bool isBlaming_ = false;
    QLabel* title_;
    Tree* tree_;
    QWidget* legend_;
};

} // namespace caniwin
