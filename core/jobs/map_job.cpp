#include "core/jobs/map_job.h"

#include "core/io/text.h"
#include "core/solver/solve.h"

#include <chrono>
#include <utility>

namespace caniwin {
namespace {

/// With single copies these rows take less than a frame or two together, picks included.
constexpr int quickRows = 20;

struct Stage {
    CellJob job;
    double cost = 0;
};

std::vector<Stage> stagesOf(const MapRequest& request) {
    const GameFamily& family = request.map.family();
    std::vector<Stage> stages;
    for (const Cell cell : request.map.unsolvedCells(Layer::Picks)) {
        const int size = family.isList() ? static_cast<int>(family.list.size()) : cell.max;
        const Layer layer =
            arePicksCheap(family, cell.max) || infoOf(request.layer).depth == Layer::Picks
                ? Layer::Picks
                : Layer::WinningPicks;
        if (request.map.at(cell).isSolvedFor(layer))
            continue;
        const bool joinsLast = !stages.empty() && (stages.back().job.cells.back().max == cell.max ||
                                                   (family.copies.isSingle() && size <= quickRows));
        if (!joinsLast)
            stages.push_back({{family, layer, {}, request.options, {}}});
        stages.back().job.cells.push_back(cell);
        stages.back().cost += positionsIn(family, cell.max);
    }
    return stages;
}

/// Drops the first stage that is past the budget and all above it, and says why.
std::optional<QString> dropWhatCannotFit(std::vector<Stage>& stages) {
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        const CellJob& job = stage->job;
        try {
            const QString name = job.family.isList()
                                     ? translate("Solver", "The map", "what needs memory")
                                     : phrase(translate("Solver", "Row %1", "what needs memory"),
                                              job.cells.back().max);
            job.options.checkMemory(bytesNeeded(job), name.toStdString());
        } catch (const LimitError& error) {
            stages.erase(stage, stages.end());
            return error.what();
        }
    }
    return std::nullopt;
}

void runStage(const MapRequest& request, CellJob& job, const Worker::Context& context,
              const Monitor& monitor) {
    using Clock = std::chrono::steady_clock;
    SolvedCells solved;
    auto lastSent = Clock::now();
    const auto send = [&] {
        context.deliver(
            [onSolved = request.onSolved, cells = std::exchange(solved, {})] { onSolved(cells); });
        lastSent = Clock::now();
    };
    job.onSolved = [&](Cell cell, const CellValue& value) {
        solved.emplace_back(cell, value);
        if (job.options.engine != Engine::Sweep ||
            Clock::now() - lastSent > std::chrono::milliseconds(40))
            send();
    };
    solveCells(job, monitor);
    send();
}

} // namespace

Worker::Job mapJob(MapRequest request) {
    return [request = std::move(request)](const Worker::Context& context) {
        std::vector<Stage> stages = stagesOf(request);
        auto note = dropWhatCannotFit(stages);
        if (const auto slow = note ? std::nullopt
                                   : slownessWarning(request.options.engine,
                                                     request.map.unsolvedCells(Layer::Outcome)))
            note = concat(*slow);
        if (note)
            context.deliver([onNote = request.onNote, note] { onNote(*note); });

        double allCost = 0;
        for (const Stage& stage : stages)
            allCost += stage.cost;
        double done = 0;
        for (Stage& stage : stages) {
            runStage(request, stage.job, context, context.monitor.part(done, stage.cost / allCost));
            done += stage.cost / allCost;
        }
    };
}

} // namespace caniwin
