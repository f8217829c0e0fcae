#pragma once

#include "ui/views/panel.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace caniwin {

class EnginesChart;
class TracePane;
class WorkBarsView;
class Tracer;
class Transport;

/// Steps through a textbook algorithm on the open game, or compares the four of them.
class AlgorithmsPanel : public Panel {
    Q_OBJECT
public:
    explicit AlgorithmsPanel(Document& document);

    /// Before any step is taken they show the whole run. The chart is there once it is measured.
    std::vector<NamedFigure> figures() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeStepsPage();
    void chooseAlgorithm();
    /// The engine that two bars set the chosen one against, if they are asked for.
    std::optional<Engine> versus() const;
    /// The position whose result this step is about, while that is hidden.
    std::optional<Picks> hiddenPosition() const;
    void toggleStop();
    void arrange();
    void refresh();
    void refreshSteps();

    Tracer* tracer_;
    Transport* transport_;
    QComboBox* engine_;
    QComboBox* order_;
    QToolButton* compare_;
    QToolButton* reveal_;
    QToolButton* stop_;
    QLabel* counts_;
    QLabel* sentence_;
    QLabel* comparison_;
    QLabel* cutShort_;
    QLabel* problem_;
    QLabel* chartNote_;
    EnginesChart* chart_;
    TracePane* code_;
    TracePane* stack_;
    TracePane* tree_;
    TracePane* memo_;
    QWidget* legend_;
    /// In place of all those while presenting.
    TracePane* run_;
    QToolButton* asBars_;
    WorkBarsView* bars_;
    QWidget* stepsPage_ = nullptr;
    QBoxLayout* progress_ = nullptr;
    QBoxLayout* words_ = nullptr;
    QBoxLayout* panes_ = nullptr;
    QBoxLayout* textPanes_ = nullptr;
    QBoxLayout* picturePanes_ = nullptr;
};

} // namespace caniwin
