#include "core/solver/sweep/table.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <thread>

namespace caniwin::sweep {
namespace {

/// A tile's id, its places in memory and in the fill order, and its "done" flag.
constexpr std::uint64_t indexBytesPerTile = 16;

/// With fewer tiles than this, a thread costs more to start than it saves.
constexpr std::size_t tilesPerThread = 16;

/// The tiles that differ only in these low bits fit the cache together.
constexpr int groupBits = 5;

/// A smaller table is filled while its freshly zeroed pages are still in the cache.
constexpr std::uint64_t bytesWorthTouchingFirst = std::uint64_t{32} << 20;

/// The threads fill neighbouring tiles, so during the fill all would wait for each new page.
void touchPages(const TableMemory& memory, int threads, const Monitor& monitor) {
    constexpr std::uint64_t share = std::uint64_t{4} << 20;
    constexpr std::uint64_t smallestPage = 4096;
    std::atomic<std::uint64_t> next = 0;
    runOnThreads(threads, [&](int /*thread*/) {
        for (auto start = next.fetch_add(share); start < memory.size();
             start = next.fetch_add(share)) {
            monitor.throwIfCancelled();
            for (auto byte = start; byte < std::min(start + share, memory.size());
                 byte += smallestPage)
                memory.data()[byte] = 0;
        }
    });
}

/// The lower half of a table lacks the largest number. The upper half reads each of its entries
/// once, for the same set with that number added, and so can be written over it. This is how many
/// live tiles that lower half has, or 0 if the halves stay apart.
std::uint64_t lowerTilesToOverwrite(const Layout& layout, Shape shape, Keep keep) {
    // Within one group, the fill order mixes the halves.
    if (keep == Keep::Everything || layout.tileIdBits(shape) <= groupBits ||
        layout.interchangeableBits(shape) > 0)
        return 0;
    return layout.countLiveTiles({shape.count - 1, shape.slack});
}

bool holdsAnOpening(TileId tile) {
    return static_cast<int>(std::bit_width(tile)) - std::popcount(tile) <= 1;
}

/// Tile 0, and b tiles of each width b.
std::uint64_t tilesWithAnOpening(int tileIdBits) {
    return 1 + static_cast<std::uint64_t>(sumUpTo(std::max(tileIdBits, 0)));
}

} // namespace

std::uint64_t Table::bytesNeeded(const Layout& layout, Shape shape, Keep keep) {
    const std::uint64_t tiles = layout.countLiveTiles(shape);
    const std::uint64_t lower = lowerTilesToOverwrite(layout, shape, keep);
    const std::uint64_t stored =
        tiles - lower + std::min(lower, tilesWithAnOpening(layout.tileIdBits(shape) - 1));
    return TableMemory::footprint(stored * layout.linesPerTile(shape) * sizeof(Line)) +
           tiles * indexBytesPerTile;
}

std::optional<std::size_t> Table::slotOf(TileId tile) const {
    const auto found = std::ranges::lower_bound(tiles_, tile);
    if (found == tiles_.end() || *found != tile)
        return std::nullopt;
    return static_cast<std::size_t>(found - tiles_.begin());
}

Line* Table::linesAt(std::size_t slot) const {
    return reinterpret_cast<Line*>(memory_.data()) + places_[slot] * layout_->linesPerTile(shape_);
}

/// Gives each tile its place, and returns how many places there are. The first `lowerCount` tiles
/// share theirs with the upper half, unless they are to be kept.
std::size_t Table::placeTiles(std::size_t lowerCount) {
    places_.resize(tiles_.size());
    std::uint32_t placeCount = 0;
    for (std::size_t slot = lowerCount; slot < tiles_.size(); ++slot)
        places_[slot] = placeCount++;
    // Adding a number never kills a tile, so each lower tile has its upper one.
    for (std::size_t slot = 0, upper = lowerCount; slot < lowerCount; ++slot) {
        while (tiles_[upper] != (tiles_[slot] | std::bit_floor(tiles_.back())))
            ++upper;
        places_[slot] = holdsAnOpening(tiles_[slot]) ? placeCount++ : places_[upper];
    }
    return placeCount;
}

/// Groups come in ascending order, which keeps recent tiles in the cache. Within a group, tiles
/// with fewer numbers come first, so that neighbours in the order seldom wait for each other.
std::vector<std::uint32_t> Table::fillOrder() const {
    std::vector<std::uint32_t> order(tiles_.size());
    std::iota(order.begin(), order.end(), 0U);
    for (auto group = order.begin(); group != order.end();) {
        const TileId groupId = tiles_[*group] >> groupBits;
        const auto end = std::find_if(group, order.end(), [&](std::uint32_t slot) {
            return tiles_[slot] >> groupBits != groupId;
        });
        std::ranges::sort(group, end, {}, [this](std::uint32_t slot) {
            return std::pair(std::popcount(tiles_[slot]), slot);
        });
        group = end;
    }
    return order;
}

void Table::fill(Shape shape, int threads, const Monitor& monitor) {
    shape_ = shape;
    tiles_ = layout_->liveTiles(shape);
    const auto lowerCount = static_cast<std::size_t>(lowerTilesToOverwrite(*layout_, shape, keep_));
    const std::uint64_t bytes =
        placeTiles(lowerCount) * layout_->linesPerTile(shape) * sizeof(Line);
    if (memory_.size() < bytes) {
        memory_ = {}; // Never hold the old and the new at once.
        memory_ = TableMemory(bytes);
        if (threads > 1 && bytes >= bytesWorthTouchingFirst)
            touchPages(memory_, threads, monitor);
    }

    const std::vector<std::uint32_t> order = fillOrder();
    std::vector<std::atomic<bool>> isDone(tiles_.size());
    std::atomic<std::size_t> nextInOrder = 0;
    std::atomic<std::size_t> lowerTilesLeft = lowerCount;

    // A claimed tile is always finished, even after a cancel, so no thread waits for ever.
    const auto fillSlot = [&](std::size_t slot) {
        // No lower tile may be overwritten while another still reads it.
        while (slot >= lowerCount && lowerTilesLeft.load(std::memory_order_acquire) != 0)
            std::this_thread::yield();
        const TileId tile = tiles_[slot];
        std::array<const Line*, limits::poolSize> successors{};
        std::size_t successorCount = 0;
        for (TileId bits = tile; bits != 0; bits &= bits - 1) {
            if (const auto successor = slotOf(tile ^ (bits & (0 - bits)))) {
                while (!isDone[*successor].load(std::memory_order_acquire))
                    std::this_thread::yield();
                successors[successorCount++] = linesAt(*successor);
            }
        }
        TileJob job = layout_->jobFor(shape, tile);
        job.tile = linesAt(slot);
        job.successors = std::span(successors).first(successorCount);
        fillTile(layout_->entry(), job);
        isDone[slot].store(true, std::memory_order_release);
        if (slot < lowerCount)
            lowerTilesLeft.fetch_sub(1, std::memory_order_release);
    };

    const auto worthwhile = static_cast<int>(tiles_.size() / tilesPerThread);
    runOnThreads(std::clamp(worthwhile, 1, threads), [&](int thread) {
        for (std::size_t claimed = 1;; ++claimed) {
            monitor.throwIfCancelled();
            const std::size_t next = nextInOrder.fetch_add(1, std::memory_order_relaxed);
            if (next >= order.size())
                return;
            fillSlot(order[next]);
            if (thread == 0 && claimed % 256 == 0)
                monitor.report(static_cast<double>(next) / static_cast<double>(order.size()));
        }
    });
}

unsigned Table::entryAt(Set left) const {
    const auto slot = slotOf(static_cast<TileId>(left >> layout_->tileBits()));
    if (!slot)
        return 0;
    const Set inTile = left & ((Set{1} << layout_->tileBits()) - 1);
    const auto& bytes = linesAt(*slot)[inTile >> lineBitsOf(layout_->entry())].bytes;
    const std::size_t index = placeInLine(inTile, layout_->entry());
    static_assert(std::endian::native == std::endian::little, "the kernel shifts whole words");
    if (layout_->entry() == Entry::Byte)
        return bytes[index];
    return (unsigned{bytes[index / 8]} >> (index % 8)) & 1U;
}

Value Table::valueAt(Set left) const {
    const auto entry = static_cast<int>(entryAt(layout_->storedAs(shape_, left)));
    if (layout_->entry() == Entry::Bit)
        return {winIf(entry == 0), std::nullopt};
    return valueOfEntry(entry, std::numeric_limits<std::uint8_t>::max(), layout_->goal());
}

} // namespace caniwin::sweep
