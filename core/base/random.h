#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <vector>

namespace caniwin {

/// Gives the same numbers for a seed on every machine, which the standard's distributions and
/// shuffle do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}
    static std::uint64_t freshSeed() { return std::random_device()(); }

    /// Both ends included.
    int between(int first, int last) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{last} - first + 1);
        return static_cast<int>(first + static_cast<std::int64_t>(engine_() % count));
    }

    bool oneIn(int count) { return between(1, count) == 1; }

    template <class Items>
    typename Items::value_type oneOf(const Items& items) {
        return *std::next(items.begin(), between(0, static_cast<int>(items.size()) - 1));
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[static_cast<std::size_t>(engine_() % count)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace caniwin
