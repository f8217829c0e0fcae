#include "core/analysis/trace/narration.h"
#include "core/io/text.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/worksheet/worksheet_dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/window/game_bar.h"
#include "ui/window/guide_dialog.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QMenuBar>

namespace caniwin {

namespace {

/// Its buttons keep only their icons where their words would crowd out a menu.
class HeaderRow : public QWidget {
protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        for (const auto style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
            for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
                button->setToolButtonStyle(style);
            if (layout()->sizeHint().width() <= width())
                return;
        }
    }
};

} // namespace

QWidget* MainWindow::makeHeader() {
    auto* menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QAction* exportAction = fillFileMenu(menus->addMenu(tr("&File")));
    menus->addMenu(tr("&Edit"))->addActions({edit_.undo, edit_.redo});
    QAction* rulesAction = fillGameMenu(menus->addMenu(tr("&Game")));
    QAction* hideAction = fillViewMenu(menus->addMenu(tr("&View")));
    fillSlidesMenu(menus->addMenu(tr("&Slides")));
    lessons_.addExamples(menus->addMenu(tr("E&xamples")));
    QMenu* help = menus->addMenu(tr("&Help"));
    study_ = addCommand(help, "study", tr("&Learn it on your own"), {},
                        [this] { stage_.study(loadDeck(":/lessons/00-on-your-own.caniwin")); });
    addCommand(help, "guide", tr("&Guide"), Qt::Key_F1,
               [this] { openOnce(new GuideDialog(this)); });

    auto* gameBar = new GameBar(document_, rulesAction);
    connect(gameBar, &GameBar::entered, this, [this] {
        workspace_->focus(document_.layout() == Layout::All ? Layout::Board : document_.layout());
    });
    auto* header = new HeaderRow;
    header->setLayout(
        makeRow({menus, nullptr, gameBar, nullptr, makeActionButton(hideAction, tr("Hide answers")),
                 makeActionButton(exportAction, tr("Export"))}));
    header->layout()->setContentsMargins(4, 5, 8, 5);
    // A hidden menu's keys do nothing, and these are wanted while presenting.
    addActions({edit_.undo, edit_.redo, play_.restart, play_.swapSides, play_.pause, play_.hint,
                play_.playBest, play_.showValues, hideAction, reveal_, appearance_.darkTheme});
    return header;
}

QAction* MainWindow::fillFileMenu(QMenu* menu) {
    lessons_.addFileActions(menu);
    menu->addSeparator();
    QAction* exportAction = addCommand(menu, "export", tr("&Export, copy or print…"),
                                       QKeySequence("Ctrl+E"), [this] { exportFigure(); });
    exportAction->setIcon(iconOf(Icon::Export));
    exportAction->setShortcuts({exportAction->shortcut(), QKeySequence("Ctrl+P")});
    addCommand(menu, "exportLesson", tr("Export the &lesson…"), QKeySequence("Ctrl+Shift+E"),
               [this] { exportLesson(); });
    addCommand(menu, "worksheet", tr("&Worksheet…"), {}, [this] {
        document_.finishTyping();
        openOnce(new WorksheetDialog(this, file_.slides().deck()));
    });
    addCommand(menu, "markHomework", tr("&Mark homework…"), {}, [this] { markHomework(); });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });
    return exportAction;
}

QAction* MainWindow::fillGameMenu(QMenu* menu) {
    menu->addActions({play_.undo, play_.redo, play_.restart, play_.swapSides, play_.pause});
    menu->addSeparator();
    menu->addActions({play_.hint, play_.playBest, play_.showValues, play_.review});
    menu->addSeparator();
    QAction* challenge =
        addCommand(menu, "challenge", tr("&Challenge"), QKeySequence("Ctrl+G"), [this] {
            if (challenge_.stage() != Challenge::Stage::Off) {
                challenge_.stop();
                return;
            }
            challenge_.deal();
            workspace_->focus(Layout::Board);
        });
    challenge->setCheckable(true);
    connect(&challenge_, &Challenge::changed, challenge, [this, challenge] {
        challenge->setChecked(challenge_.stage() != Challenge::Stage::Off);
    });
    addCommand(menu, "practice", tr("Pr&actice…"), QKeySequence("Ctrl+Shift+G"),
               [this] { practise(); });
    checkSolution_ = addCommand(menu, "checkSolution", tr("Chec&k my solution…"), {},
                                [this] { checkMySolution(); });
    return addCommand(menu, "rules", tr("Ru&les…"), QKeySequence("Ctrl+L"),
                      [this] { editRules(); });
}

