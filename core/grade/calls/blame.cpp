#include "core/grade/calls/blame.h"

namespace caniwin {

JudgedSearch::JudgedSearch(const Search& search, const SolveOptions& options,
                           const Monitor& monitor)
    : search_(search), calls_(search.calls), results_(calls_.size()) {
    for (const SearchCall& call : calls_) {
        SolutionPtr& solution = solutions_[call.game];
        if (!solution)
            solution = Solution::solve(Rules::ordinary(call.game->cell.max, call.game->cell.total),
                                       {}, options, monitor);
        const std::optional<Position> before = call.parent ? positions_[*call.parent] : Position();
        if (call.depth == 0)
            positions_.push_back(before);
        else if (before && solution->rules().isLegal(*before, call.pick))
            positions_.emplace_back(solution->rules().after(*before, call.pick));
        else
            positions_.emplace_back();
    }
    readResults();
}

void JudgedSearch::readResults() {
    std::set<std::int64_t> values;
    for (const SearchCall& call : calls_)
        if (call.recorded->result)
            values.insert(*call.recorded->result);
        else if (!call.recorded->shownResult.isEmpty())
            return;
    const auto isEverReturned = [this](QStringView result) {
        return std::ranges::any_of(calls_, [result](const SearchCall& call) {
            return call.recorded->shownResult == result;
        });
    };
    // Beside None, 0 may be the index of a winning pick.
    if (isEverReturned(u"None") && isEverReturned(u"0"))
        return;
    // Two codes, or a winning pick or none. Scores may be only bounds, as under alpha-beta pruning.
    if (values.empty() ||
        (values.size() > 2 && *values.begin() != 0 && values != std::set<std::int64_t>{-1, 0, 1}))
        return;
    const std::int64_t mostForNo = values.size() == 2 && *values.begin() > 0 ? *values.begin() : 0;
    for (std::size_t call = 0; call < calls_.size(); ++call)
        if (const auto result = calls_[call].recorded->result)
            results_[call] = *result > mostForNo;
}

bool JudgedSearch::resultsVary() const {
    return std::ranges::count(results_, true) > 0 && std::ranges::count(results_, false) > 0;
}

bool JudgedSearch::isOver(std::size_t call) const {
    return positions_[call] && solutionAt(call).rules().isOver(*positions_[call]);
}

std::optional<bool> JudgedSearch::saysMoverWins(std::size_t call, Speaker speaker) const {
    const Speaker waiting = calls_[call].depth % 2 == 0 ? Speaker::Second : Speaker::First;
    if (!results_[call])
        return std::nullopt;
    return *results_[call] != (speaker == Speaker::LastPicker || speaker == waiting);
}

bool JudgedSearch::isWrong(std::size_t call, Speaker speaker) const {
    return positions_[call] &&
           saysMoverWins(call, speaker) ==
               (solutionAt(call).value(*positions_[call]).outcome != Outcome::Win);
}

bool JudgedSearch::hasStrayTotal(std::size_t call) const {
    const std::optional<Search::Total>& stray = search_.strayTotal;
    const std::int64_t* given = stray ? search_.numberAt(call, stray->variable) : nullptr;
    if (given == nullptr || !positions_[call])
        return false;
    const std::int64_t need = stray->countsDown ? *given : calls_[call].game->cell.total - *given;
    return std::max<std::int64_t>(need, 0) !=
           std::max(solutionAt(call).rules().needed(*positions_[call]), 0);
}

bool JudgedSearch::hasStrayPool(std::size_t call) const {
    return positions_[call] && (calls_[call].notGivenBack | calls_[call].notTaken) != 0;
}

std::pair<Speaker, Speaker> JudgedSearch::speakersThatGiveTheAnswers() const {
    std::map<const RecordedGame*, bool> isPassedOn;
    for (std::size_t call = 0; call < calls_.size(); ++call)
        if (!calls_[call].parent && results_[call] && calls_[call].game->answer)
            isPassedOn[calls_[call].game] = results_[call] == calls_[call].game->answer;
    const bool mostly =
        2 * std::ranges::count_if(isPassedOn, [](const auto& each) { return each.second; }) >=
        std::ssize(isPassedOn);
    return {mostly == (calls_.front().depth == 0) ? Speaker::Mover : Speaker::LastPicker,
            mostly ? Speaker::First : Speaker::Second};
}

/// The function, or one of its variables, goes by the depth alone and changes with every pick.
bool JudgedSearch::knowsWhoseTurn(TurnSign sign) const {
    const auto level = [sign](int depth) { return sign == TurnSign::Flag ? depth % 2 : depth; };
    const auto followsDepth = [&](const auto& valueAt) {
        std::map<int, RecordedValue> byDepth;
        return std::ranges::all_of(
                   calls_,
                   [&](const SearchCall& call) {
                       const RecordedValue value = valueAt(*call.recorded);
                       return byDepth.emplace(level(call.depth), value).first->second == value &&
                              (!call.parent || byDepth.at(level(call.depth - 1)) != value);
                   }) &&
               byDepth.size() > 1;
    };
    return followsDepth([](const RecordedCall& call) {
               return RecordedValue(std::int64_t{call.definedAt.line});
           }) ||
           std::ranges::any_of(calls_.front().recorded->variables, [&](const auto& variable) {
               return followsDepth([&variable](const RecordedCall& call) {
                   const auto found = call.variables.find(variable.first);
                   return found == call.variables.end() ? RecordedValue() : found->second;
               });
           });
}

/// One player goes on trying after a true, and the other after a false.
bool JudgedSearch::levelsDiffer() const {
    std::array<std::set<std::optional<bool>>, 2> wentOnAfter;
    for (const SearchCall& call : calls_)
        for (std::size_t child = 0; child + 1 < call.children.size(); ++child)
            wentOnAfter[call.depth % 2 == 0 ? 0 : 1].insert(results_[call.children[child]]);
    return wentOnAfter[0].size() == 1 && wentOnAfter[1].size() == 1 &&
           wentOnAfter[0] != wentOnAfter[1];
}

int JudgedSearch::negations() const {
    int balance = 0;
    for (std::size_t call = 0; call < calls_.size(); ++call) {
        std::set<std::optional<bool>> heard;
        for (const std::size_t child : calls_[call].children)
            heard.insert(results_[child]);
        if (results_[call])
            balance += static_cast<int>(heard.count(!*results_[call])) -
                       static_cast<int>(heard.count(results_[call]));
    }
    // Where every result is the same, none need have come from another.
    return resultsVary() ? balance : 0;
}

bool JudgedSearch::passesResultsUp() const {
    bool hasHadAChoice = false;
    for (std::size_t call = 0; call < calls_.size(); ++call) {
        const std::vector<std::size_t>& children = calls_[call].children;
        if (children.empty() || !results_[call])
            continue;
        const int picksLeft = calls_[call].game->cell.max - calls_[call].depth;
        const auto firstTrue = std::ranges::find(
            children, true, [this](std::size_t child) { return results_[child]; });
        if (*results_[call] ? firstTrue != children.end() - 1
                            : firstTrue != children.end() || std::ssize(children) < picksLeft)
            return false;
        hasHadAChoice = hasHadAChoice || picksLeft > 1;
    }
    return hasHadAChoice;
}

std::size_t JudgedSearch::countWrong(Speaker speaker, bool endsOnly) const {
    std::size_t count = 0;
    for (std::size_t call = 0; call < calls_.size(); ++call) {
        const bool isEnd =
            isOver(call) || (calls_[call].children.empty() && calls_[call].recorded->enteredALoop);
        count += (isEnd || !endsOnly) && isWrong(call, speaker) ? 1U : 0U;
    }
    return count;
}

std::variant<JudgedSearch::Blame, NoCall> JudgedSearch::blameFor(Speaker speaker) const {
    // Some right searches go on after the total is reached, and take no notice of what they find.
    bool endsMatter = false;
    for (std::size_t call = 0; call < calls_.size(); ++call)
        endsMatter =
            endsMatter ||
            (isOver(call) && (!calls_[call].parent || isWrong(*calls_[call].parent, speaker)));

    std::optional<Blame> unwanted;
    std::optional<std::size_t> firstWrong;
    bool isAnswerWrong = false;
    for (std::size_t call = 0; call < calls_.size() && calls_[call].game == calls_.front().game;
         ++call) {
        const SearchCall& made = calls_[call];
        isAnswerWrong = isAnswerWrong || (!made.parent && isWrong(call, speaker));
        if (isWrong(call, speaker) && (endsMatter || !isOver(call)) &&
            (!firstWrong || made.recorded->returnOrder < calls_[*firstWrong].recorded->returnOrder))
            firstWrong = call;
        if (unwanted || !made.parent || !positions_[*made.parent])
            continue;
        // Some leave it to the call to turn down a used number.
        const bool isTurnedDown = made.children.empty() && saysMoverWins(call, speaker) == true;
        if (isOver(*made.parent) ? endsMatter
                                 : hasStrayTotal(call) || (!isOver(call) && hasStrayPool(call)) ||
                                       (!positions_[call] && !isTurnedDown))
            unwanted = {call,
                        isOver(*made.parent) ? CallFault::PlayedPastTheEnd
                                             : CallFault::PickNotAllowed,
                        speaker};
    }
    if (!isAnswerWrong || !firstWrong)
        return NoCall::OutsideTheSearch;
    return unwanted.value_or(Blame{*firstWrong, CallFault::WrongResult, speaker});
}

std::variant<JudgedSearch::Blame, NoCall> JudgedSearch::blame() const {
    using enum Speaker;
    if (search_.startsAmiss)
        return NoCall::OutsideTheSearch;
    // Where the turn is known, only results that differ can show whom they speak for.
    if (!results_.front() || (knowsWhoseTurn(TurnSign::Flag) && !resultsVary()))
        return NoCall::Unreadable;
    const auto [inTurn, fixed] = speakersThatGiveTheAnswers();
    std::vector<Speaker> speakers{inTurn};
    if (levelsDiffer() || knowsWhoseTurn(TurnSign::FlagOrCount)) {
        const auto sign = [](int number) { return std::clamp(number, -1, 1); };
        const auto isRightAtTheEnds = [this](Speaker speaker) {
            return countWrong(speaker, true) == 0 ? 2 : 0;
        };
        const int forFixed = (levelsDiffer() ? 1 : 0) - sign(negations()) +
                             isRightAtTheEnds(fixed) - isRightAtTheEnds(inTurn);
        speakers = forFixed > 0   ? std::vector{fixed}
                   : forFixed < 0 ? std::vector{inTurn}
                                  : std::vector{inTurn, fixed};
    }
    // If the calls are far better read in another way, it may be their result that is misused.
    if (calls_.back().parent || calls_.size() > solutions_.size())
        for (const Speaker other : {Mover, LastPicker, First, Second})
            if (const std::size_t wrong = countWrong(other, false);
                8 * wrong < countWrong(speakers.front(), false) && other != speakers.back())
                return wrong == 0 && resultsVary() ? NoCall::OutsideTheSearch : NoCall::Unreadable;

    const auto one = blameFor(speakers.front());
    const auto another = blameFor(speakers.back());
    const auto callIn = [](const auto& verdict) {
        return verdict.index() == 0 ? std::optional(std::get<0>(verdict).call) : std::nullopt;
    };
    if (callIn(one) != callIn(another))
        return NoCall::Unreadable;
    return one;
}

std::set<Mistake> JudgedSearch::ruledOut() const {
    std::set<Mistake> mistakes;
    bool goesDeep = false;
    bool reuses = false;
    for (std::size_t call = 0; call < calls_.size(); ++call) {
        const SearchCall& made = calls_[call];
        if (made.children.size() > 1)
            mistakes.insert(Mistake::Greedy);
        if (made.pick == made.game->cell.max)
            mistakes.insert({Mistake::LargestLeftOut, Mistake::IndexSubtracted});
        goesDeep = goesDeep || made.depth > 1;
        reuses = reuses || !positions_[call];
    }
    // Where the picks are read from a set, the need may still be off by one.
    if (search_.strayTotal)
        mistakes.erase(Mistake::IndexSubtracted);
    if (goesDeep && !reuses)
        mistakes.insert(Mistake::NumbersReused);
    if (!passesResultsUp() || levelsDiffer() || knowsWhoseTurn(TurnSign::Flag))
        mistakes.insert(Mistake::ResultNotNegated);
    return mistakes;
}

} // namespace caniwin
