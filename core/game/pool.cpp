#include "core/game/pool.h"

#include "core/game/errors.h"
#include "core/game/limits.h"
#include "core/game/text.h"

#include <algorithm>
#include <numeric>

namespace caniwin {

Copies::Copies(int count) : count_(count) {
    if (count < 1 || count > limits::copies)
        throw InputError(
            concat("copies must be from 1 to ", limits::copies, " or unlimited, not ", count));
}

Copies Copies::unlimited() {
    Copies copies;
    copies.count_ = 0;
    return copies;
}

void checkMax(long long max) {
    if (max < 1 || max > limits::poolSize)
        throw InputError(concat("max must be from 1 to ", limits::poolSize, ", not ", max));
}

Pool::Pool(std::vector<int> numbers, Copies copies, Origin origin)
    : numbers_(std::move(numbers)), copies_(copies), origin_(origin) {}

Pool Pool::upTo(int max, Copies copies) {
    checkMax(max);
    std::vector<int> numbers(static_cast<std::size_t>(max));
    std::iota(numbers.begin(), numbers.end(), 1);
    return {std::move(numbers), copies, Origin::UpToMax};
}

Pool Pool::of(std::vector<int> numbers, Copies copies) {
    if (numbers.empty() || numbers.size() > limits::poolSize)
        throw InputError(
            concat("a list holds 1 to ", limits::poolSize, " numbers, not ", numbers.size()));
    std::ranges::sort(numbers);
    for (const int number : {numbers.front(), numbers.back()})
        if (number < 1 || number > limits::listedNumber)
            throw InputError(concat("a listed number must be from 1 to ",
                                    grouped(limits::listedNumber), ", not ", number));
    if (const auto repeat = std::ranges::adjacent_find(numbers); repeat != numbers.end())
        throw InputError(concat(*repeat, " is listed twice: list each number once, and set the "
                                         "copies (--copies) to allow repeats"));
    return {std::move(numbers), copies, Origin::List};
}

std::optional<int> Pool::max() const {
    return origin_ == Origin::UpToMax ? std::optional(size()) : std::nullopt;
}

std::optional<int> Pool::sum() const {
    if (copies_.isUnlimited())
        return std::nullopt;
    return std::accumulate(numbers_.begin(), numbers_.end(), 0) * copies_.count();
}

std::optional<std::size_t> Pool::indexOf(int number) const {
    const auto found = std::ranges::lower_bound(numbers_, number);
    if (found == numbers_.end() || *found != number)
        return std::nullopt;
    return static_cast<std::size_t>(found - numbers_.begin());
}

} // namespace caniwin
