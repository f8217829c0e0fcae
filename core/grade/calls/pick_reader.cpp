#include "core/grade/calls/pick_reader.h"

#include <bit>
#include <limits>
#include <numeric>

namespace caniwin {

namespace {

constexpr int noPick = std::numeric_limits<int>::min();
constexpr int setBits = 62;

/// How a variable might tell the picks.
enum class PickForm : std::uint8_t { Need, Sum, Argument, Bits, Members, Flags };

struct PickReading {
    QString variable;
    PickForm form = PickForm::Need;
    /// Of a set: the number that its first element stands for.
    int offset = 0;
    /// Or else those that are left.
    bool holdsUsed = true;
    /// For each call, or noPick.
    Picks picks = {};
    /// Of a set: for each call, the numbers of the game that it shows as used.
    std::vector<std::optional<std::uint64_t>> used = {};

    bool isNumber() const { return form <= PickForm::Argument; }
};

std::optional<std::uint64_t> setIn(const SearchCall& call, const PickReading& reading) {
    const auto found = call.recorded->variables.find(reading.variable);
    if (found == call.recorded->variables.end() ||
        (found->second.index() == 0) != (reading.form == PickForm::Bits))
        return std::nullopt;
    if (reading.form == PickForm::Bits)
        return static_cast<std::uint64_t>(std::get<0>(found->second));
    std::uint64_t set = 0;
    int index = 0;
    for (const std::int64_t item : std::get<1>(found->second)) {
        const std::int64_t bit = reading.form == PickForm::Members ? item : item > 0 ? index : -1;
        set |= bit >= 0 && bit < setBits ? std::uint64_t{1} << bit : 0;
        ++index;
    }
    return set;
}

PickReading readNumber(const Search& search, PickReading reading) {
    const bool falls = reading.form == PickForm::Need;
    for (std::size_t index = 0; index < search.calls.size(); ++index) {
        const SearchCall& call = search.calls[index];
        const std::int64_t start = falls ? call.game->cell.total : 0;
        const std::int64_t* now = search.numberAt(index, reading.variable);
        const std::int64_t* before = call.parent && reading.form != PickForm::Argument
                                         ? search.numberAt(*call.parent, reading.variable)
                                         : &start;
        const bool isKnown =
            now != nullptr && before != nullptr && std::abs(*now - *before) < setBits;
        reading.picks.push_back(isKnown ? static_cast<int>(falls ? *before - *now : *now - *before)
                                        : noPick);
    }
    return reading;
}

PickReading readSet(const Search& search, PickReading reading) {
    std::vector<std::optional<std::uint64_t>> used;
    for (const SearchCall& call : search.calls) {
        const auto set = setIn(call, reading);
        used.push_back(set ? std::optional((reading.holdsUsed ? *set : ~*set) << reading.offset)
                           : std::nullopt);
        const std::uint64_t pool = (std::uint64_t{2} << call.game->cell.max) - 2;
        const auto before = call.parent ? used[*call.parent] : used.back().value_or(0) & ~pool;
        int pick = noPick;
        if (set && before && (*before & ~*used.back()) == 0) {
            const std::uint64_t added = *used.back() ^ *before;
            pick = std::has_single_bit(added)   ? std::countr_zero(added)
                   : added == 0 && !call.parent ? 0
                                                : noPick;
        }
        reading.picks.push_back(pick);
        reading.used.push_back(set ? std::optional(*used.back() & pool) : std::nullopt);
    }
    return reading;
}

/// Nothing, everything, a flag, or one of the game's two numbers.
bool suitsTheStart(const RecordedValue& value, Cell game) {
    const std::int64_t all = (std::int64_t{1} << game.max) - 1;
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return std::set<std::int64_t>{-1, 0, 1, game.max, game.total, all, 2 * all, 2 * all + 1}
            .contains(*number);
    const std::set<std::int64_t> items(std::get<1>(value).begin(), std::get<1>(value).end());
    return items.size() <= 1 || (std::ssize(items) == game.max && *items.rbegin() <= game.max);
}

class PickReader {
public:
    explicit PickReader(Search& search)
        : search_(search), calls_(search.calls), descents_(firstDescents()) {
        using enum PickForm;
        for (const auto& variable : calls_.front().recorded->variables) {
            for (const PickForm form : {Need, Sum, Argument})
                readings_.push_back(readNumber(search, {variable.first, form}));
            for (const PickForm form : {Bits, Members, Flags})
                for (const int offset : {0, 1})
                    for (const bool holdsUsed : {true, false})
                        readings_.push_back(
                            readSet(search, {variable.first, form, offset, holdsUsed}));
        }
        partial_ = readings_;
        std::erase_if(readings_, [this](const PickReading& each) {
            const bool neverChanges = each.isNumber() && holdsBelow([&each](std::size_t call) {
                                          return each.picks[call] == 0;
                                      });
            return neverChanges ||
                   !holdsBelow([&each](std::size_t call) { return each.picks[call] != noPick; });
        });
    }

