#include "core/base/random.h"
#include "core/solver/solve.h"
#include "core/solver/sweep/table.h"
#include "core/solver/textbook.h"
#include "tests/bench/peak_memory.h"

#include <cstring>

namespace caniwin::bench {
namespace {

/// The fastest of the public solutions that were timed: a byte for each mask, from the fullest
/// down, where only lost positions do any work, by marking the masks that lead to them as won.
bool markFromLosses(Cell game) {
    if (game.total <= 0 || game.total > sumUpTo(game.max))
        return game.total <= 0;
    const TableMemory table(textbook::Mask{1} << game.max);
    std::uint8_t* const wins = table.data();
    // Two small tables of sums spare a loop over the bits of each mask.
    const int lowBits = game.max / 2;
    std::vector<int> lowSums(std::size_t{1} << lowBits);
    for (std::size_t low = 0; low < lowSums.size(); ++low)
        lowSums[low] = textbook::sumOf(low);
    for (textbook::Mask high = table.size() >> lowBits; high-- > 0;) {
        const int highSum = textbook::sumOf(high << lowBits);
        for (textbook::Mask low = lowSums.size(); low-- > 0;) {
            const textbook::Mask used = high << lowBits | low;
            const int needed = game.total - highSum - lowSums[low];
            if (needed > 0 && wins[used] != 0)
                continue;
            // Once the total is passed by max or more, no open position leads here.
            for (textbook::Mask bits = needed > -game.max ? used : 0; bits != 0; bits &= bits - 1)
                wins[used ^ (bits & (0 - bits))] = 1;
        }
    }
    return wins[0] != 0;
}

std::vector<Cell> wholeMap(int largestMax) {
    std::vector<Cell> cells;
    for (int max = 1; max <= largestMax; ++max)
        for (int total = 0; total <= std::max(300, sumUpTo(largestMax)); ++total)
            cells.push_back({max, total});
    return cells;
}

std::vector<Cell> judgeCases() {
    Random random(464);
    std::vector<Cell> cases(50);
    for (Cell& cell : cases)
        cell = {random.between(15, 20), random.between(1, 200)};
    return cases;
}

void timeEngine(benchmark::State& state, const std::vector<Cell>& cells,
                const SolveOptions& options) {
    const PeakMemory peak(state);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(solveCases(cells, options));
}

void timeMarking(benchmark::State& state, const std::vector<Cell>& cells) {
    const std::vector<Outcome> expected = solveCases(cells);
    while (state.KeepRunning())
        for (std::size_t index = 0; index < cells.size(); ++index)
            if (markFromLosses(cells[index]) != (expected[index] == Outcome::Win))
                state.SkipWithError("the marking loop and the sweep disagree");
}

void timeMap(benchmark::State& state, const GameMap& unsolved, Layer layer,
             const SolveOptions& options) {
    const PeakMemory peak(state);
    while (state.KeepRunning()) {
        GameMap map = unsolved;
        solveMap(map, layer, options);
        benchmark::DoNotOptimize(map);
    }
}

GameMap mapWithCopies(int copies, int largestMax, Goal goal) {
    return {{{}, Copies(copies), goal}, {{1, largestMax}, {0, copies * sumUpTo(largestMax)}}};
}

/// For a table of `count` bits. Counts each live tile once as written, and once as read for each of
/// its own numbers.
void timeInnerLoop(benchmark::State& state, int count) {
    const sweep::Layout layout(Pool::upTo(count).numbers(), Goal::Avoid, sweep::Entry::Bit);
    sweep::Table table(layout);
    const sweep::Shape shape{count, sumUpTo(count) / 4};
    table.fill(shape, 1, {});
    while (state.KeepRunning())
        table.fill(shape, 1, {});
    const auto tiles = layout.liveTiles(shape);
    std::int64_t touches = 0;
    for (const sweep::TileId tile : tiles)
        touches += 1 + std::popcount(tile);
    state.SetBytesProcessed(state.iterations() * touches *
                            static_cast<std::int64_t>(layout.linesPerTile(shape) * 64));
}

/// Counts bytes read plus bytes written, as timeInnerLoop() does.
void timeCopy(benchmark::State& state, std::size_t bytes) {
    const TableMemory memory(bytes);
    std::memset(memory.data(), 1, bytes);
    while (state.KeepRunning()) {
        std::memcpy(memory.data(), memory.data() + bytes / 2, bytes / 2);
        benchmark::ClobberMemory();
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(bytes));
}

template <class Function, class... Arguments>
void add(const QString& name, Function* function, const Arguments&... arguments) {
    benchmark::RegisterBenchmark(qPrintable(name), function, arguments...)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool areSolversRegistered = [] {
    const SolveOptions baseline{Engine::MemoArray, 1, {}};
    const SolveOptions oneThread{Engine::Sweep, 1, {}};
    const std::vector<std::pair<QString, std::vector<Cell>>> works{
        {"map-20", wholeMap(20)}, {"cell-26-250", {{26, 250}}}, {"judge-50", judgeCases()},
        {"map-28", wholeMap(28)}, {"cell-32-400", {{32, 400}}}, {"cell-36-60", {{36, 60}}}};
    for (const auto& [name, cells] : works) {
        if (cells.back().max <= 26) {
            add(name + "/memo-array", timeEngine, cells, baseline);
            add(name + "/marking", timeMarking, cells);
        }
        add(name + "/sweep", timeEngine, cells, SolveOptions{});
        add(name + "/sweep-1-thread", timeEngine, cells, oneThread);
    }
    add("picks-20/sweep", timeMap, GameMap({}, {}), Layer::Picks, SolveOptions{});
    add("picks-20/sweep-1-thread", timeMap, GameMap({}, {}), Layer::Picks, oneThread);
    for (const auto& [name, map, layer] :
         {std::tuple("2-copies-12", mapWithCopies(2, 12, Goal::Reach), Layer::Outcome),
          {"4-copies-8", mapWithCopies(4, 8, Goal::Exact), Layer::Outcome},
          {"2-copies-picks", mapWithCopies(2, 12, Goal::Reach), Layer::Picks},
          {"2-copies-16", mapWithCopies(2, 16, Goal::Reach), Layer::Outcome}}) {
        constexpr std::uint64_t budget = std::uint64_t{512} << 20;
        add(concat(name, "/sweep"), timeMap, map, layer, SolveOptions{Engine::Sweep, {}, budget});
        add(concat(name, "/sweep-1-thread"), timeMap, map, layer,
            SolveOptions{Engine::Sweep, 1, budget});
    }
    for (const int count : {22, 26, 32}) {
        add(concat("bandwidth/sweep-", count), timeInnerLoop, count);
        add(concat("bandwidth/copy-", count), timeCopy, std::size_t{1} << (count - 3));
    }
    return true;
}();

} // namespace
} // namespace caniwin::bench
