#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

namespace caniwin {

enum class Engine : std::uint8_t { Sweep, MemoHash, MemoArray, BottomUp, Recursion };

constexpr auto namesOf(Engine /*tag*/) {
    return std::to_array<Named<Engine>>({{Engine::Sweep, "sweep"},
                                         {Engine::MemoHash, "memo-hash"},
                                         {Engine::MemoArray, "memo-array"},
                                         {Engine::BottomUp, "bottom-up"},
                                         {Engine::Recursion, "recursion"}});
}

inline constexpr std::array textbookEngines{Engine::Recursion, Engine::MemoHash, Engine::MemoArray,
                                            Engine::BottomUp};

struct CellJob;

/// Answers what it can of the job from the rows that it has kept, gives the rest to `solve`, and
/// keeps the rows whose share of that took long. Any thread may call it, and it never throws an
/// Error: a row that is lost is solved again.
using RowStore =
    std::function<void(const CellJob& job, const std::function<void(const CellJob&)>& solve)>;

struct SolveOptions {
    Engine engine = Engine::Sweep;
    /// Empty means one for each core.
    std::optional<int> threads = {};
    /// In bytes. Empty means half of what the process may use.
    std::optional<std::uint64_t> memory = {};
    /// Spares the sweep the rows of a map that it has solved before.
    RowStore keptRows = {};

    int threadCount() const;
    std::uint64_t memoryBudget() const;
    /// Throws a LimitError that says how much `job` needs, if that is past the budget.
    void checkMemory(std::uint64_t bytes, std::string_view job) const;
};

/// Stands for any amount too large to count.
inline constexpr std::uint64_t beyondCounting = std::uint64_t{1} << 57;

} // namespace caniwin