    bool read() {
        const PickReading* chosen = choose();
        if (chosen == nullptr || isToldAnotherGame())
            return false;
        search_.picksFrom = chosen->variable;
        search_.startsAmiss = startsAmiss(*chosen);
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            SearchCall& call = calls_[index];
            call.pick = chosen->picks[index];
            call.depth = call.parent ? calls_[*call.parent].depth + 1 : call.pick == 0 ? 0 : 1;
        }
        findPool();
        return chosen->isNumber() || accountsForNumbers(*chosen);
    }

private:
    /// The calls of each game that are made before any has returned. Nothing can have been left
    /// behind in them.
    std::vector<std::size_t> firstDescents() const {
        std::vector<std::size_t> descents;
        for (std::size_t index = 0; index < calls_.size(); ++index)
            if (index == 0 || calls_[index - 1].game != calls_[index].game ||
                (calls_[index].parent == index - 1 && descents.back() == index - 1))
                descents.push_back(index);
        return descents;
    }

    /// One pick does not show how a variable changes.
    bool descendsTwice() const {
        return std::ranges::any_of(descents_,
                                   [this](std::size_t at) { return calls_[at].depth > 1; });
    }

    bool startsInStep(const PickReading& one, const PickReading& other) const {
        return std::ranges::all_of(
            descents_, [&](std::size_t at) { return one.picks[at] == other.picks[at]; });
    }

    /// The pool is a set that agrees with the picks in the first descents. Of several, the one that
    /// agrees most counts.
    void findPool() {
        std::vector<std::uint64_t> picked;
        std::vector<std::uint64_t> pickedBefore;
        for (std::size_t index = 0; const SearchCall& call : calls_) {
            const std::uint64_t bit =
                isInPool(index, call.pick) ? std::uint64_t{1} << call.pick : 0;
            pickedBefore.push_back(call.parent ? picked[*call.parent] : 0);
            picked.push_back(pickedBefore.back() | bit);
            ++index;
        }
        const auto bestFor = [&](const std::vector<std::uint64_t>& expected) {
            const auto agreement = [&](const PickReading& set) {
                if (set.isNumber() || std::ranges::any_of(descents_, [&](std::size_t call) {
                        return set.used[call] != expected[call];
                    }))
                    return 0;
                return std::inner_product(expected.begin(), expected.end(), set.used.begin(), 0,
                                          std::plus(), std::equal_to());
            };
            const PickReading& set = *std::ranges::max_element(partial_, {}, agreement);
            return std::pair(&set, agreement(set));
        };
        const auto [found, agreed] = bestFor(picked);
        // Where a call marks its own pick, the set is a pick behind, and may agree only by chance.
        if (!descendsTwice() || agreed == 0 || bestFor(pickedBefore).second > agreed)
            return;
        const PickReading& best = *found;
        search_.pool = {best.variable, best.holdsUsed};
        // Flags with no place for the largest number were made so before the search.
        if (const SearchCall& start = calls_.front(); best.form == PickForm::Flags)
            search_.startsAmiss |=
                std::ssize(std::get<1>(start.recorded->variables.at(best.variable))) +
                    best.offset <=
                start.game->cell.max;
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            const std::uint64_t used = best.used[index].value_or(picked[index]);
            calls_[index].notGivenBack = used & ~picked[index];
            calls_[index].notTaken = picked[index] & ~used;
        }
    }

