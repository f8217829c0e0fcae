#include "core/grade/calls/wrong_call.h"

#include "core/grade/calls/blame.h"
#include "core/grade/calls/pick_reader.h"
#include "core/grade/source/driver_line.h"
#include "core/grade/source/listing.h"

namespace caniwin {

namespace {

/// Puts a blamed call in the student's terms, and in those of a trace.
class BlameTeller {
public:
    BlameTeller(const JudgedSearch& judged, JudgedSearch::Blame blame, const QString& path)
        : judged_(judged), calls_(judged.search().calls), blame_(blame), call_(calls_[blame.call]),
          isResult_(blame.kind == CallFault::WrongResult), twin_(earlierTwin(path)) {}

    WrongCall wrongCall() const {
        return {call_.game->cell, picksTo(blame_.call),
                isResult_ ? call_.recorded->returnedAt : call_.recorded->madeAt, blame_.kind,
                isResult_ ? paragraph({whatItReturned(), itsValues(), whatIsTrue(),
                                       whomItSpeaksFor(), twinSentence(), strayElsewhere()})
                          : paragraph({whatItPicked(), itsValues(), whyNotAllowed()})};
    }

    TracePtr trace() {
        const Cell game = call_.game->cell;
        Trace drawn({game, twin_ ? Engine::MemoHash : Engine::Recursion});
        if (calls_.front().depth > 0)
            drawn.enter(0, game.total, 0);
        for (std::size_t call = 0; calls_[call].parent || !replay(drawn, call, 0, game.total);)
            ++call;
        return std::make_shared<const Trace>(std::move(drawn));
    }

private:
    Picks picksTo(std::optional<std::size_t> call) const {
        Picks picks;
        for (; call && calls_[*call].depth > 0; call = calls_[*call].parent)
            picks.insert(picks.begin(), calls_[*call].pick);
        return picks;
    }

    bool triedNothing() const { return call_.children.empty() && !call_.recorded->enteredALoop; }

    /// Where a memo may have had its result from: the call for another position that was right to
    /// give that result, and had most of the same values in the variables that vary.
    std::optional<std::size_t> earlierTwin(const QString& path) const {
        std::optional<std::size_t> twin;
        if (!isResult_ || !triedNothing() ||
            judged_.solutionAt(blame_.call).rules().isOver(*judged_.positionAt(blame_.call)))
            return twin;
        // A memo's key may be something that never varies, such as an array's address.
        static const QRegularExpression lookUp(R"(return \S*\w(?:\[|\.get\(|\.at\(|->second))");
        const bool looksUp = quotedLine(path, call_.recorded->returnedAt).contains(lookUp);
        std::ptrdiff_t mostShared = looksUp ? 0 : 1;
        for (std::size_t other = 0; other < blame_.call; ++other) {
            const RecordedCall& earlier = *calls_[other].recorded;
            if (earlier.returnOrder > call_.recorded->returnOrder ||
                earlier.result != call_.recorded->result || !earlier.enteredALoop ||
                !judged_.positionAt(other) ||
                judged_.positionAt(other) == judged_.positionAt(blame_.call))
                continue;
            const auto shared =
                std::ranges::count_if(call_.recorded->variables, [&](const auto& variable) {
                    return std::ranges::count(earlier.variables, variable) > 0 &&
                           std::ranges::count(calls_.front().recorded->variables, variable) == 0;
                });
            if (shared >= mostShared) {
                twin = other;
                mostShared = shared;
            }
        }
        return twin;
    }

    QString whatItReturned() const {
        const Picks picks = picksTo(blame_.call);
        const QString pattern =
            picks.empty()
                ? triedNothing()
                      ? translate("Calls",
                                  "At the start, `%2` returned %3 at %4 without trying a pick.",
                                  "%2 is a function, and %4 a line")
                      : translate("Calls", "At the start, `%2` returned %3 at %4.",
                                  "%2 is a function, and %4 a line")
            : triedNothing()
                ? translate("Calls",
                            "After the picks %1, `%2` returned %3 at %4 without trying a pick.",
                            "After the pick %1, `%2` returned %3 at %4 without trying a pick.",
                            picks.size())
                : translate("Calls", "After the picks %1, `%2` returned %3 at %4.",
                            "After the pick %1, `%2` returned %3 at %4.", picks.size());
        return phrase(pattern, listed(picks), call_.recorded->function, call_.recorded->shownResult,
                      placeName(call_.recorded->returnedAt));
    }

