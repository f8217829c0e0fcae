#pragma once

#include "core/grade/calls/search.h"
#include "core/solver/solution.h"

namespace caniwin {

/// Whom a result of true speaks for.
enum class Speaker : std::uint8_t { Mover, LastPicker, First, Second };

/// A search whose picks are read, beside the true value of each of its positions.
class JudgedSearch {
public:
    JudgedSearch(const Search& search, const SolveOptions& options, const Monitor& monitor);

    struct Blame {
        std::size_t call = 0;
        CallFault kind = CallFault::WrongResult;
        Speaker speaker = Speaker::Mover;
    };
    /// In the first game: the first call that should not have been made, or else the first to
    /// return a wrong result.
    std::variant<Blame, NoCall> blame() const;
    /// Mistakes that a solution which makes these calls cannot have.
    std::set<Mistake> ruledOut() const;

    const Search& search() const { return search_; }
    const Solution& solutionAt(std::size_t call) const { return *solutions_.at(calls_[call].game); }
    /// Empty after a pick that the rules do not allow.
    const std::optional<Position>& positionAt(std::size_t call) const { return positions_[call]; }
    /// What it returned, as whether the player to pick wins.
    std::optional<bool> saysMoverWins(std::size_t call, Speaker speaker) const;
    bool isWrong(std::size_t call, Speaker speaker) const;
    /// The call is given a need that its picks do not leave.
    bool hasStrayTotal(std::size_t call) const;
    /// Or a pool that they do not leave.
    bool hasStrayPool(std::size_t call) const;

private:
    void readResults();
    bool resultsVary() const;
    bool isOver(std::size_t call) const;
    /// For one who picks in turn, and for one who is always the same.
    std::pair<Speaker, Speaker> speakersThatGiveTheAnswers() const;
    enum class TurnSign : std::uint8_t { Flag, FlagOrCount };
    bool knowsWhoseTurn(TurnSign sign) const;
    bool levelsDiffer() const;
    /// How many more calls pass a result up negated than unchanged.
    int negations() const;
    /// Every call stops at the first true that it hears and returns it, or else tries every pick.
    bool passesResultsUp() const;
    /// An end is a call that has its result from no other, and from no memo.
    std::size_t countWrong(Speaker speaker, bool endsOnly) const;
    std::variant<Blame, NoCall> blameFor(Speaker speaker) const;

    const Search& search_;
    const std::vector<SearchCall>& calls_;
    std::map<const RecordedGame*, SolutionPtr> solutions_;
    std::vector<std::optional<Position>> positions_;
    /// Empty where a call did not return, and everywhere if the results are no verdicts.
    std::vector<std::optional<bool>> results_;
};

} // namespace caniwin