    /// For every call but the outermost.
    bool holdsBelow(const std::function<bool(std::size_t)>& test) const {
        for (std::size_t index = 0; index < calls_.size(); ++index)
            if (calls_[index].parent && !test(index))
                return false;
        return true;
    }

    /// In every game, one of the outermost calls' variables is that far from the max or the total.
    bool isTold(int Cell::*number, int offset) const {
        return std::ranges::any_of(calls_.front().recorded->variables, [&](const auto& variable) {
            for (std::size_t index = 0; index < calls_.size(); ++index)
                if (const std::int64_t* value = search_.numberAt(index, variable.first);
                    !calls_[index].parent &&
                    (value == nullptr || *value != calls_[index].game->cell.*number + offset))
                    return false;
            return true;
        });
    }

    /// Its calls may be right for that game.
    bool isToldAnotherGame() const {
        return (!isTold(&Cell::total, 0) &&
                (isTold(&Cell::total, 1) || isTold(&Cell::total, -1))) ||
               (!isTold(&Cell::max, 0) && isTold(&Cell::max, -1));
    }

    bool backs(const PickReading& other, const PickReading& reading) const {
        return other.variable != reading.variable && holdsBelow([&](std::size_t call) {
                   return other.picks[call] == reading.picks[call];
               });
    }

    /// A call that is told which pick to make shows it in the running total one call later.
    bool isMadeByTheCall(const PickReading& told) const {
        return std::ranges::any_of(readings_, [&](const PickReading& total) {
            return total.form < PickForm::Argument && total.picks.front() == 0 &&
                   holdsBelow([&](std::size_t call) {
                       return total.picks[call] == told.picks[*calls_[call].parent];
                   });
        });
    }

    /// It agrees wherever it gives a pick, which is for a third of the calls at least.
    bool mostlyBacks(const PickReading& other, const PickReading& reading) const {
        std::size_t below = 0;
        std::multiset<int> agreed;
        const bool neverDiffers = holdsBelow([&](std::size_t call) {
            ++below;
            if (other.picks[call] != noPick)
                agreed.insert(other.picks[call]);
            return other.picks[call] == noPick || other.picks[call] == reading.picks[call];
        });
        return other.variable != reading.variable && neverDiffers && 3 * agreed.size() >= below &&
               *agreed.begin() != *agreed.rbegin();
    }

    bool startsAmiss(const PickReading& chosen) const {
        return std::ranges::any_of(partial_, [&](const PickReading& set) {
            if (set.isNumber())
                return false;
            // The order of a mask's bits need not be known to see that some are set.
            const auto isOdd = [&](const SearchCall& call) {
                const auto found = call.recorded->variables.find(set.variable);
                return !call.parent && found != call.recorded->variables.end() &&
                       !suitsTheStart(found->second, call.game->cell);
            };
            return mostlyBacks(set, chosen)
                       ? set.picks.front() != chosen.picks.front()
                       : set.form == PickForm::Bits && chosen.picks.front() == 0 &&
                             isMask(set.variable) &&
                             std::ranges::none_of(readings_,
                                                  [&](const PickReading& each) {
                                                      return each.variable == set.variable &&
                                                             each.picks == chosen.picks;
                                                  }) &&
                             std::ranges::any_of(calls_, isOdd);
        });
    }

    bool isMask(const QString& variable) const {
        return std::ranges::any_of(readings_, [&variable](const PickReading& each) {
            return each.variable == variable && each.form == PickForm::Bits;
        });
    }

    bool isInPool(std::size_t call, int pick) const {
        return pick >= 1 && pick <= calls_[call].game->cell.max;
    }

