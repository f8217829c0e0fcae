#pragma once

#include "ui/views/marking/calls_view.h"

namespace caniwin {

class CodeEditor;

/// One of a class's solutions: what is wrong, its source with that line marked, and its calls.
class SolutionView : public QWidget {
    Q_OBJECT
public:
    SolutionView(const Document& document, QWidget* parent);

    void present(const GradeReport& report);

private:
    void showFinding();

    const Document& document_;
    QString finding_;
    QLabel* caption_;
    CodeEditor* source_;
    CallsView* calls_;
};

} // namespace caniwin
