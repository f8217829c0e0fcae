#include "core/game/pool.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/plain_text.h"

#include <algorithm>
#include <numeric>

namespace caniwin {

Copies::Copies(int count) : count_(count) {
    if (count < 1 || count > limits::copies)
        throw InputError(plain::phrase(
            plain::translate("Game", "copies must be from 1 to %1 or unlimited, not %2"),
            limits::copies, count));
}

Copies Copies::unlimited() {
    Copies copies;
    copies.count_ = 0;
    return copies;
}

void checkMax(long long max) {
    if (max < 1 || max > limits::poolSize)
        throw InputError(plain::phrase(plain::translate("Game", "max must be from 1 to %1, not %2"),
                                       limits::poolSize, max));
}

Pool::Pool(std::vector<int> numbers, Copies copies, std::optional<int> max)
    : numbers_(std::move(numbers)), copies_(copies), max_(max) {}

Pool Pool::upTo(int max, Copies copies) {
    checkMax(max);
    std::vector<int> numbers(static_cast<std::size_t>(max));
    std::iota(numbers.begin(), numbers.end(), 1);
    return {std::move(numbers), copies, max};
}

Pool Pool::of(std::vector<int> numbers, Copies copies) {
    if (numbers.empty() || numbers.size() > limits::poolSize)
        throw InputError(
            plain::phrase(plain::translate("Game", "a list holds 1 to %1 numbers, not %2"),
                          limits::poolSize, numbers.size()));
    std::ranges::sort(numbers);
    for (const int number : {numbers.front(), numbers.back()})
        if (number < 1 || number > limits::listedNumber)
            throw InputError(plain::phrase(
                plain::translate("Game", "a listed number must be from 1 to %1, not %2"),
                plain::grouped(limits::listedNumber), number));
    if (const auto repeat = std::ranges::adjacent_find(numbers); repeat != numbers.end())
        throw InputError(
            plain::phrase(plain::translate("Game", "%1 is listed twice: list each number once, and "
                                                   "set the copies (--copies) to allow repeats"),
                          *repeat));
    return {std::move(numbers), copies, std::nullopt};
}

std::optional<int> Pool::sum() const {
    if (copies_.isUnlimited())
        return std::nullopt;
    return (max_ ? sumUpTo(*max_) : std::reduce(numbers_.begin(), numbers_.end())) *
           copies_.count();
}

std::optional<std::size_t> Pool::indexOf(int number) const {
    if (max_ && number >= 1 && number <= *max_)
        return static_cast<std::size_t>(number - 1);
    const auto found = std::ranges::lower_bound(numbers_, number);
    if (found == numbers_.end() || *found != number)
        return std::nullopt;
    return static_cast<std::size_t>(found - numbers_.begin());
}

} // namespace caniwin
