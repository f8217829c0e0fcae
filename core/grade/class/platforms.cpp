#include "core/grade/class/platforms.h"

#include <QDateTime>
#include <QRegularExpression>

#include <map>

namespace caniwin {

namespace {

/// What a platform's name for a file or a folder says.
struct NamedDownload {
    Student student;
    /// Sorts by time.
    QString attempt;
    /// A file's number on the platform.
    QString serial;
    Download download;
};
using NamedDownloads = std::vector<NamedDownload>;

/// In the pattern `id` is the student's, `name` their row's if that differs, and `file` a file's
/// own name.
NamedDownloads matching(const QStringList& names, const QString& pattern) {
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    NamedDownloads found;
    for (qsizetype index = 0; index < names.size(); ++index)
        if (const QRegularExpressionMatch match = whole.match(names[index]); match.hasMatch())
            found.push_back(
                {{match.captured(match.hasCaptured("name") ? "name" : "id"), match.captured("id")},
                 match.captured("attempt"),
                 match.captured("serial"),
                 {index, match.captured("file")}});
    return found;
}

NamedDownloads moodle(const QStringList& names) {
    return matching(
        names, R"((?<name>.+)_(?<id>\d+)_assignsubmission_(?:file_(?<file>.+)|[a-z]+(?:_.*)?))");
}

bool isADate(const QString& digits) {
    return digits.startsWith("20") && QDate::fromString(digits, "yyyyMMdd").isValid();
}

/// A teacher's own names, such as lab_12_20231001_a.py, can fit the pattern too.
bool isSurelyCanvas(const NamedDownloads& found, const QStringList& names) {
    static const QRegularExpression again(R"(-\d+(?=\.\w+$))");
    static const QRegularExpression marked(R"(_LATE_|_(?:text|link)\.html$)");
    std::set<QString> students;
    std::set<std::pair<QString, QString>> files;
    bool hasItsMarks = false;
    for (const NamedDownload& each : found) {
        students.insert(each.student.name);
        files.emplace(each.student.id, each.download.ownName);
        hasItsMarks = hasItsMarks || names[each.download.index].contains(marked);
    }
    for (const auto& [id, file] : files)
        hasItsMarks = hasItsMarks ||
                      (file.contains(again) && files.contains({id, QString(file).remove(again)}));
    return (students.size() > 1 || hasItsMarks) &&
           !std::ranges::all_of(found, isADate, &NamedDownload::serial);
}

NamedDownloads canvas(const QStringList& names) {
    const QString rest = R"((?:_LATE|_late)?_(?<id>[1-9]\d+)_)"
                         R"((?:(?<serial>[1-9]\d+)_(?<file>.+)|(?:text|link)\.html))";
    NamedDownloads found = matching(names, "(?<name>.+?)" + rest);
    // A group's name may end in a number, and a file's own may start with one.
    static const QRegularExpression groupWord("(?i)team|gr[ou]+p|pair|组");
    for (const NamedDownload& group : matching(names, R"((?<name>.+?_\d+))" + rest))
        for (NamedDownload& each : found)
            if (each.download.index == group.download.index &&
                (each.student.id.size() <= 2 || each.student.name.contains(groupWord)) &&
                (group.serial.isEmpty() ||
                 group.serial.toULongLong() > each.serial.toULongLong()) &&
                !isADate(group.serial))
                each = group;
    return isSurelyCanvas(found, names) ? found : NamedDownloads();
}

NamedDownloads anonymousCanvas(const QStringList& names) {
    return matching(names, R"((?:LATE_)?(?<name>anon_(?<id>[A-Za-z\d]+))_)"
                           R"((?:(?<serial>[1-9]\d+)_(?<file>.+)|(?:text|link)\.html))");
}

NamedDownloads blackboard(const QStringList& names) {
    NamedDownloads found = matching(
        names, R"((?<id>.+_.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt))");
    // The assignment's name and the user's may both hold underscores, but only the first is shared.
    QString shared = found.empty() ? QString() : found.front().student.id;
    for (const NamedDownload& each : found)
        while (!each.student.id.startsWith(shared))
            shared.chop(1);
    for (NamedDownload& each : found)
        each.student.name = each.student.id = each.student.id.mid(shared.lastIndexOf('_') + 1);
    return found;
}

NamedDownloads gradescope(const QStringList& names) {
    return matching(names, R"((?<name>submission_(?<id>\d+)))");
}

NamedDownloads brightspace(const QStringList& names) {
    NamedDownloads found =
        matching(names, R"((?<id>\d+)-\d+ - (?<name>.+?) - )"
                        R"((?<attempt>[A-Z][a-z]{2} \d+, \d{4} \d{3,4} [AP]M)(?: - (?<file>.+))?)");
    for (NamedDownload& each : found) {
        each.attempt.insert(each.attempt.size() - 5, ':');
        each.attempt =
            QLocale::c().toDateTime(each.attempt, "MMM d, yyyy h:mm AP").toString(Qt::ISODate);
    }
    return found;
}

NamedDownloads githubClassroom(const QStringList& names, const QString& folderName) {
    const QString assignment = folderName.section('-', 0, -2);
    return folderName.endsWith("-submissions")
               ? matching(names, QRegularExpression::escape(assignment) + R"(-(?<id>[\w-]+))")
               : NamedDownloads();
}

/// Empty if an ID has two names or a file's number comes twice, as no platform would have it.
std::vector<DownloadedStudent> byStudent(NamedDownloads found) {
    std::ranges::stable_sort(found, {}, [](const NamedDownload& each) {
        return std::pair(each.attempt, each.serial.toULongLong());
    });
    std::map<QString, NamedDownloads> ofId;
    std::map<QString, std::set<QString>> idsOfName;
    std::set<QString> serials;
    for (const NamedDownload& each : found) {
        NamedDownloads& theirs = ofId[each.student.id];
        theirs.push_back(each);
        idsOfName[each.student.name].insert(each.student.id);
        if (theirs.front().student != each.student ||
            (!each.serial.isEmpty() && !serials.insert(each.serial).second))
            return {};
    }
    std::vector<DownloadedStudent> students;
    for (const auto& [id, theirs] : ofId) {
        DownloadedStudent& downloaded = students.emplace_back();
        downloaded.student = theirs.back().student;
        if (idsOfName[downloaded.student.name].size() > 1)
            downloaded.student.name += " (" + id + ')';
        for (const NamedDownload& each : theirs) {
            downloaded.all.push_back(each.download.index);
            if (each.attempt == theirs.back().attempt)
                downloaded.latest.push_back(each.download);
        }
    }
    return students;
}

} // namespace

std::vector<DownloadedStudent> studentsInDownload(const QStringList& names,
                                                  const QString& folderName) {
    std::vector<DownloadedStudent> best;
    std::size_t most = 0;
    for (const NamedDownloads& found :
         {moodle(names), anonymousCanvas(names), canvas(names), blackboard(names),
          gradescope(names), brightspace(names), githubClassroom(names, folderName)})
        if (auto students = byStudent(found); found.size() > most && !students.empty()) {
            most = found.size();
            best = std::move(students);
        }
    return best;
}

} // namespace caniwin
