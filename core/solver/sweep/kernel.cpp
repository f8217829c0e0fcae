#include "core/solver/sweep/kernel.h"

#include <algorithm>
#include <bit>
#include <cstring>

// A line is held as an array of vectors, which needs their size at compile time.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/sweep/kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace caniwin::sweep::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::uint64_t, 8>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t wordsPerVector = hn::MaxLanes(WordTag());

/// Copies each word whose lane has `bit` clear to the lane that has it set, and zeroes the others.
template <std::size_t bit>
HWY_INLINE Words moveWordsUp(Words words) {
    constexpr auto from = [](std::size_t lane) { return static_cast<std::int64_t>(lane & ~bit); };
    constexpr auto keep = [](std::size_t lane) { return (lane & bit) != 0 ? ~std::uint64_t{} : 0; };
    alignas(64) static constexpr std::array sources{from(0), from(1), from(2), from(3),
                                                    from(4), from(5), from(6), from(7)};
    alignas(64) static constexpr std::array kept{keep(0), keep(1), keep(2), keep(3),
                                                 keep(4), keep(5), keep(6), keep(7)};
    const WordTag tag;
    return hn::And(hn::TableLookupLanes(words, hn::SetTableIndices(tag, sources.data())),
                   hn::Load(tag, kept.data()));
}

/// The same for runs of `width` bits within each word.
template <int width>
HWY_INLINE Words moveBitsUp(Words words) {
    constexpr std::uint64_t lowRuns = ~std::uint64_t{} / ((std::uint64_t{1} << width) + 1);
    return hn::And(hn::ShiftLeft<width>(words), hn::Set(WordTag(), ~lowRuns));
}

struct BitEntries {
    static HWY_INLINE Words best(Words a, Words b) { return hn::Or(a, b); }
    static HWY_INLINE Words fromBestSuccessor(Words best) { return hn::Not(best); }
    static HWY_INLINE Words bestWithinByte(Words words) {
        return best(best(moveBitsUp<1>(words), moveBitsUp<2>(words)), moveBitsUp<4>(words));
    }
};

