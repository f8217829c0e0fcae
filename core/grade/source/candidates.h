#pragma once

#include <QString>

#include <span>
#include <vector>

namespace caniwin {

/// A function in a student's file that could be the solution.
struct Candidate {
    /// Its class in full, as the language writes it. Empty for a free function.
    QString owner;
    QString name;
    /// As in a driver's line. May be empty.
    QString place;
};

/// canIWin, can_i_win and the like, and the name on the other judge that sets this game.
inline constexpr auto solutionNamePattern = "_*(?i:can_*i_*win|make_*tony_*win)";

/// Those, and whatever starts so: canIWin2.
bool startsAsSolutionName(QStringView name);
/// Keeps those with the plain name; or with none, those with a number after it; or else all.
void keepBestNamed(std::vector<Candidate>& candidates);

/// The one that the online judge would call, in a class Solution, and otherwise the last. There
/// must be one.
const Candidate& chosenAmong(std::span<const Candidate> candidates);

/// Says which was graded.
QString choiceNote(std::span<const Candidate> candidates);

} // namespace caniwin
