#include "core/grade/class/hand_in.h"

#include "core/grade/source/submission.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace caniwin {

namespace {

struct Likelihood {
    Contents::Solution solution = Contents::Solution::None;
    bool isPlainlyNamed = false;
    bool isNoTest = false;

    auto operator<=>(const Likelihood&) const = default;
};

/// Higher for a file that is more likely the solution than its tests or its main.
Likelihood likelihoodOf(const HandedFile& file) {
    const Contents contents = contentsOfSource(file.path);
    return {contents.solution, contents.isPlainlyNamed,
            !QFileInfo(file.path).fileName().contains("test", Qt::CaseInsensitive)};
}

std::optional<Fault> obstacleAmong(const FolderFiles& folder) {
    for (const HandedFile& file : folder.files)
        if (auto obstacle = obstacleIn(file.shownAs))
            return obstacle;
    for (const HandedFile& file : folder.files)
        if (QStringList{"html", "htm"}.contains(QFileInfo(file.path).suffix(), Qt::CaseInsensitive))
            return notGraded(phrase(translate("Class", "the file %1 is online text: save its code "
                                                       "beside it as one of %2, and mark again"),
                                    file.shownAs, sourceSuffixes()));
    if (!folder.links.isEmpty())
        return linkObstacle(folder.links.first());
    if (folder.isCutShort)
        return notGraded(
            phrase(translate("Class", "the folder is too large to search, with over %1 "
                                      "files: take out what is not needed, and mark again"),
                   grouped(limits::entriesOfAStudent)));
    if (folder.isUnreadable)
        return notGraded(translate(
            "Class", "the folder, or one in it, cannot be read: allow that, and mark again"));
    return std::nullopt;
}

/// A file that is sent again gets a number: solution-1.py.
QString firstName(QString name) {
    static const QRegularExpression again(R"(-\d+(?=\.\w+$))");
    return name.remove(again);
}

Fault missingSolution() {
    return {FaultKind::DoesNotLoad,
            phrase(translate("Faults", "is missing: its folder has no file that ends in one of %1",
                             "Follows \"the solution\""),
                   sourceSuffixes())};
}

} // namespace

HandIn handInOf(const Student& student, FolderFiles folder) {
    HandIn handIn{student};
    std::vector<std::pair<Likelihood, HandedFile>> sources;
    for (const HandedFile& file : std::vector(folder.files)) {
        if (firstName(file.ownName) != file.ownName)
            folder.files.push_back({file.path, file.shownAs, firstName(file.ownName)});
        if (languageOf(file.path) == nullptr)
            continue;
        const Likelihood likelihood = likelihoodOf(file);
        if (likelihood.solution == Contents::Solution::Defined && !file.ownName.isEmpty())
            std::erase_if(sources, [&file](const auto& earlier) {
                return firstName(earlier.second.ownName) == firstName(file.ownName);
            });
        sources.emplace_back(likelihood, file);
    }
    std::ranges::stable_sort(sources, std::greater(),
                             [](const auto& source) { return source.first; });
    handIn.sourceFiles = sources.size();
    for (const auto& [likelihood, file] : sources)
        if (const Likelihood& best = sources.front().first;
            likelihood.solution != Contents::Solution::None &&
            likelihood.solution == best.solution &&
            likelihood.isPlainlyNamed == best.isPlainlyNamed)
            handIn.attempts.push_back(file);

    if (handIn.attempts.empty())
        handIn.obstacle =
            obstacleAmong(folder).value_or(sources.empty() ? missingSolution() : lackOfSolution());
    else if (handIn.attempts.size() > limits::attemptsOfAStudent)
        handIn.obstacle = notGraded(
            phrase(translate("Class", "the folder holds %1 solutions: if it is a class, mark it by "
                                      "itself, and otherwise leave only the one that counts"),
                   grouped(std::ssize(handIn.attempts))));
    else
        handIn.obstacleBehindStarter = obstacleAmong(folder);
    handIn.given = std::move(folder);
    return handIn;
}

HandIn looseHandIn(const FolderEntry& file, Neighbours& neighbours) {
    const OwnFiles own = neighbours.filesOf(file);
    HandIn handIn{{file.name}, file.path, {own.solution}, own.given, own.withheld};
    if (neighbours.contentsOf(file.path).solution != Contents::Solution::None)
        return handIn;
    handIn.obstacle =
        own.withheld.isEmpty()
            ? notGraded(phrase(
                  translate("Class", "the file %1 has no function canIWin, so it was not run: if "
                                     "it is a solution, give its function that name"),
                  file.name))
            : borrowedSolution(file.name, own.withheld.first());
    return handIn;
}

Fault borrowedSolution(const QString& file, const QString& lender) {
    return notGraded(
        phrase(translate("Class", "the file %1 has no solution of its own, and uses that of %2"),
               file, lender));
}

std::optional<Fault> obstacleIn(const QString& name) {
    if (isArchive(name))
        return notGraded(
            phrase(translate("Class", "the file %1 is an archive: unpack it there, and mark again"),
                   name));
    if (isInAnotherLanguage(name))
        return notGraded(phrase(
            translate("Class", "the file %1 is in a language that cannot be graded: grade it "
                               "as a command, or ask for one of %2"),
            name, sourceSuffixes()));
    return std::nullopt;
}

Fault linkObstacle(const QString& name) {
    return notGraded(phrase(translate("Class", "%1 is a link, which is not followed: put a copy in "
                                               "its place, and mark again"),
                            name));
}

} // namespace caniwin
