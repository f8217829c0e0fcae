#include "core/game/rules.h"

#include "core/base/errors.h"
#include "core/base/plain_text.h"

namespace caniwin {

void checkTotal(long long total, Copies copies) {
    if (total < -limits::total || total > limits::total)
        throw InputError(plain::phrase(
            plain::translate("Game", "total must be from %1 to %2, not %3"),
            plain::grouped(-limits::total), plain::grouped(limits::total), plain::grouped(total)));
    if (copies.isUnlimited() && total > limits::totalWithUnlimitedCopies)
        throw InputError(plain::phrase(
            plain::translate("Game", "with unlimited copies the total can be at most %1, not %2"),
            plain::grouped(limits::totalWithUnlimitedCopies), plain::grouped(total)));
}

Rules::Rules(Pool pool, int total, Goal goal) : pool_(std::move(pool)), total_(total), goal_(goal) {
    checkTotal(total, pool_.copies());
}

bool Rules::isOrdinary() const {
    return pool_.max() && pool_.copies().isSingle() && goal_ == Goal::Reach;
}

bool Rules::isReachable() const {
    return pool_.sum().value_or(total_) >= total_;
}

bool Rules::hasCopyLeft(const Position& position, std::size_t index) const {
    return pool_.copies().isUnlimited() || position.taken(index) < pool_.copies().count();
}

bool Rules::isLegalAt(const Position& position, std::size_t index) const {
    const int smallestNeed = goal_ == Goal::Exact ? pool_.numbers()[index] : 1;
    return needed(position) >= smallestNeed && hasCopyLeft(position, index);
}

bool Rules::isLegal(const Position& position, int number) const {
    const auto index = pool_.indexOf(number);
    return index && isLegalAt(position, *index);
}

std::vector<int> Rules::legalPicks(const Position& position) const {
    std::vector<int> picks;
    picks.reserve(pool_.numbers().size());
    for (std::size_t index = 0; index < pool_.numbers().size(); ++index)
        if (isLegalAt(position, index))
            picks.push_back(pool_.numbers()[index]);
    return picks;
}

bool Rules::isOver(const Position& position) const {
    for (std::size_t index = 0; index < pool_.numbers().size(); ++index)
        if (isLegalAt(position, index))
            return false;
    return true;
}

std::optional<Value> Rules::settledValue(const Position& position) const {
    if (total_ <= 0)
        return Value{Outcome::Win, 0};
    if (!isReachable())
        return Value{Outcome::Unreachable, std::nullopt};
    if (isOver(position))
        return Value{winIf(goal_ == Goal::Avoid), 0};
    return std::nullopt;
}

Position Rules::after(const Position& position, int number) const {
    const auto index = pool_.indexOf(number);
    if (!index || !isLegalAt(position, *index))
        throw InputError(
            plain::phrase(plain::translate("Game", "pick %1 cannot be %2: %3",
                                           "%1 counts the picks, %2 is the number, %3 says why"),
                          position.picksMade() + 1, number, whyIllegal(position, number)));
    Position next = position;
    ++next.picksMade_;
    next.runningTotal_ += number;
    if (!pool_.copies().isUnlimited())
        ++next.taken_[*index];
    return next;
}

Position Rules::replay(std::span<const int> picks) const {
    Position position;
    for (const int number : picks)
        position = after(position, number);
    return position;
}

std::string Rules::whyIllegal(const Position& position, int number) const {
    if (isOver(position))
        return plain::translate("Game", "the game is already over");
    const auto index = pool_.indexOf(number);
    if (!index)
        return plain::translate("Game", "it is not in the pool");
    if (!hasCopyLeft(position, *index))
        return pool_.copies().isSingle() ? plain::translate("Game", "it is already taken")
                                         : plain::translate("Game", "every copy is already taken");
    return plain::translate("Game", "it would pass the total");
}

std::optional<Position> positionAfter(const Rules& rules, const Picks& picks) {
    Position position;
    for (const int pick : picks) {
        if (!rules.isLegal(position, pick))
            return std::nullopt;
        position = rules.after(position, pick);
    }
    return position;
}

} // namespace caniwin