void MainWindow::fillSlidesMenu(QMenu* menu) {
    present_ = addCommand(menu, "present", tr("&Present"), Qt::Key_F5,
                          [this] { stage_.present(Stage::Occasion::Class); });
    present_->setShortcuts({Qt::Key_F5, QKeySequence("Shift+F5")});
    addCommand(menu, "rehearse", tr("&Rehearse, with the presenter's window"),
               QKeySequence("Ctrl+F5"), [this] { stage_.present(Stage::Occasion::Rehearsal); });
    menu->addSeparator();
    slideActions_.addTo(menu);
    tasks_->fillMenu(menu->addMenu(tr("&Task")));
}

QAction* MainWindow::fillViewMenu(QMenu* menu) {
    QAction* hide = addCommand(menu, "hideAnswers", tr("&Hide answers"), Qt::Key_F2,
                               [this](bool isOn) { document_.setAnswersHidden(isOn); });
    hide->setCheckable(true);
    // While a score is kept, the document refuses.
    connect(hide, &QAction::triggered, hide,
            [this, hide] { hide->setChecked(document_.areAnswersHidden()); });
    hide->setIcon(iconOf(Icon::Hide));
    reveal_ = addCommand(menu, "reveal", tr("Reveal the &board's position"), Qt::Key_F3,
                         [this] { document_.reveal(document_.game().picks()); });
    reveal_->setEnabled(false);
    connect(&challenge_, &Challenge::changed, hide,
            [this, hide] { hide->setEnabled(challenge_.stage() == Challenge::Stage::Off); });
    connect(&document_, &Document::styleChanged, hide, [this, hide] {
        hide->setChecked(document_.areAnswersHidden());
        reveal_->setEnabled(hide->isChecked() && !document_.areAnswersLocked());
    });

    menu->addSeparator();
    QAction* enlarge = addCommand(menu, "enlarge", tr("F&ill the window with this view"),
                                  Qt::Key_F4, [this](bool isOn) { workspace_->setEnlarged(isOn); });
    enlarge->setCheckable(true);
    connect(workspace_, &Workspace::enlargedChanged, enlarge, &QAction::setChecked);
    addCommand(menu, "nextPanel", tr("Ne&xt view"), Qt::Key_F6,
               [this] { workspace_->focusNextArea(); });
    for (int number = 0; const TabKind& kind : tabKinds())
        addCommand(menu, concat(nameOf(kind.tab), "Tab").toUtf8(), tabTitle(kind.tab),
                   QKeySequence(QString("Ctrl+%1").arg(++number)),
                   [this, &kind] { workspace_->showTab(kind.tab); });
    menu->addSeparator();
    fillEngineMenu(menu->addMenu(tr("Solve the &map with")));
    const auto closeToReopen = [this] {
        isToReopen_ = close();
        return isToReopen_;
    };
    menu->addMenu(new LanguageMenu(closeToReopen, this));
    menu->addActions({appearance_.darkTheme, appearance_.largeType});
    addCommand(menu, "fullScreen", tr("&Full screen"), Qt::Key_F11,
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    return hide;
}

void MainWindow::fillEngineMenu(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    MapDocument& map = document_.map();
    for (const auto& [engine, name] : namesOf(Engine{})) {
        QAction* action = addCommand(menu, concat("engine-", name).toUtf8(), titleOf(engine), {},
                                     [&map, engine = engine] { map.setEngine(engine); });
        action->setCheckable(true);
        action->setChecked(engine == map.engine());
        group->addAction(action);
    }
    connect(&map, &MapDocument::stateChanged, menu,
            [&map, menu] { menu->setEnabled(map.values().family().isOrdinary()); });
}

} // namespace caniwin
