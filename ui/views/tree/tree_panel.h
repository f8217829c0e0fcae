#pragma once

#include "ui/views/panel.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedLayout;
class QToolButton;

namespace caniwin {

class MoreButton;
class ShownTree;
class TreeCanvas;
class TreeOutline;

/// The game tree as a drawing or an outline, under one row of controls.
class TreePanel : public Panel {
    Q_OBJECT
public:
    explicit TreePanel(Document& document);
    ~TreePanel() override;

private:
    QLayout* makeControls();
    void addNodeActions();
    void addZoomActions();

    QToolButton* makeSwitch(const char* name, const QString& label, const QString& tip,
                            bool TreeState::*option);
    void takeTypedRoot();
    void showState();

    ShownTree* shown_;
    TreeCanvas* canvas_;
    TreeOutline* outline_;
    QStackedLayout* views_;
    QWidget* legend_;
    QLabel* summary_;
    QComboBox* form_ = nullptr;
    QLineEdit* root_ = nullptr;
    QToolButton* masks_ = nullptr;
    QToolButton* repeats_ = nullptr;
    QToolButton* revealButton_ = nullptr;
    MoreButton* more_ = nullptr;
    QAction* reveal_ = nullptr;
    QAction* zoomOut_ = nullptr;
    QAction* zoomIn_ = nullptr;
    QAction* fit_ = nullptr;
};

} // namespace caniwin
