#pragma once

#include "ui/window/tabs.h"

#include <map>

class QFrame;
class QSplitter;
class QTabWidget;

namespace caniwin {

/// Arranges the panels: the map above, the board and the tabs below. Any one can fill it.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(Document& document, Panel* map, Panel* board);

    void focus(Layout area);
    void focusNextArea();
    /// Makes the active area fill the workspace, or brings the others back.
    void setEnlarged(bool isEnlarged) { document_.setLayout(isEnlarged ? active_ : Layout::All); }

    /// Shows the widget in the board's place, until this is called with null or the views are taken
    /// back.
    void coverBoard(QWidget* cover);

    /// Until the views are taken back: `side` gets the whole height, the board goes up beside the
    /// map, and `tab` gets the room of the tabs, which come back when one of them is asked for.
    void host(QWidget* side, QWidget* tab);
    bool hasGuests() const { return side_ != nullptr; }
    void showTab(Tab tab);

    /// Every panel's figures, and the index of the one to offer first.
    std::pair<std::vector<NamedFigure>, std::size_t> figures() const;

    void saveLayout() const;
    void restoreLayout();

signals:
    void enlargedChanged(bool isEnlarged);

private:
    Panel* panelIn(Layout area) const;
    void showAreas();
    void showTabBar();
    void dismissGuests();
    void fitTables();

    Document& document_;
    /// The map, the board and then the tabs.
    std::vector<Panel*> panels_;
    QTabWidget* tabs_;
    QWidget* corner_;
    std::map<Layout, QFrame*> cards_;
    QSplitter* columns_;
    QSplitter* rows_;
    /// Where the keyboard is, or was last.
    Layout active_ = Layout::Map;
    QWidget* cover_ = nullptr;
    QFrame* sideCard_;
    QWidget* side_ = nullptr;
    QWidget* guestTab_ = nullptr;
    /// The user's own, of the rows and the columns, while there are guests.
    std::pair<QByteArray, QByteArray> ownSplits_;
};

} // namespace caniwin
