#pragma once

#include "core/grade/grader.h"
#include "ui/views/marking/marking_parts.h"
#include "ui/views/marking/saved_file_watch.h"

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
    CheckPanel(const SolveOptions& options, MarkingHost host, QWidget* parent);
    ~CheckPanel() override;

    /// Asks first where the code cannot be confined. Each save then checks it again.
    void check(const QString& path);
    /// Ends any check, watches no file, and offers to take another.
    void stop();
    bool isBusy() const { return worker_.isBusy(); }

private:
    QWidget* makeOffer();
    QWidget* makeResult();
    void chooseFile();
    void checkPasted();
    void keepDraft();
    void run();
    void present(const GradeReport& report, std::optional<Coverage> soFar);
    void halt();

    SolveOptions options_;
    MarkingHost host_;
    QString path_;
    Rights rights_ = Rights::Confined;
    /// Whether the verdict on show stands if the check ends here.
    bool hasVerdict_ = false;
    /// Of the verdict that this run has put on the views.
    std::optional<std::set<Cell>> shownCells_;
    QTemporaryDir pastedFolder_;
    SavedFileWatch watch_;
    /// Runs while the draft has changes that are not stored.
    QTimer draftTimer_;

    QStackedWidget* pages_;
    QComboBox* language_ = nullptr;
    QPlainTextEdit* pasted_;
    ElidedLabel* file_;
    QLabel* verdict_;
    QLabel* goingOn_;
    QTextBrowser* details_;
    Worker worker_;
};

} // namespace caniwin