    /// No call tries a pick twice, and a pick outside the pool takes two variables to believe.
    bool isSure(const PickReading& reading) const {
        std::set<std::tuple<const RecordedGame*, std::optional<std::size_t>, int>> tried;
        std::set<const RecordedGame*> games;
        std::size_t outermost = 0;
        const bool picksOutside = reading.picks.front() != 0;
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            const SearchCall& call = calls_[index];
            const int pick = reading.picks[index];
            if (!tried.emplace(call.game, call.parent, pick).second ||
                (!call.parent && (picksOutside ? !isInPool(index, pick) : pick != 0)))
                return false;
            games.insert(call.game);
            outermost += call.parent ? 0U : 1U;
        }
        if ((picksOutside && outermost == games.size()) ||
            (reading.form == PickForm::Sum && isMask(reading.variable)) ||
            (reading.form == PickForm::Argument && !isMadeByTheCall(reading)))
            return false;
        return holdsBelow([&](std::size_t call) { return isInPool(call, reading.picks[call]); }) ||
               std::ranges::any_of(readings_, [&](const PickReading& other) {
                   return other.isNumber() != reading.isNumber() && backs(other, reading);
               });
    }

    /// A running total says outright what was picked. A set may count from 0 or from 1.
    const PickReading* choose() const {
        std::vector<const PickReading*> sets;
        for (const PickReading& reading : readings_) {
            if (!isSure(reading))
                continue;
            if (reading.isNumber())
                return &reading;
            if (holdsBelow([&](std::size_t call) { return isInPool(call, reading.picks[call]); }))
                sets.push_back(&reading);
        }
        const auto isTied = [&sets] {
            return std::ranges::any_of(sets, [&sets](const PickReading* set) {
                return set->picks != sets.front()->picks;
            });
        };
        // A running total that goes astray later still shows which it is.
        if (isTied())
            std::erase_if(sets, [this](const PickReading* set) {
                return std::ranges::none_of(partial_, [&](const PickReading& total) {
                    return total.form < PickForm::Argument && total.variable != set->variable &&
                           startsInStep(total, *set);
                });
            });
        return sets.empty() || isTied() ? nullptr : sets.back();
    }

    /// A number that changes in a way of its own may be a running total that has gone astray, and
    /// a call that is given such a total is not to blame for its result.
    bool accountsForNumbers(const PickReading& chosen) {
        bool isAnyUnknown = false;
        for (const auto& variable : calls_.front().recorded->variables) {
            std::set<std::int64_t> values;
            bool changes = false;
            bool startsAsTotal = true;
            for (std::size_t index = 0; index < calls_.size(); ++index) {
                const std::int64_t* value = search_.numberAt(index, variable.first);
                if (value == nullptr)
                    continue;
                values.insert(*value);
                if (const auto parent = calls_[index].parent) {
                    const std::int64_t* before = search_.numberAt(*parent, variable.first);
                    changes = changes || before == nullptr || *before != *value;
                } else {
                    startsAsTotal = startsAsTotal &&
                                    *value == calls_[index].game->cell.total - chosen.picks[index];
                }
            }
            if (!changes || values.size() <= 2 || isMask(variable.first))
                continue;
            // A count of calls or of depth also starts from 0, but does not grow by the picks.
            if (startsAsTotal ||
                (descendsTwice() &&
                 startsInStep(readNumber(search_, {variable.first, PickForm::Sum}), chosen)))
                search_.strayTotal = {variable.first, startsAsTotal};
            else
                isAnyUnknown = true;
        }
        return search_.strayTotal || !isAnyUnknown;
    }

    Search& search_;
    std::vector<SearchCall>& calls_;
    std::vector<std::size_t> descents_;
    /// Those that give a pick for every call below the outermost.
    std::vector<PickReading> readings_;
    /// And the rest too.
    std::vector<PickReading> partial_;
};

/// A search that never gets as far as calling itself shows no picks, but is surely at the start if
/// it is given the start, and its one result is returned as the answer.
bool isTheWholeAnswer(const SearchCall& call) {
    const RecordedCall& own = *call.recorded;
    const RecordedCall& outer = call.game->calls.front();
    return (&own == &outer || (own.madeAt == outer.returnedAt && own.result == outer.result)) &&
           std::ranges::all_of(own.variables, [&](const auto& variable) {
               return !own.parameters.contains(variable.first) ||
                      suitsTheStart(variable.second, call.game->cell);
           });
}

} // namespace

bool readPicks(Search& search) {
    if (std::ranges::none_of(search.calls,
                             [](const SearchCall& call) { return call.parent.has_value(); }))
        return std::ranges::all_of(search.calls, isTheWholeAnswer) &&
               std::ranges::adjacent_find(search.calls, {}, &SearchCall::game) ==
                   search.calls.end();
    return PickReader(search).read();
}

} // namespace caniwin
