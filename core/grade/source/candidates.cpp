#include "core/grade/source/candidates.h"

#include "core/grade/source/driver_line.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

QString shortOwner(const Candidate& candidate) {
    static const QRegularExpression scopes(R"(^.*[.:$])");
    return QString(candidate.owner).remove(scopes);
}

bool isSolutionName(QStringView name) {
    static const QRegularExpression whole(QString("^%1_*$").arg(solutionNamePattern));
    return name.toString().contains(whole);
}

} // namespace

bool startsAsSolutionName(QStringView name) {
    static const QRegularExpression start(QString("^%1").arg(solutionNamePattern));
    return name.toString().contains(start);
}

void keepBestNamed(std::vector<Candidate>& candidates) {
    static const QRegularExpression number(R"([vV]?\d+$)");
    const auto distance = [](const Candidate& each) {
        QString name = each.name.section("::", -1);
        // What a module exports as a whole has no name of its own.
        return isSolutionName(name) || !startsAsSolutionName(name) ? 0
               : isSolutionName(name.remove(number))               ? 1
                                                                   : 2;
    };
    if (candidates.empty())
        return;
    const int best = distance(std::ranges::min(candidates, {}, distance));
    std::erase_if(candidates, [&](const Candidate& each) { return distance(each) > best; });
}

const Candidate& chosenAmong(std::span<const Candidate> candidates) {
    return *std::ranges::max_element(candidates, {}, [](const Candidate& each) {
        return std::tuple(each.owner == u"Solution", shortOwner(each) == u"Solution",
                          each.name == u"canIWin", &each);
    });
}

QString choiceNote(std::span<const Candidate> candidates) {
    const Candidate& chosen = chosenAmong(candidates);
    const QString name =
        (chosen.owner.isEmpty() ? chosen.name : shortOwner(chosen) + '.' + chosen.name);
    return phrase(
        &chosen == &candidates.back()
            ? translate("Grading", "The file has %n solutions, and the last was graded: %1.",
                        "The file has %n solution, and it was graded: %1.", candidates.size())
            : translate("Grading", "The file has %n solutions, and this one was graded: %1.",
                        "The file has %n solution, and this one was graded: %1.",
                        candidates.size()),
        chosen.place.isEmpty()
            ? name
            : phrase(translate("Grading", "%1 at %2", "A function, and its line"), name,
                     placeName(placeFrom(chosen.place))));
}

} // namespace caniwin
