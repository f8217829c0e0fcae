#include "core/task/round.h"

#include "core/task/dealer.h"

#include <numeric>

namespace caniwin {

namespace {

/// What is still needed in each position that a task asks about.
Range neededIn(const Exercise& task) {
    const int needed = task.rules.needed(task.position());
    return {needed, task.surface() == Surface::Strip ? needed + stripLength - 1 : needed};
}

/// An answer may tell of any position that follows, and positions of different games are alike
/// when they have the same numbers left and the same still needed.
bool givesAway(const Exercise& task, const Exercise& other) {
    const std::vector<int> left = task.rules.legalPicks(task.position());
    const std::vector<int> otherLeft = other.rules.legalPicks(other.position());
    if (!std::ranges::includes(left, otherLeft))
        return false;
    const int between =
        std::reduce(left.begin(), left.end()) - std::reduce(otherLeft.begin(), otherLeft.end());
    return neededIn(task).first - between <= neededIn(other).last &&
           neededIn(other).first <= neededIn(task).last - between;
}

/// The same numbers can make the same picture with another total still needed.
bool haveTheSameTree(const Exercise& task, const Exercise& other) {
    const auto shapeOf = [](const TreeEdge& edge) { return std::pair(edge.from, edge.pick); };
    return task.tree && other.tree &&
           std::ranges::equal(task.tree->edges(), other.tree->edges(), {}, shapeOf, shapeOf);
}

} // namespace

void checkSettings(const RoundSettings& settings) {
    if (settings.kinds.empty())
        throw InputError(translate("Task", "practice needs at least one kind of task"));
}

std::vector<Exercise> dealRound(const RoundSettings& settings, const Monitor& monitor) {
    checkSettings(settings);
    Dealer dealer(settings.seed, settings.difficulty);
    std::vector kinds(settings.kinds.begin(), settings.kinds.end());
    dealer.random().shuffle(kinds);
    std::vector<Exercise> round;
    while (round.size() < tasksInRound) {
        monitor.throwIfCancelled();
        // By a coin, since with as many wins as losses the last could be counted out.
        const Outcome outcome = winIf(dealer.random().oneIn(2));
        round.push_back(dealer.next(
            kinds[round.size() % kinds.size()], outcome, [&round](const Exercise& task) {
                return std::ranges::none_of(round, [&task](const Exercise& earlier) {
                    return givesAway(earlier, task) || givesAway(task, earlier) ||
                           haveTheSameTree(task, earlier);
                });
            }));
    }
    return round;
}

} // namespace caniwin