    /// Its arguments, and what else tells its position.
    QString itsValues() const {
        const Search& search = judged_.search();
        QStringList names = call_.recorded->parameters;
        names << search.picksFrom << (search.strayTotal ? search.strayTotal->variable : "")
              << (search.pool ? search.pool->variable : "");
        names.removeDuplicates();
        QStringList values;
        for (const QString& name : names) {
            const auto found = call_.recorded->variables.find(name);
            if (found == call_.recorded->variables.end())
                continue;
            if (const auto* number = std::get_if<std::int64_t>(&found->second))
                values << concat("`", name, " = ", *number, "`");
            // A longer one is a memo.
            else if (const auto& items = std::get<1>(found->second);
                     name == names.last() || name == search.picksFrom ||
                     std::abs(std::ssize(items) - call_.game->cell.max) <= 1)
                values << concat("`", name, " = [", joined(Picks(items.begin(), items.end()), ", "),
                                 "]`");
        }
        return values.isEmpty() ? QString()
                                : phrase(translate("Calls", "That call had %1.",
                                                   "%1 lists variables with their values"),
                                         listed(values));
    }

    QString strayPool(std::size_t call) const {
        const Search::Pool& pool = *judged_.search().pool;
        const bool isLeftBehind = calls_[call].notGivenBack != 0;
        const Picks numbers =
            numbersIn((isLeftBehind ? calls_[call].notGivenBack : calls_[call].notTaken) >> 1);
        const QString pattern =
            !isLeftBehind
                ? translate("Calls", "`%1` does not show that %2 was picked.", "%1 is a variable")
            : pool.holdsUsed ? translate("Calls",
                                         "`%1` also has %2, which these picks did not take. Is "
                                         "each pick given back after its call?",
                                         "%1 is a variable")
                             : translate("Calls",
                                         "`%1` also lacks %2, which these picks did not take. Is "
                                         "each pick given back after its call?",
                                         "%1 is a variable");
        return phrase(pattern, pool.variable, listed(numbers));
    }

    QString strayTotal(std::size_t call) const {
        const Search& search = judged_.search();
        const auto& [variable, countsDown] = *search.strayTotal;
        const int sum = judged_.positionAt(call)->runningTotal();
        const QString pattern =
            countsDown
                ? translate("Calls",
                            "`%1` shows that pick, which leaves %2 to go, but `%3` became %4.",
                            "%1 and %3 are variables")
                : translate("Calls",
                            "`%1` shows that pick, which makes the sum %2, but `%3` became %4. "
                            "Is each pick taken off again after its call?",
                            "%1 and %3 are variables");
        return phrase(pattern, search.picksFrom,
                      countsDown ? calls_[call].game->cell.total - sum : sum, variable,
                      *search.numberAt(call, variable));
    }

    /// A pick that is not given back may spoil no call's values in this game, and show in another.
    QString strayElsewhere() const {
        for (std::size_t call = 1; call < calls_.size(); ++call) {
            const bool isPool = calls_[call].notGivenBack != 0 && judged_.hasStrayPool(call);
            if (!isPool && !judged_.hasStrayTotal(call))
                continue;
            // A total that is wrong before any call has returned has another cause.
            if (!isPool && calls_[call].parent == call - 1)
                break;
            const Picks picks = picksTo(call);
            return phrase(translate("Calls",
                                    "A pick that is not given back spoils what follows it. That "
                                    "shows in canIWin(%1, %2), after the picks %3: %4",
                                    "A pick that is not given back spoils what follows it. That "
                                    "shows in canIWin(%1, %2), after the pick %3: %4",
                                    picks.size()),
                          calls_[call].game->cell.max, calls_[call].game->cell.total, listed(picks),
                          isPool ? strayPool(call) : strayTotal(call));
        }
        return {};
    }

    QString whatIsTrue() const {
        const Solution& solution = judged_.solutionAt(blame_.call);
        const Position& position = *judged_.positionAt(blame_.call);
        const Value value = solution.value(position);
        if (blame_.speaker != Speaker::Mover)
            return winnerOf(value.outcome, position.toMove()) == Player::First
                       ? translate("Calls", "That position is a win for the first player.")
                       : translate("Calls", "That position is a win for the second player.");
        if (solution.rules().isOver(position))
            return translate("Calls",
                             "That position is lost: the other player has just reached the total.");
        return value.outcome == Outcome::Win
                   ? phrase(translate("Calls", "That position is won, by picking %1."),
                            solution.bestPick(position).value())
                   : translate("Calls",
                               "That position is lost: after any pick, the other player can win.");
    }

    QString whomItSpeaksFor() const {
        if (blame_.speaker == Speaker::Mover)
            return {};
        const Player mover = judged_.positionAt(blame_.call)->toMove();
        return (judged_.saysMoverWins(blame_.call, blame_.speaker) == true) ==
                       (mover == Player::First)
                   ? translate(
                         "Calls",
                         "As your results are used, this one says that the first player wins.")
                   : translate(
                         "Calls",
                         "As your results are used, this one says that the second player wins.");
    }

