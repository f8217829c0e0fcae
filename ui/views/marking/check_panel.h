#pragma once

#include "ui/activities/solution_check.h"
#include "ui/views/marking/marking_parts.h"

class QTextBrowser;

namespace caniwin {

/// Beside the code of Check my solution: the verdict, and what is wrong.
class CheckPanel : public QWidget {
    Q_OBJECT
public:
    CheckPanel(const Document& document, SolutionCheck& check, QWidget* parent);

private:
    void follow();
    std::vector<FeedbackSection> diagnosis() const;

    const Document& document_;
    SolutionCheck& check_;
    QLabel* verdict_;
    QLabel* goingOn_;
    QTextBrowser* details_;
    /// What `details_` was last given.
    QString html_;
};

} // namespace caniwin
