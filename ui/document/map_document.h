#pragma once

#include "core/jobs/worker.h"
#include "core/lesson/lesson.h"

#include <QTimer>

namespace caniwin {

/// The map of the open game's family, and how it is being looked at.
class MapDocument : public QObject {
    Q_OBJECT
public:
    explicit MapDocument(SolveOptions options);

    /// Covers `state().range`, and fills in as cells are solved.
    const GameMap& values() const { return values_; }
    const MapState& state() const { return state_; }
    MapProjection projection() const { return state_.projection(values_.family()); }
    MapGrid wholeGrid() const;
    /// The zoomed part of that, or else all.
    MapGrid rangeInView() const {
        return state_.zoomedGrid(values_.family()).value_or(wholeGrid());
    }

    /// Keeps what is solved, and ends any zoom. Throws an Error, changing nothing, past a limit.
    void setRange(const MapRange& range);
    void setZoom(const std::optional<MapGrid>& zoom);
    /// Ends any zoom.
    void setProjection(Across across, Rows rows);
    /// Throws a ConditionError, changing nothing. A blank one lifts the condition.
    void setCondition(const QString& condition);
    void setLayer(Layer layer);
    void setShowsPatterns(bool shows);
    void setMarked(std::set<Cell> cells);
    /// Without `graded`, the open report stays for as long as the family does.
    void restore(const GameFamily& family, const MapState& state,
                 std::optional<GradedCells> graded = {});
    /// Moves to the game's family, or grows to hold the game where that is quick.
    void follow(const Rules& rules);

    /// Of a range that may be shown next.
    void keepReady(GameMap map) { ready_ = std::move(map); }

    Engine engine() const { return options_.engine; }
    /// Forgets the map and solves it afresh, so that a class can watch.
    void setEngine(Engine engine);

    /// The cells that a graded solution gets wrong; empty when no report is open.
    const std::set<Cell>& wrongCells() const { return graded_.wrong; }
    const GradedCells& graded() const { return graded_; }
    bool isShownWrong(Cell cell) const {
        return state_.layer == Layer::Wrong && graded_.wrong.contains(cell);
    }
    /// Goes to their layer, or leaves it.
    void setGraded(GradedCells cells);

    const Worker& worker() const { return worker_; }
    /// A warning about the solving, or why some of it is left undone.
    const QString& note() const { return note_; }
    void cancelSolving();
    bool isCancelled() const { return isCancelled_; }
    void resumeSolving();

signals:
    /// The family, state, engine or wrong cells changed. It is followed by valuesChanged().
    void stateChanged();
    /// At most a few dozen times a second.
    void valuesChanged();

private:
    MapState stateOver(const MapRange& range) const;
    void keepZoom(const std::optional<MapGrid>& zoom);
    void solve();
    void announceState();

    SolveOptions options_;
    MapState state_;
    /// What the map is being solved for.
    Layer depth_ = Layer::Outcome;
    GameMap values_;
    /// The earlier map that took most work, so that going back to its range solves nothing.
    std::optional<GameMap> costliest_;
    std::optional<GameMap> ready_;
    GradedCells graded_;
    QString note_;
    bool isCancelled_ = false;
    QTimer announceTimer_;
    Worker worker_;
};

} // namespace caniwin
