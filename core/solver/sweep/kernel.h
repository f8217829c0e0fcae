#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

/// The sweep's inner loop. core/solver/slack.h says what an entry means.
///
/// A table has an entry for each set of numbers left, at the index whose bit i says that the i-th
/// smallest number is left. The lowest bits of that index choose an entry within a 64-byte line,
/// the next nine a line within a tile, and the rest a tile.
namespace caniwin::sweep {

enum class Entry : std::uint8_t {
    Bit,  ///< 1 when the player to move loses.
    Byte, ///< k for a win in 2k + 1 picks, 255 − k for a loss in 2k.
};

struct alignas(64) Line {
    std::array<std::uint8_t, 64> bytes;
};

constexpr int lineBitsOf(Entry entry) {
    return entry == Entry::Bit ? 9 : 6;
}

/// Where in its line a set's entry is. A pick flips the parity of a set's size, so a line keeps its
/// even sets in one half and its odd sets in the other, and each half reads only the other. The
/// half and the other bits imply the lowest bit.
constexpr std::size_t placeInLine(std::uint64_t set, Entry entry) {
    const std::uint64_t half = std::uint64_t{1} << (lineBitsOf(entry) - 1);
    const std::uint64_t inLine = set & (2 * half - 1);
    return static_cast<std::size_t>((std::popcount(inLine) % 2 == 1 ? half : 0) | inLine >> 1);
}

inline constexpr int tileLineBits = 9;

/// A line of a tile, with the sum that its index bits add to a position's weight.
struct LineStep {
    std::uint16_t index;
    std::int32_t weight;
};

/// The lines whose indexes have the same number of bits. None of them reads another.
using Level = std::span<const LineStep>;

struct TileJob {
    Line* tile;
    std::size_t lineCount;
    /// The live tiles that lack one of this tile's numbers. One may be `tile` itself, to overwrite.
    std::span<const Line* const> successors;
    /// Every line but line 0, fewest bits first.
    std::span<const Level> levels;
    /// Positions are dead up to this weight, after deducting the tile's own.
    int deadWeight;
    /// Element w + 1 marks the entries of a line whose weight is at most w; the last marks all.
    std::span<const Line> deadMasks;
    const Line* deadMaskOfLine0;
};

/// Runs the best version for this processor.
void fillTile(Entry entry, const TileJob& job);

} // namespace caniwin::sweep
