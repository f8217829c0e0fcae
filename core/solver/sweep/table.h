#pragma once

#include "core/base/monitor.h"
#include "core/solver/sweep/layout.h"
#include "core/solver/table_memory.h"

namespace caniwin::sweep {

/// Which entries can be read after a fill.
enum class Keep : std::uint8_t {
    Everything,
    /// The sets of the n smallest numbers, whole or less one: each game's start and first picks.
    /// A large table then takes about half the memory.
    Openings,
};

/// The memo table of one shape, filled bottom-up. Only live tiles are stored. Filling it again
/// reuses its memory, which is far cheaper than touching fresh pages.
class Table {
public:
    /// The layout must outlive the table.
    explicit Table(const Layout& layout, Keep keep = Keep::Everything)
        : layout_(&layout), keep_(keep) {}

    static std::uint64_t bytesNeeded(const Layout& layout, Shape shape,
                                     Keep keep = Keep::Everything);

    void fill(Shape shape, int threads, const Monitor& monitor);

    /// For a set at which the game is not over. It has picks when the entries are bytes.
    Value valueAt(Set left) const;

private:
    std::optional<std::size_t> slotOf(TileId tile) const;
    Line* linesAt(std::size_t slot) const;
    std::size_t placeTiles(std::size_t lowerCount);
    std::vector<std::uint32_t> fillOrder() const;
    unsigned entryAt(Set left) const;

    const Layout* layout_;
    Keep keep_;
    Shape shape_;
    std::vector<TileId> tiles_;
    /// Where in memory each of those is, in tiles.
    std::vector<std::uint32_t> places_;
    TableMemory memory_;
};

} // namespace caniwin::sweep
