#include "core/grade/class/homework.h"

#include "core/grade/class/outputs.h"
#include "core/grade/class/platforms.h"
#include "core/grade/source/languages.h"
#include "core/io/paths.h"

#include <QCollator>
#include <QFileInfo>

namespace caniwin {

namespace {

using Kind = FolderEntry::Kind;

void checkClassSize(std::ptrdiff_t size) {
    if (std::cmp_greater(size, limits::classSize))
        throw LimitError(phrase(translate("Class", "a class can have at most %1 solutions"),
                                grouped(limits::classSize)));
}

bool couldBeWork(const FolderEntry& entry) {
    return entry.kind == Kind::Folder || languageOf(entry.name) != nullptr ||
           obstacleIn(entry.name) || (entry.kind == Kind::Link && isFolder(entry.path));
}

HandIn downloadedHandIn(const DownloadedStudent& downloaded, std::span<const FolderEntry> entries) {
    FolderFiles folder;
    for (const Download& download : downloaded.latest) {
        const FolderEntry& entry = entries[static_cast<std::size_t>(download.index)];
        if (entry.kind == Kind::Folder)
            folder.add(entry.path, download.ownName.isEmpty() ? "" : entry.name + '/');
        else if (entry.kind == Kind::File)
            folder.files.push_back({entry.path, entry.name, download.ownName});
        else
            folder.links << entry.name;
    }
    HandIn handIn = handInOf(downloaded.student, std::move(folder));
    if (!handIn.hasWork())
        handIn.obstacle = notGraded(phrase(
            translate("Class",
                      "no source file was handed in: look at what was, or ask for one of %1"),
            sourceSuffixes()));
    return handIn;
}

/// Gives each entry of one list a row, or a place among what is passed over.
class Roster {
public:
    explicit Roster(QStringList outputs) : outputs_(std::move(outputs)) {}

    Homework ofFolder(const QString& path) {
        std::vector<FolderEntry> entries = entriesOf(path);
        std::erase_if(entries, [this](const FolderEntry& entry) { return isOutput(entry); });
        const std::vector<FolderEntry> others = takeDownloads(entries, entryAt(path).name);
        const bool isDownload = !homework_.handIns.empty();
        const std::vector<FolderEntry> folders = takeAllButFolders(others);
        // Unpacking often makes a folder around the class.
        if (!isDownload && folders.size() == 1 &&
            std::ranges::all_of(homework_.handIns, &std::optional<Fault>::has_value,
                                &HandIn::obstacle) &&
            takeClassIn(folders.front()))
            return finish();
        takeFolders(folders);
        return finish();
    }

    Homework ofNamed(const QStringList& paths) {
        std::vector<FolderEntry> entries;
        std::multiset<QString> names;
        for (const QString& path : paths)
            names.insert(entries.emplace_back(entryAt(path)).name);
        const std::vector<FolderEntry> folders = takeAllButFolders(entries);
        // Files that are all called Solution.java go by their folders.
        for (HandIn& handIn : homework_.handIns)
            if (names.count(handIn.student.name) > 1)
                handIn.student.name = entryAt(handIn.entry + "/..").name;
        takeFolders(folders);
        std::ranges::stable_sort(homework_.handIns, {}, [&entries](const HandIn& handIn) {
            return std::ranges::find(entries, handIn.entry, &FolderEntry::path) - entries.begin();
        });
        return std::move(homework_);
    }

private:
    bool isOutput(const FolderEntry& entry) const {
        return std::ranges::any_of(outputs_, [&entry](const QString& output) {
            return isSameFile(entry.path, output) &&
                   (entry.kind != Kind::Folder ||
                    std::ranges::all_of(entriesOf(entry.path), isOurPdf, &FolderEntry::path));
        });
    }

    /// Gives back the entries that no platform named.
    std::vector<FolderEntry> takeDownloads(const std::vector<FolderEntry>& entries,
                                           const QString& folderName) {
        QStringList names;
        for (const FolderEntry& entry : entries)
            names << entry.name;
        const std::vector<DownloadedStudent> downloaded = studentsInDownload(names, folderName);
        std::set<qsizetype> claimed;
        for (const DownloadedStudent& student : downloaded)
            claimed.insert(student.all.begin(), student.all.end());
        // A name or two may fit by chance.
        if (2 * std::ssize(claimed) < std::ranges::count_if(entries, couldBeWork))
            return entries;
        checkClassSize(std::ssize(downloaded));
        for (const DownloadedStudent& student : downloaded)
            homework_.handIns.push_back(downloadedHandIn(student, entries));
        std::vector<FolderEntry> others;
        for (qsizetype index = 0; index < names.size(); ++index)
            if (!claimed.contains(index))
                others.push_back(entries[static_cast<std::size_t>(index)]);
        return others;
    }

