#pragma once

#include "ui/activities/solution_check.h"
#include "ui/views/marking/marking_parts.h"

#include <QTemporaryDir>
#include <QTimer>

class QPlainTextEdit;
class QStackedWidget;
class QTextBrowser;

namespace caniwin {

/// Game → Check my solution: takes a file or pasted code, and says what is wrong with it.
class CheckPanel : public QWidget {
    Q_OBJECT
public:
    CheckPanel(SolutionCheck& check, QWidget* parent);
    ~CheckPanel() override;

    /// Asks first where the code cannot be confined. Each save then checks it again.
    void check(const QString& path);

private:
    QWidget* makeOffer();
    QWidget* makeResult();
    void chooseFile();
    void checkPasted();
    void keepDraft();
    void follow();

    SolutionCheck& check_;
    QTemporaryDir pastedFolder_;
    /// Runs while the draft has changes that are not stored.
    QTimer draftTimer_;

    QStackedWidget* pages_;
    QComboBox* language_ = nullptr;
    QPlainTextEdit* pasted_;
    ElidedLabel* file_;
    QLabel* verdict_;
    QLabel* goingOn_;
    QTextBrowser* details_;
};

} // namespace caniwin
