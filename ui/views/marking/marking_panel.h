#pragma once

#include "ui/activities/marking.h"
#include "ui/views/marking/marking_parts.h"

class QStackedWidget;
class QTableWidget;
class QTextBrowser;

namespace caniwin {

/// File → Mark homework. It asks for a folder in the board's place, and lists the class beside the
/// views of the chosen student's solution.
class MarkingPanel : public QWidget {
    Q_OBJECT
public:
    MarkingPanel(Marking& marking, QWidget* parent);

    /// These two ask first where they must.
    void mark(const QString& folder);
    void saveFeedbackIn(const QString& folder);
    /// Of the chosen student, who is put on the views, or else of the class.
    void showDetails();

private:
    QWidget* makeIntroduction();
    QWidget* makeResults();
    void chooseFolder(const QString& title, void (MarkingPanel::*use)(const QString&));
    void chooseCsv();
    void showClass();
    void showRow(int row);
    void showState();
    void say(const QString& message, TextRole role = TextRole::Muted);

    Marking& marking_;
    QStackedWidget* pages_;
    QLabel* headline_;
    QTableWidget* table_;
    QTextBrowser* details_;
    QWidget* buttons_ = nullptr;
    QLabel* message_;
};

} // namespace caniwin
