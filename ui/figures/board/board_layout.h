#pragma once

#include "core/analysis/explain/shown_position.h"
#include "core/solver/solution.h"
#include "ui/figures/labels/label_layout.h"
#include "ui/figures/style.h"

#include <QRectF>

namespace caniwin {

struct BoardContent {
    Rules rules;
    Picks picks;
    /// Null while unsolved.
    SolutionPtr solution;
    /// Whether each tile says what picking it leads to.
    bool showsValues = false;
    /// Those on the board.
    Labels labels = {};

    ShownPosition showing(const Answers& answers) const {
        return {rules, solution.get(), rules.replay(picks), answers};
    }
};

/// Where the parts of a board go: a headline, the bar, and a tile for each number of the pool.
struct BoardLayout {
    /// `band` is kept free above and below the tiles.
    BoardLayout(const Rules& rules, const QRectF& area, const Style& style, double band = 0);

    /// An index into the pool's numbers.
    std::optional<std::size_t> tileAt(QPointF point) const;

    /// The style's, enlarged where the area has room to spare, unless it is on a slide.
    double em;
    QRectF headline;
    QRectF bar;
    QRectF barCaption;
    /// Holds the tiles, or an explanation if the game cannot be played.
    QRectF table;
    std::vector<QRectF> tiles;
    int columns = 1;
};

LabelStage boardStage(const BoardContent& content, const LabelRoom& room, const Style& style);

} // namespace caniwin
