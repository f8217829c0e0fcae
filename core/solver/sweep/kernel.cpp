#include "core/solver/sweep/kernel.h"

#include <algorithm>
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

using WordTag = hn::CappedTag<std::uint64_t, 4>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t wordsPerVector = hn::MaxLanes(WordTag());

/// Within each word, copies every other run of `width` bits to the run above, and zeroes the rest.
template <int width>
HWY_INLINE Words moveBitsUp(Words words) {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (width == 8 || width == 16) {
        const hn::Repartition<hwy::UnsignedFromSize<width / 4>, WordTag> pairs;
        return hn::BitCast(WordTag(), hn::ShiftLeft<width>(hn::BitCast(pairs, words)));
    }
#endif
    constexpr std::uint64_t lowRuns = ~std::uint64_t{} / ((std::uint64_t{1} << width) + 1);
    return hn::And(hn::ShiftLeft<width>(words), hn::Set(WordTag(), ~lowRuns));
}

struct BitEntries {
    /// The entries of a word whose place in it has an odd number of bits.
    static constexpr std::uint64_t oddPlaces = 0x6996'9669'9669'6996U;

    static HWY_INLINE Words best(Words a, Words b) { return hn::Or(a, b); }
    static HWY_INLINE Words fromBestSuccessor(Words best) { return hn::Not(best); }
    static HWY_INLINE Words bestWithinByte(Words words) {
        return best(best(moveBitsUp<1>(words), moveBitsUp<2>(words)), moveBitsUp<4>(words));
    }
};

struct ByteEntries {
    static constexpr std::uint64_t oddPlaces = 0xFF00'00FF'00FF'FF00U;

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

/// Each entry's best successor among the entries of the same vector.
template <class Entries>
HWY_INLINE Words bestWithinVector(Words words) {
    Words best = Entries::best(Entries::best(moveBitsUp<8>(words), moveBitsUp<16>(words)),
                               hn::ShiftLeft<32>(words));
#if HWY_TARGET != HWY_SCALAR
    const WordTag tag;
    best = Entries::best(best, hn::InterleaveLower(tag, hn::Zero(tag), words));
    if constexpr (wordsPerVector > 2)
        best = Entries::best(best, hn::ConcatLowerLower(tag, words, hn::Zero(tag)));
#endif
    return Entries::best(best, Entries::bestWithinByte(words));
}

enum class Parity { Even, Odd };

/// Half a line in registers: its sets of even size, or those of odd size.
template <class Entries, Parity parity>
struct Half {
    using Other = Half<Entries, parity == Parity::Even ? Parity::Odd : Parity::Even>;
    static constexpr std::size_t firstWord = parity == Parity::Even ? 0 : 4;
    static constexpr std::size_t partCount = 4 / wordsPerVector;
    std::array<Words, partCount> parts;

    static HWY_INLINE Half from(const Line& line) {
        Half half{};
        const auto* words = reinterpret_cast<const std::uint64_t*>(&line) + firstWord;
        for (std::size_t part = 0; part < partCount; ++part)
            half.parts[part] = hn::Load(WordTag(), words + part * wordsPerVector);
        return half;
    }

    HWY_INLINE void storeTo(Line& line) const {
        auto* words = reinterpret_cast<std::uint64_t*>(&line) + firstWord;
        for (std::size_t part = 0; part < partCount; ++part)
            hn::Store(parts[part], WordTag(), words + part * wordsPerVector);
    }

    HWY_INLINE void keepBest(const Line& line) {
        const Half other = from(line);
        for (std::size_t part = 0; part < partCount; ++part)
            parts[part] = Entries::best(parts[part], other.parts[part]);
    }

    HWY_INLINE bool differsFrom(const Half& other) const {
        bool isSame = true;
        for (std::size_t part = 0; part < partCount; ++part)
            isSame &= hn::AllTrue(WordTag(), hn::Eq(parts[part], other.parts[part]));
        return !isSame;
    }

    /// Taking this as each entry's best successor in other lines: the entries, if no successor in
    /// the line itself were better.
    HWY_INLINE Half firstGuess() const {
        Half guess{};
        for (std::size_t part = 0; part < partCount; ++part)
            guess.parts[part] = Entries::fromBestSuccessor(parts[part]);
        return guess;
    }

