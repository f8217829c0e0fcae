#pragma once

#include "core/solver/monitor.h"
#include "core/solver/sweep/layout.h"
#include "core/solver/table_memory.h"

namespace caniwin::sweep {

/// The memo table of one shape, filled bottom-up. Only live tiles are stored. Filling it again
/// reuses its memory, which is far cheaper than touching fresh pages.
class Table {
public:
    /// The layout must outlive the table.
    explicit Table(const Layout& layout) : layout_(&layout) {}

    static std::uint64_t bytesNeeded(const Layout& layout, Shape shape);

    void fill(Shape shape, int threads, const Monitor& monitor);

    /// For a set at which the game is not over. It has picks when the entries are bytes.
    Value valueAt(Set left) const;

private:
    std::optional<std::size_t> slotOf(TileId tile) const;
    Line* linesAt(std::size_t slot) const;
    std::vector<std::uint32_t> fillOrder() const;
    unsigned entryAt(Set left) const;

    const Layout* layout_;
    Shape shape_;
    std::vector<TileId> tiles_;
    TableMemory memory_;
};

} // namespace caniwin::sweep