struct ByteEntries {
#if HWY_TARGET == HWY_SCALAR
    // This target cannot see a word as bytes.
    static HWY_INLINE Words best(Words a, Words b) {
        std::uint64_t result = 0;
        for (std::uint64_t byte = 0xFF; byte != 0; byte <<= 8)
            result |= std::max(hn::GetLane(a) & byte, hn::GetLane(b) & byte);
        return hn::Set(WordTag(), result);
    }
#else
    static HWY_INLINE Words best(Words a, Words b) {
        const hn::Repartition<std::uint8_t, WordTag> bytes;
        return hn::BitCast(WordTag(), hn::Max(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
    }
#endif

    /// Flipping the bits turns a loss in 2k into a win in 2k + 1. A win must also become one round
    /// longer, so 1 comes off wherever the flipped top bit is set; that never borrows.
    static HWY_INLINE Words fromBestSuccessor(Words best) {
        const Words flipped = hn::Not(best);
        return hn::Sub(flipped, hn::And(hn::ShiftRight<7>(flipped),
                                        hn::Set(WordTag(), 0x0101'0101'0101'0101U)));
    }
    static HWY_INLINE Words bestWithinByte(Words /*words*/) { return hn::Zero(WordTag()); }
};

/// A Line in registers.
template <class Entries>
struct Loaded {
    static constexpr std::size_t partCount = 8 / wordsPerVector;
    std::array<Words, partCount> parts;

    static HWY_INLINE Loaded from(const Line& line) {
        Loaded loaded;
        const auto* words = reinterpret_cast<const std::uint64_t*>(&line);
        for (std::size_t part = 0; part < partCount; ++part)
            loaded.parts[part] = hn::Load(WordTag(), words + part * wordsPerVector);
        return loaded;
    }

    HWY_INLINE void storeTo(Line& line) const {
        auto* words = reinterpret_cast<std::uint64_t*>(&line);
        for (std::size_t part = 0; part < partCount; ++part)
            hn::Store(parts[part], WordTag(), words + part * wordsPerVector);
    }

    HWY_INLINE void keepBest(const Line& line) {
        const Loaded other = from(line);
        for (std::size_t part = 0; part < partCount; ++part)
            parts[part] = Entries::best(parts[part], other.parts[part]);
    }

    HWY_INLINE bool differsFrom(const Loaded& other) const {
        Words difference = hn::Xor(parts[0], other.parts[0]);
        for (std::size_t part = 1; part < partCount; ++part)
            difference = hn::Or(difference, hn::Xor(parts[part], other.parts[part]));
        return !hn::AllTrue(WordTag(), hn::Eq(difference, hn::Zero(WordTag())));
    }

    /// Taking this as each entry's best successor in other lines: the entries, if no successor in
    /// the line itself were better.
    HWY_INLINE Loaded firstGuess() const {
        Loaded guess;
        for (std::size_t part = 0; part < partCount; ++part)
            guess.parts[part] = Entries::fromBestSuccessor(parts[part]);
        return guess;
    }

    /// The entries, if `guess` were right about the successors in the line itself.
    HWY_INLINE Loaded nextGuess(const Loaded& guess) const {
        Loaded next;
        for (std::size_t part = 0; part < partCount; ++part) {
            const Words words = guess.parts[part];
            Words best = Entries::best(parts[part], Entries::bestWithinByte(words));
            best = Entries::best(best, moveBitsUp<8>(words));
            best = Entries::best(best, moveBitsUp<16>(words));
            best = Entries::best(best, hn::ShiftLeft<32>(words));
            if constexpr (wordsPerVector > 1)
                best = Entries::best(best, moveWordsUp<1>(words));
            if constexpr (wordsPerVector > 2)
                best = Entries::best(best, moveWordsUp<2>(words));
            if constexpr (wordsPerVector > 4)
                best = Entries::best(best, moveWordsUp<4>(words));
            for (std::size_t bit = 1; bit < partCount; bit *= 2)
                if ((part & bit) != 0)
                    best = Entries::best(best, guess.parts[part ^ bit]);
            next.parts[part] = Entries::fromBestSuccessor(best);
        }
        return next;
    }
};

/// Lines whose guesses are still changing. Going round this list, rather than looping on each line,
/// leaves no branch to mispredict and lets the processor overlap the lines.
template <class Entries>
class Unsettled {
public:
    explicit Unsettled(Line* tile) : tile_(tile) {}

    HWY_INLINE void improve(std::size_t index, const Loaded<Entries>& outside,
                            const Loaded<Entries>& guess) {
        const auto next = outside.nextGuess(guess);
        next.storeTo(tile_[index]);
        outside.storeTo(outside_[count_]);
        indexes_[count_] = static_cast<std::uint16_t>(index);
        count_ += next.differsFrom(guess) ? 1U : 0U;
    }

    /// Successors have fewer numbers, so each round fixes the sets of one more size for good.
    HWY_INLINE void settle() {
        while (count_ != 0) {
            const std::size_t count = count_;
            count_ = 0;
            for (std::size_t slot = 0; slot < count; ++slot)
                improve(indexes_[slot], Loaded<Entries>::from(outside_[slot]),
                        Loaded<Entries>::from(tile_[indexes_[slot]]));
        }
    }

private:
    static constexpr std::size_t widestLevel = 126; // 9 choose 4
    static_assert(tileLineBits == 9);

    std::array<Line, widestLevel> outside_;
    std::array<std::uint16_t, widestLevel> indexes_;
    Line* tile_;
    std::uint32_t count_ = 0;
};

/// Leaves in each line of the tile its best successors in other tiles.
template <class Entries>
HWY_INLINE void gatherOtherTiles(const TileJob& job) {
    Line* const tile = job.tile;
    const std::size_t lineCount = job.lineCount;
    const auto successors = job.successors;
    if (successors.empty()) {
        std::memset(tile, 0, lineCount * sizeof(Line));
        return;
    }
    for (std::size_t index = 0; index < lineCount; ++index) {
        auto best = Loaded<Entries>::from(successors[0][index]);
        for (const Line* successor : successors.subspan(1))
            best.keepBest(successor[index]);
        best.storeTo(tile[index]);
    }
}

template <class Entries>
HWY_INLINE void fill(const TileJob& job) {
    gatherOtherTiles<Entries>(job);

    Line* const tile = job.tile;
    const Line* const deadMasks = job.deadMasks.data();
    const int allDead = static_cast<int>(job.deadMasks.size()) - 1;
    const int deadWeight = job.deadWeight;
    Unsettled<Entries> unsettled(tile);

    // A dead mask acts as the best possible successor, which turns an entry into 0.
    auto first = Loaded<Entries>::from(tile[0]);
    first.keepBest(*job.deadMaskOfLine0);
    unsettled.improve(0, first, first.firstGuess());
    unsettled.settle();

    for (const Level level : job.levels) {
        for (const LineStep step : level) {
            const int deadMask = deadWeight - step.weight + 1;
            // Lines come heaviest first, and a dead line's successors left it all 0.
            if (deadMask >= allDead)
                break;
            const std::size_t index = step.index;
            auto outside = Loaded<Entries>::from(tile[index]);
            outside.keepBest(deadMasks[std::max(deadMask, 0)]);
            for (std::size_t bits = index; bits != 0; bits &= bits - 1)
                outside.keepBest(tile[index ^ (bits & (0 - bits))]);
            unsettled.improve(index, outside, outside.firstGuess());
        }
        unsettled.settle();
    }
}

} // namespace

void fillTileOnTarget(Entry entry, const TileJob& job) {
    if (entry == Entry::Bit)
        fill<BitEntries>(job);
    else
        fill<ByteEntries>(job);
}

} // namespace caniwin::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace caniwin::sweep {

HWY_EXPORT(fillTileOnTarget);

void fillTile(Entry entry, const TileJob& job) {
    HWY_DYNAMIC_DISPATCH(fillTileOnTarget)(entry, job);
}

} // namespace caniwin::sweep
#endif
