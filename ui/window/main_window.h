#pragma once

#include "ui/activities/challenge.h"
#include "ui/activities/marking.h"
#include "ui/activities/solution_check.h"
#include "ui/document/computer_player.h"
#include "ui/views/board/play_actions.h"
#include "ui/views/slides/slide_actions.h"
#include "ui/window/appearance.h"
#include "ui/window/edit_actions.h"
#include "ui/window/lesson_commands.h"
#include "ui/window/stage.h"

#include <QMainWindow>

namespace caniwin {

class BoardPanel;
class CheckPanel;
class CodePane;
class MarkingPanel;
class SolutionView;
class StatusLine;
class TaskArea;
class Workspace;

/// Owns the document, and wires the panels and menus to it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// The seed fixes the computer's random picks and the challenge's offers.
    explicit MainWindow(std::uint64_t seed = Random::freshSeed(), const SolveOptions& options = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    ComputerPlayer& computer() { return computer_; }
    Challenge& challenge() { return challenge_; }
    LessonCommands& lessons() { return lessons_; }
    Presentation& presentation() { return presentation_; }
    Stage& stage() { return stage_; }
    SolutionCheck& check() { return check_; }
    Marking& marking() { return marking_; }

    /// What is on show, with its words and its task.
    FigurePtr wholeSlide();
    /// It was closed to be made again, in another language.
    bool isToReopen() const { return isToReopen_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // These are in menus.cpp.
    QWidget* makeHeader();
    QAction* fillFileMenu(QMenu* menu);
    QAction* fillGameMenu(QMenu* menu);
    void fillSlidesMenu(QMenu* menu);
    QAction* fillViewMenu(QMenu* menu);
    void fillEngineMenu(QMenu* menu);

    void openOnce(QDialog* dialog);
    void exportFigure();
    void exportLesson();
    void editRules();
    void practise();
    void markHomework();
    CodePane& checkMySolution();
    void offerStudy();
    void showTitle();

    Document document_;
    Appearance appearance_;
    ComputerPlayer computer_;
    Challenge challenge_;
    PlayActions play_;
    LessonFile file_;
    LessonCommands lessons_;
    EditActions edit_;
    SlideActions slideActions_;
    Presentation presentation_;
    Stage stage_;
    SolutionCheck check_;
    Marking marking_;
    QAction* present_ = nullptr;
    QAction* study_ = nullptr;
    QAction* checkSolution_ = nullptr;
    QAction* reveal_ = nullptr;
    BoardPanel* board_;
    Workspace* workspace_;
    TaskArea* tasks_;
    StatusLine* status_;
    /// These are made when they are first wanted.
    SolutionView* solution_ = nullptr;
    CheckPanel* checkPanel_ = nullptr;
    CodePane* code_ = nullptr;
    MarkingPanel* markingPanel_ = nullptr;
    bool isToReopen_ = false;
};

} // namespace caniwin
