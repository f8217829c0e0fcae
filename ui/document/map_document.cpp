#include "ui/document/map_document.h"

#include "core/analysis/query/condition.h"
#include "core/io/text.h"
#include "core/jobs/map_job.h"

#include <utility>

namespace caniwin {
namespace {

/// Roughly what the map's solved cells cost.
double workIn(const GameMap& map) {
    const MapRange& range = map.range();
    double work = 0;
    for (int max = range.maxes.first; max <= range.maxes.last; ++max)
        for (int total = range.totals.first; total <= range.totals.last; ++total)
            if (const CellValue& value = map.at({max, total}); value.winningPicks)
                work += positionsIn(map.family(), max);
    return work;
}

Range spanning(Range a, Range b) {
    return {std::min(a.first, b.first), std::max(a.last, b.last)};
}

} // namespace

MapDocument::MapDocument(SolveOptions options)
    : options_(std::move(options)), values_({}, state_.range) {
    announceTimer_.setSingleShot(true);
    announceTimer_.setInterval(40);
    connect(&announceTimer_, &QTimer::timeout, this, &MapDocument::valuesChanged);
    connect(&worker_, &Worker::busyChanged, this, [this] {
        if (!worker_.isBusy()) {
            announceTimer_.stop();
            emit valuesChanged();
        }
    });
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        note_ = phrase(tr("The map stopped: %1"), message);
        emit valuesChanged();
    });
    solve();
}

void MapDocument::restore(const GameFamily& family, const MapState& state,
                          std::optional<GradedCells> graded) {
    checkRange(family, state.range);
    MapState fitting = state;
    fitting.fillColumns(family);
    GameMap next(family, fitting.range);
    fitting.range = next.range();
    const MapProjection laidOut = fitting.projection(family);
    fitting.across = laidOut.across();
    fitting.rows = laidOut.rows();
    Layer depth = infoOf(state.layer).depth;
    try {
        depth = fitting.depth(family);
    } catch (const ConditionError&) {
        // These games have no sum for it to ask about.
        fitting.where.clear();
    }
    const bool isSameWork =
        family == values_.family() && next.range() == values_.range() && depth == depth_;
    next.adopt(values_);
    if (costliest_)
        next.adopt(*costliest_);
    if (ready_ && options_.engine == Engine::Sweep)
        next.adopt(*ready_);
    if (!costliest_ || costliest_->family() != values_.family() ||
        workIn(*costliest_) <= workIn(values_))
        costliest_ = values_;
    if (graded || family != values_.family())
        graded_ = std::move(graded).value_or(GradedCells());
    state_ = fitting;
    depth_ = depth;
    if (state_.layer == Layer::Wrong && graded_.wrong.empty())
        state_.layer = MapState().layer;
    values_ = std::move(next);
    keepZoom(state_.zoomedGrid(family));
    if (!isSameWork)
        solve();
    announceState();
}

MapState MapDocument::stateOver(const MapRange& range) const {
    MapState state = state_;
    state.range = range;
    state.zoom.reset();
    return state;
}

void MapDocument::setRange(const MapRange& range) {
    restore(values_.family(), stateOver(range));
}

void MapDocument::setLayer(Layer layer) {
    if (MapState state = state_; std::exchange(state.layer, layer) != layer)
        restore(values_.family(), state);
}

void MapDocument::setMarked(std::set<Cell> cells) {
    state_.marked = std::move(cells);
    announceState();
}

MapGrid MapDocument::wholeGrid() const {
    return state_.layer == Layer::Wrong ? projection().wholeGrid(state_.range, graded_.wrong)
                                        : projection().wholeGrid(state_.range);
}

void MapDocument::keepZoom(const std::optional<MapGrid>& zoom) {
    const MapGrid whole = wholeGrid();
    const MapGrid part = partWithin(zoom.value_or(whole), whole);
    state_.zoom = part == whole
                      ? std::nullopt
                      : std::optional(MapRange{projection().cellsAround(part).maxes, part.totals});
}

void MapDocument::setZoom(const std::optional<MapGrid>& zoom) {
    const auto before = state_.zoom;
    keepZoom(zoom);
    if (state_.zoom != before)
        announceState();
}

void MapDocument::setProjection(Across across, Rows rows) {
    if (across == state_.across && rows == state_.rows)
        return;
    MapState state = stateOver(state_.range);
    state.across = across;
    state.rows = rows;
    restore(values_.family(), state);
}

void MapDocument::setCondition(const QString& condition) {
    MapState state = state_;
    // As it was typed, so that a slip is placed truly.
    if (!condition.trimmed().isEmpty())
        Condition(condition, values_.family()).depth();
    state.where = condition.trimmed();
    if (state != state_)
        restore(values_.family(), state);
}

void MapDocument::setShowsPatterns(bool shows) {
    if (std::exchange(state_.showsPatterns, shows) != shows)
        announceState();
}

void MapDocument::follow(const Rules& rules) {
    const GameFamily family = GameFamily::of(rules);
    MapRange range = mapRangeFor(rules);
    if (family == values_.family()) {
        const Cell cell = cellOf(rules);
        if (state_.range.contains(cell) || !range.contains(cell))
            return;
        // The rows and columns that the user chose stay, unless the game is far from them.
        const MapRange both{spanning(range.maxes, state_.range.maxes),
                            spanning(range.totals, state_.range.totals)};
        if (both.totals.size() <= 2 * std::max(range.totals.size(), state_.range.totals.size()) &&
            std::int64_t{both.maxes.size()} * both.totals.size() <= std::int64_t{limits::mapCells})
            range = both;
    }
    if (family != values_.family())
        state_.marked.clear();
    restore(family, stateOver(range));
}

void MapDocument::setEngine(Engine engine) {
    options_.engine = engine;
    costliest_.reset();
    values_ = GameMap(values_.family(), state_.range);
    solve();
    announceState();
}

void MapDocument::setGraded(GradedCells cells) {
    MapState state = state_;
    state.layer = cells.wrong.empty() ? state.layer : Layer::Wrong;
    restore(values_.family(), state, std::move(cells));
}

void MapDocument::cancelSolving() {
    if (!worker_.isBusy())
        return;
    isCancelled_ = true;
    note_.clear();
    worker_.cancel();
}

void MapDocument::resumeSolving() {
    if (isCancelled_)
        solve();
}

void MapDocument::announceState() {
    emit stateChanged();
    emit valuesChanged();
}

void MapDocument::solve() {
    note_.clear();
    isCancelled_ = false;
    SolveOptions options = options_;
    if (!values_.family().isOrdinary())
        options.engine = Engine::Sweep;
    // A textbook engine is there to be watched, in order.
    if (options.engine != Engine::Sweep)
        options.threads = 1;
    const auto store = [this](const SolvedCells& cells) {
        for (const auto& [cell, value] : cells)
            values_.set(cell, value);
        if (!announceTimer_.isActive())
            announceTimer_.start();
    };
    const auto keepNote = [this](const QString& note) {
        note_ = note;
        emit valuesChanged();
    };
    worker_.start(mapJob({values_, depth_, options, store, keepNote}));
}

} // namespace caniwin
