#pragma once

#include <optional>
#include <vector>

namespace caniwin {

/// How often each number may be picked.
class Copies {
public:
    Copies() = default;
    explicit Copies(int count);
    static Copies unlimited();

    bool isUnlimited() const { return count_ == 0; }
    bool isSingle() const { return count_ == 1; }
    /// 0 when unlimited.
    int count() const { return count_; }

    bool operator==(const Copies&) const = default;

private:
    int count_ = 1;
};

/// The numbers on offer. The factories throw when a limit is broken.
class Pool {
public:
    static Pool upTo(int max, Copies copies = {});
    static Pool of(std::vector<int> numbers, Copies copies = {});

    /// Distinct and ascending.
    const std::vector<int>& numbers() const { return numbers_; }
    int size() const { return static_cast<int>(numbers_.size()); }
    Copies copies() const { return copies_; }
    /// Empty for a typed list, which has no max.
    std::optional<int> max() const { return max_; }
    /// Of every copy of every number; empty when copies are unlimited.
    std::optional<int> sum() const;
    std::optional<std::size_t> indexOf(int number) const;

    bool operator==(const Pool&) const = default;

private:
    Pool(std::vector<int> numbers, Copies copies, std::optional<int> max);

    std::vector<int> numbers_;
    Copies copies_;
    std::optional<int> max_;
};

constexpr int sumUpTo(int max) {
    return max * (max + 1) / 2;
}

/// Throws unless 1..max is a pool.
void checkMax(long long max);

} // namespace caniwin
