#pragma once

#include "core/analysis/labels/labels.h"
#include "core/analysis/play/seats.h"
#include "core/analysis/tree/tree_state.h"
#include "core/game/answers.h"
#include "core/game/game_map.h"
#include "core/game/map_projection.h"
#include "core/lesson/figure_words.h"
#include "core/solver/textbook.h"
#include "core/task/kind.h"

#include <QString>

#include <optional>
#include <set>
#include <variant>

namespace caniwin {

struct MapState {
    /// What is solved, and shown when the map is fitted.
    MapRange range{{1, 20}, {0, sumUpTo(20)}};
    /// The part of it in view; empty when fitted. Across the slack, its `totals` are slacks.
    std::optional<MapRange> zoom;
    Layer layer = Layer::Outcome;
    bool showsPatterns = false;
    /// Cells to point at.
    std::set<Cell> marked = {};
    Across across = Across::Total;
    Rows rows = Rows::All;
    /// A condition that can be read, or none. The games that do not meet it fade.
    QString where = {};

    MapProjection projection(const GameFamily& family) const {
        return {family, range, across, rows};
    }
    /// The zoom as a part of that projection's grid.
    std::optional<MapGrid> zoomedGrid(const GameFamily& family) const;
    /// Across the slack, takes in the totals that its columns need, as far as the limit allows.
    void fillColumns(const GameFamily& family);
    /// The least that a picture of it needs.
    MapRange cellsInView(const GameFamily& family) const;
    /// What the map must be solved for, to draw the layer and to settle the condition.
    Layer depth(const GameFamily& family) const;

    bool operator==(const MapState&) const = default;
};

/// Which textbook algorithm is being watched, and how far it has got.
struct TraceState {
    Engine engine = Engine::MemoHash;
    textbook::Order order = textbook::Order::Ascending;
    /// Counted from 0. Past the end of the run, it means the last step.
    std::size_t step = 0;
    /// The chart of all the engines' work is on show instead.
    bool isCompared = false;
    /// The steps that Page Down moves through while presenting.
    std::set<std::size_t> stops = {};
    /// With it, the chart is two bars: the calls of this engine and of `engine`, on the one game.
    std::optional<Engine> versus = {};

    bool operator==(const TraceState&) const = default;
};

enum class Tab : std::uint8_t { Tree, Why, Charts, Algorithms, Review, Cases, Notes };

constexpr auto namesOf(Tab /*tag*/) {
    return std::to_array<Named<Tab>>({{Tab::Tree, "tree"},
                                      {Tab::Why, "why"},
                                      {Tab::Charts, "charts"},
                                      {Tab::Algorithms, "algorithms"},
                                      {Tab::Review, "review"},
                                      {Tab::Cases, "cases"},
                                      {Tab::Notes, "notes"}});
}

/// Which part of the window fills it.
enum class Layout : std::uint8_t { All, Map, Board, Tabs };

constexpr auto namesOf(Layout /*tag*/) {
    return std::to_array<Named<Layout>>({{Layout::All, "all"},
                                         {Layout::Map, "map"},
                                         {Layout::Board, "board"},
                                         {Layout::Tabs, "tab"}});
}

/// The map, the board or one tab.
using View = std::variant<Layout, Tab>;

/// How a slide's notes are read. Plain ones show exactly as typed.
enum class Markup : std::uint8_t { Plain, Markdown };

constexpr auto namesOf(Markup /*tag*/) {
    return std::to_array<Named<Markup>>({{Markup::Plain, "plain"}, {Markup::Markdown, "markdown"}});
}

/// A slide's words and the state of its views: all but the game, the map and the answers.
struct SlideFrame {
    QString title = {};
    QString notes = {};
    Tab tab = Tab::Tree;
    TreeState tree = {};
    TraceState trace = {};
    Layout layout = Layout::All;
    /// Whether each tile says what picking it leads to.
    bool showsValues = false;
    /// For the teacher alone.
    QString privateNotes = {};
    Labels labels = {};
    /// What the student is asked about its position.
    std::optional<ExerciseKind> task = {};
    Markup markup = Markup::Plain;
    FigureWords figure = {};

    bool operator==(const SlideFrame&) const = default;
};

/// Everything that is on show.
struct Slide : SlideFrame {
    Rules rules = Rules::ordinary(10, 40);
    /// Undone picks included.
    Picks line;
    /// How many of them are on the board.
    std::size_t played = 0;
    Seats seats;
    MapState map;
    Answers answers;

    bool isWordsAlone() const { return layout == Layout::Tabs && tab == Tab::Notes && !task; }
    /// The notes that a class sees. Plain ones may keep answers after their first line.
    QString shownNotes() const;
    /// Whether one run of an algorithm is in view.
    bool showsTrace() const {
        return tab == Tab::Algorithms && !trace.isCompared &&
               (layout == Layout::All || layout == Layout::Tabs);
    }
    Picks picks() const {
        return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(played)};
    }

    bool operator==(const Slide&) const = default;
};

} // namespace caniwin