    /// Gives back the folders that may be students'.
    std::vector<FolderEntry> takeAllButFolders(const std::vector<FolderEntry>& entries) {
        checkClassSize(std::ssize(homework_.handIns) + std::ranges::count_if(entries, couldBeWork));
        Neighbours neighbours(Neighbours::Company::Classmates);
        std::vector<FolderEntry> folders;
        std::vector<HandIn> loose;
        for (const FolderEntry& entry : entries) {
            if (entry.kind == Kind::Folder)
                folders.push_back(entry);
            else if (!couldBeWork(entry) || entry.kind == Kind::Other || isUnpacked(entry, entries))
                homework_.passedOver << entry.name;
            else if (entry.kind == Kind::File && languageOf(entry.name) != nullptr)
                loose.push_back(looseHandIn(entry, neighbours));
            else
                homework_.handIns.push_back({.student = {entry.name},
                                             .entry = entry.path,
                                             .obstacle = entry.kind == Kind::Link
                                                             ? linkObstacle(entry.name)
                                                             : obstacleIn(entry.name)});
        }
        std::set<QString> used;
        for (const HandIn& handIn : loose)
            if (!handIn.obstacle)
                for (const HandedFile& helper : std::span(handIn.given.files).subspan(1))
                    used.insert(helper.path);
        for (HandIn& handIn : loose)
            if (used.contains(handIn.entry))
                homework_.passedOver << handIn.student.name;
            else
                homework_.handIns.push_back(std::move(handIn));
        std::erase_if(folders, [&](const FolderEntry& folder) {
            const auto helper = used.lower_bound(folder.path + '/');
            const bool isUsed = helper != used.end() && helper->startsWith(folder.path + '/');
            if (isUsed || isBareTooling(folder))
                homework_.passedOver << folder.name;
            return isUsed || isBareTooling(folder) || isFeedback(folder);
        });
        return folders;
    }

    static bool isUnpacked(const FolderEntry& archive, std::span<const FolderEntry> entries) {
        return isArchive(archive.name) &&
               std::ranges::any_of(entries, [&](const FolderEntry& each) {
                   return each.kind == Kind::Folder &&
                          each.name == QFileInfo(archive.name).completeBaseName();
               });
    }

    static HandIn handInAt(const FolderEntry& folder) {
        FolderFiles files;
        files.add(folder.path);
        HandIn handIn = handInOf({folder.name}, std::move(files));
        handIn.entry = folder.path;
        return handIn;
    }

    /// A hidden folder or an environment is a student's only if there is code in it.
    static bool isBareTooling(const FolderEntry& folder) {
        return (folder.name.startsWith('.') || isEnvironment(folder.path)) &&
               !handInAt(folder).hasWork();
    }

    /// It holds only our pages, and one is for somebody else.
    static bool isFeedback(const FolderEntry& folder) {
        FolderFiles inside;
        inside.add(folder.path);
        return std::ranges::all_of(
                   inside.files,
                   [](const HandedFile& file) { return file.shownAs.endsWith(".pdf"); }) &&
               std::ranges::any_of(inside.files, [&folder](const HandedFile& file) {
                   return !file.shownAs.startsWith(folder.name) && isOurPdf(file.path);
               });
    }

    void takeFolders(std::span<const FolderEntry> folders) {
        for (const FolderEntry& folder : folders)
            homework_.handIns.push_back(handInAt(folder));
    }

    /// False, taking nothing, if it is better read as one student's.
    bool takeClassIn(const FolderEntry& folder) {
        if (!handInAt(folder).hasWork())
            return false;
        Homework inner = Roster(outputs_).ofFolder(folder.path);
        const auto isAnother = [](const HandIn& each) {
            return each.hasWork() && !each.student.name.contains("test", Qt::CaseInsensitive);
        };
        if (std::ranges::count_if(inner.handIns, isAnother) < 2 &&
            std::ranges::all_of(inner.handIns,
                                [](const HandIn& each) { return each.student.id.isEmpty(); }))
            return false;
        std::ranges::move(inner.handIns, std::back_inserter(homework_.handIns));
        homework_.passedOver << inner.passedOver;
        return true;
    }

    Homework finish() {
        // So that student-2 comes before student-10.
        QCollator collator(QLocale::English);
        collator.setNumericMode(true);
        std::ranges::stable_sort(homework_.handIns, collator,
                                 [](const HandIn& each) { return each.student.name; });
        homework_.passedOver.sort();
        return std::move(homework_);
    }

    QStringList outputs_;
    Homework homework_;
};

/// Some systems do not tell letter cases apart, and each name gets a file of feedback.
void makeNamesUnique(std::vector<HandIn>& handIns) {
    std::set<QString> taken;
    for (HandIn& handIn : handIns) {
        QString& name = handIn.student.name;
        const QString plain = name;
        for (int copy = 2; !taken.insert(name.toCaseFolded()).second; ++copy)
            name = plain + QString(" (%1)").arg(copy);
    }
}

} // namespace

Homework findHomework(const QStringList& paths, const QStringList& outputs) {
    checkClassSize(paths.size());
    Roster roster(outputs);
    Homework homework = paths.size() == 1 && isFolder(paths.first())
                            ? roster.ofFolder(entryAt(paths.first()).path)
                            : roster.ofNamed(paths);
    if (std::ranges::none_of(homework.handIns, &HandIn::hasWork))
        throw InputError(
            phrase(translate("Class", "there is nothing to grade: a source file ends in one of %1"),
                   sourceSuffixes()));
    makeNamesUnique(homework.handIns);
    return homework;
}

} // namespace caniwin