    QString twinSentence() const {
        const Picks picks = picksTo(twin_);
        return !twin_ ? QString()
                      : phrase(translate("Calls",
                                         "An earlier call, after the picks %1, had the same result "
                                         "for another position. Does a memo take the two for one?",
                                         "An earlier call, after the pick %1, had the same result "
                                         "for another position. Does a memo take the two for one?",
                                         picks.size()),
                               listed(picks));
    }

    QString whatItPicked() const {
        const Picks picks = picksTo(call_.parent);
        return phrase(
            picks.empty()
                ? translate("Calls", "At the start, `%2` picked %3 in the call at %4.",
                            "%2 is a function, and %4 a line")
                : translate("Calls", "After the picks %1, `%2` picked %3 in the call at %4.",
                            "After the pick %1, `%2` picked %3 in the call at %4.", picks.size()),
            listed(picks), calls_[*call_.parent].recorded->function, call_.pick,
            placeName(call_.recorded->madeAt));
    }

    QString whyNotAllowed() const {
        const Search& search = judged_.search();
        if (blame_.kind == CallFault::PlayedPastTheEnd)
            return translate("Calls", "The total was already reached, so the game was over.");
        if (judged_.hasStrayTotal(blame_.call))
            return strayTotal(blame_.call);
        if (judged_.hasStrayPool(blame_.call))
            return strayPool(blame_.call);
        return phrase(
            call_.pick >= 1 && call_.pick <= call_.game->cell.max
                ? translate("Calls", "`%1` shows that pick, but the number was already used.",
                            "%1 is a variable")
                : translate("Calls", "`%1` shows that pick, but the numbers run from 1 to %2.",
                            "%1 is a variable"),
            search.picksFrom, call_.game->cell.max);
    }

    /// From the position of its caller. True once it has got to the blamed call.
    bool replay(Trace& drawn, std::size_t call, textbook::Mask used, int needed) {
        const bool isBlamed = call == blame_.call;
        if (!isBlamed && !judged_.positionAt(call))
            return false;
        const int pick = calls_[call].pick;
        used |= pick > 0 ? textbook::bitOf(pick) : 0;
        needed -= pick;
        const CallIndex index = drawn.enter(used, needed, pick);
        if (call == twin_)
            drawnTwin_ = index;
        const auto reaches = [&](std::size_t child) { return replay(drawn, child, used, needed); };
        if ((isBlamed && !isResult_) || std::ranges::any_of(calls_[call].children, reaches))
            return true;
        drawn.leave(judged_.saysMoverWins(call, blame_.speaker) == true,
                    isBlamed ? drawnTwin_ : std::nullopt);
        return isBlamed;
    }

    const JudgedSearch& judged_;
    const std::vector<SearchCall>& calls_;
    JudgedSearch::Blame blame_;
    const SearchCall& call_;
    bool isResult_;
    std::optional<std::size_t> twin_;
    std::optional<CallIndex> drawnTwin_;
};

FollowedGame followRecording(std::span<const RecordedGame> games, GivenAnswer wrong,
                             const QString& path, const SolveOptions& options,
                             const Monitor& monitor) {
    if (games.front().passedTheLimit)
        return {NoCall::PastTheLimit};
    if (games.front().answer != wrong.saysWin)
        return {NoCall::NotRecorded};
    std::vector<Search> searches = searchesIn(games);
    if (searches.empty())
        return {NoCall::NoSearch};
    for (Search& search : searches) {
        if (!readPicks(search))
            continue;
        const JudgedSearch judged(search, options, monitor);
        if (search.calls.front().game != &games.front())
            return {NoCall::OutsideTheSearch, {}, judged.ruledOut()};
        const auto blame = judged.blame();
        if (const auto* reason = std::get_if<NoCall>(&blame))
            return {*reason, {}, judged.ruledOut()};
        BlameTeller teller(judged, std::get<JudgedSearch::Blame>(blame), path);
        return {teller.wrongCall(), teller.trace(), judged.ruledOut()};
    }
    return {NoCall::Unreadable};
}

} // namespace

FollowedGame followGame(const WrappedSource& source, GivenAnswer wrong,
                        std::span<const Cell> earlier, const SolveOptions& options,
                        const Monitor& monitor) {
    try {
        const Program recorder = source.recorder(monitor);
        std::vector<RecordedGame> games = recordCalls(recorder, wrong.cell, {}, monitor);
        if (games.front().answer == !wrong.saysWin && !earlier.empty())
            games = recordCalls(recorder, wrong.cell, earlier, monitor);
        return followRecording(games, wrong, source.path(), options, monitor);
    } catch (const Error&) {
        return {NoCall::NotRecorded};
    }
}

TracePtr rightCalls(const GradeReport& report) {
    const std::optional<Cell> game = report.gameToShow();
    return report.noCall && game ? Trace::record({*game, Engine::MemoHash}) : nullptr;
}

} // namespace caniwin
