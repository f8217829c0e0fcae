#pragma once

#include "ui/views/panel.h"

class QFrame;
class QSplitter;
class QTabWidget;

namespace caniwin {

/// Arranges the panels: the map above, the board and the tabs below. Any one can fill it.
class Workspace : public QWidget {
    Q_OBJECT
public:
    enum class Area : std::uint8_t { Map, Board, Tabs };

    /// The tabs come in the order of Tab.
    Workspace(Document& document, Panel* map, Panel* board, const std::vector<Panel*>& tabs);

    void focus(Area area);
    void focusNextArea();
    /// Makes the active area fill the workspace, or brings the others back.
    void setEnlarged(bool isEnlarged);

    /// Every panel's figures, and the index of the one to offer first.
    std::pair<std::vector<NamedFigure>, std::size_t> figures() const;

    void saveLayout() const;
    void restoreLayout();

signals:
    void enlargedChanged(bool isEnlarged);

private:
    Panel* panelIn(Area area) const;
    void showAreas();

    Panel* map_;
    Panel* board_;
    QTabWidget* tabs_;
    std::array<QFrame*, 3> cards_;
    QSplitter* columns_;
    QSplitter* rows_;
    /// Where the keyboard is, or was last.
    Area active_ = Area::Map;
    bool isEnlarged_ = false;
};

QString tabTitle(Tab tab);

} // namespace caniwin