    /// The entries, if the guess at the other half were right.
    HWY_INLINE Half given(const Other& guess) const {
        // The sets that hold the smallest number. Without it they are at the same place there.
        constexpr std::uint64_t some =
            parity == Parity::Even ? Entries::oddPlaces : ~Entries::oddPlaces;
        alignas(32) static constexpr std::array holdSmallest{some, ~some, ~some, some};
        Half next{};
        for (std::size_t part = 0; part < partCount; ++part) {
            const Words words = guess.parts[part];
            const Words held = hn::Load(WordTag(), holdSmallest.data() + part * wordsPerVector);
            Words best = Entries::best(Entries::best(parts[part], hn::And(words, held)),
                                       bestWithinVector<Entries>(words));
            for (std::size_t bit = 1; bit < partCount; bit *= 2)
                if ((part & bit) != 0)
                    best = Entries::best(best, guess.parts[part ^ bit]);
            next.parts[part] = Entries::fromBestSuccessor(best);
        }
        return next;
    }
};

/// For each entry of a line, the best of its successors in other lines.
template <class Entries>
struct Outside {
    using Even = Half<Entries, Parity::Even>;
    using Odd = Half<Entries, Parity::Odd>;
    Even even;
    Odd odd;

    static HWY_INLINE Outside from(const Line& line) { return {Even::from(line), Odd::from(line)}; }

    HWY_INLINE void keepBest(const Line& line) {
        even.keepBest(line);
        odd.keepBest(line);
    }

    HWY_INLINE void storeTo(Line& line) const {
        even.storeTo(line);
        odd.storeTo(line);
    }

    /// Writes the line as it follows from a guess at its even half, and says whether that guess was
    /// wrong. Successors have fewer numbers, so each call fixes two more sizes of set for good.
    HWY_INLINE bool improve(const Even& guess, Line& line) const {
        const Odd nextOdd = odd.given(guess);
        const Even nextEven = even.given(nextOdd);
        nextOdd.storeTo(line);
        nextEven.storeTo(line);
        return nextEven.differsFrom(guess);
    }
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
        auto best = Outside<Entries>::from(successors[0][index]);
        for (const Line* successor : successors.subspan(1))
            best.keepBest(successor[index]);
        best.storeTo(tile[index]);
    }
}

/// The lines of one level whose guesses may still be wrong. Going round this list, rather than
/// looping on each line, leaves no branch to mispredict and lets the processor overlap the lines.
template <class Entries>
struct Unsettled {
    static constexpr std::size_t widestLevel = 126; // 9 choose 4
    static_assert(tileLineBits == 9);

    std::array<Line, widestLevel> outside;
    std::array<Line*, widestLevel> lines;
    std::array<std::uint8_t, widestLevel> slots;
    std::array<bool, widestLevel> wasWrong;

    HWY_INLINE void add(std::size_t slot, const Outside<Entries>& best, Line& line) {
        best.storeTo(outside[slot]);
        lines[slot] = &line;
        slots[slot] = static_cast<std::uint8_t>(slot);
        best.even.given(best.odd.firstGuess()).storeTo(line);
    }

    HWY_INLINE void settle(std::size_t count) {
        while (count != 0) {
            for (std::size_t place = 0; place < count; ++place) {
                const std::size_t slot = slots[place];
                Line& line = *lines[slot];
                wasWrong[place] = Outside<Entries>::from(outside[slot])
                                      .improve(Outside<Entries>::Even::from(line), line);
            }
            // Apart, because a store whose address waits for a vector result stalls later loads.
            std::size_t kept = 0;
            for (std::size_t place = 0; place < count; ++place) {
                slots[kept] = slots[place];
                kept += wasWrong[place] ? 1U : 0U;
            }
            count = kept;
        }
    }
};

template <class Entries>
HWY_INLINE void fill(const TileJob& job) {
    gatherOtherTiles<Entries>(job);

    Line* const tile = job.tile;
    const Line* const deadMasks = job.deadMasks.data();
    const int allDead = static_cast<int>(job.deadMasks.size()) - 1;
    const int deadWeight = job.deadWeight;
    Unsettled<Entries> unsettled;

    // A dead mask acts as the best possible successor, which turns an entry into 0.
    auto first = Outside<Entries>::from(tile[0]);
    first.keepBest(*job.deadMaskOfLine0);
    unsettled.add(0, first, tile[0]);
    unsettled.settle(1);

    for (const Level level : job.levels) {
        std::size_t count = 0;
        for (const LineStep step : level) {
            const int deadMask = deadWeight - step.weight + 1;
            // Lines come heaviest first, and a dead line's successors left it all 0.
            if (deadMask >= allDead)
                break;
            const std::size_t index = step.index;
            auto best = Outside<Entries>::from(tile[index]);
            best.keepBest(deadMasks[std::max(deadMask, 0)]);
            for (std::size_t bits = index; bits != 0; bits &= bits - 1)
                best.keepBest(tile[index ^ (bits & (0 - bits))]);
            unsettled.add(count++, best, tile[index]);
        }
        unsettled.settle(count);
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
