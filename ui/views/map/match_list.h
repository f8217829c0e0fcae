#pragma once

#include "core/game/game_map.h"
#include "ui/document/game.h"

#include <QDialog>

#include <memory>

namespace caniwin {

class MatchModel;

/// The games that meet the map's condition, in a table that sorts by any column. It stays open
/// beside the window, and follows the condition.
class MatchList : public QDialog {
    Q_OBJECT
public:
    MatchList(Game& game, QWidget* parent);

    void showMatches(std::shared_ptr<const GameMap> map, std::vector<Cell> matches);

private:
    MatchModel* model_;
    std::optional<Cell> current_;
};

} // namespace caniwin
