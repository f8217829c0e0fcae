#include "core/grade/source/own_files.h"

#include "core/base/limits.h"
#include "core/grade/source/languages.h"
#include "core/grade/source/listing.h"
#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace caniwin {

namespace {

std::optional<QByteArray> bytesToCopy(const HandedFile& file) {
    try {
        return languageOf(file.path) != nullptr ? sourceText(file.path).toUtf8()
                                                : readFile(file.path, limits::sourceFileBytes, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

QString parentOf(const QString& path) {
    return path.section('/', 0, -2);
}

/// Above a Java package's folders, and above src, where include lies beside it.
QString projectAround(const QString& folder, QString package) {
    const QString packagePath = '/' + package.replace('.', '/');
    if (!package.isEmpty())
        return folder.endsWith(packagePath) ? folder.chopped(packagePath.size()) : folder;
    for (const QString& above : {folder, parentOf(folder)})
        if (above.endsWith("/src"))
            return parentOf(above);
    return folder;
}

} // namespace

QByteArray OwnFiles::digest() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const HandedFile& file : given.files)
        hash.addData(file.name().toUtf8() + '\0' + bytesToCopy(file).value_or("?") + '\0');
    return hash.result();
}

void OwnFiles::copyInto(const QString& folder) const {
    std::vector<HandedFile> files = given.files;
    std::ranges::stable_partition(
        files, [](const HandedFile& file) { return languageOf(file.path) != nullptr; });
    files.resize(std::min(files.size(), limits::filesGivenToASolution));
    qint64 room = limits::bytesGivenToASolution;
    for (const HandedFile& file : files) {
        const std::optional<QByteArray> bytes = bytesToCopy(file);
        if (!bytes || bytes->size() > room)
            continue;
        room -= bytes->size();
        QFile copy(folder + '/' + file.name());
        QDir().mkpath(parentOf(copy.fileName()));
        // One that cannot be opened has a name that no program here could ask for.
        if (copy.open(QIODevice::WriteOnly) &&
            (copy.write(*bytes) != bytes->size() || !copy.flush()))
            failForTemporaryFolder();
    }
}

/// Goes round the folders in reach until no file that was taken names another.
class Neighbours::Search {
public:
    Search(Neighbours& neighbours, const FolderEntry& solution)
        : neighbours_(neighbours), syntax_(languageOf(solution.path)->syntax),
          root_(projectAround(parentOf(solution.path),
                              neighbours.contentsOf(solution.path).package)) {
        for (QString folder = parentOf(solution.path);; folder = parentOf(folder)) {
            folders_.insert(folder);
            if (syntax_ == Syntax::JavaScript)
                own_.given.addPackagesOf(folder);
            if (folder == root_)
                break;
        }
        if (syntax_ == Syntax::Cpp)
            wanted_.insert("include");
        take(solution);
        own_.solution = own_.given.files.front();
    }

    OwnFiles run() {
        for (std::size_t before = 0; std::exchange(before, met_.size()) != met_.size();)
            for (const QString& folder : std::set(folders_))
                for (const FolderEntry& entry : neighbours_.entriesIn(folder))
                    if (!met_.contains(entry.path))
                        consider(entry);
        return own_;
    }

private:
    void consider(const FolderEntry& entry) {
        const bool hasClassmates = neighbours_.company_ == Company::Classmates;
        if (entry.kind == FolderEntry::Kind::Folder && wanted_.contains(entry.name) &&
            !folders_.contains(entry.path)) {
            met_.insert(entry.path);
            if (hasClassmates && neighbours_.holdsASolution(entry.path))
                own_.withheld << entry.name;
            else
                folders_.insert(entry.path);
        } else if (entry.kind == FolderEntry::Kind::File && isWanted(entry)) {
            met_.insert(entry.path);
            // A lone file's header is part of it, even where the class is written there.
            const bool isOwnHeader =
                !hasClassmates && QFileInfo(entry.name).suffix().startsWith('h');
            if (languageOf(entry.path) == nullptr)
                own_.given.files.push_back(handed(entry));
            else if (neighbours_.contentsOf(entry.path).definesSolution() && !isOwnHeader)
                own_.withheld << entry.name;
            else
                take(entry);
        }
    }

    bool isWanted(const FolderEntry& file) const {
        // It says whether the files beside it are modules.
        if (syntax_ == Syntax::JavaScript && file.name == u"package.json")
            return true;
        const Language* language = languageOf(file.path);
        if (language == nullptr || language->syntax != syntax_)
            return false;
        const QString stem = file.name.section('.', 0, 0);
        const bool standsForItsFolder = stem == u"__init__" || stem == u"index";
        // Java has no list of imports to go by, and Math.max must not fetch max.java.
        if (syntax_ == Syntax::Java)
            return wanted_.contains(stem) && neighbours_.contentsOf(file.path).types.contains(stem);
        if (wanted_.contains(stem) || (standsForItsFolder && met_.contains(parentOf(file.path))))
            return true;
        if (declared_.empty())
            return false;
        const Contents& other = neighbours_.contentsOf(file.path);
        return !other.definesSolution() && !other.definedFunctions.contains("main") &&
               std::ranges::any_of(declared_, [&](const QString& name) {
                   return other.definedFunctions.contains(name) && !defined_.contains(name);
               });
    }

    void take(const FolderEntry& file) {
        met_.insert(file.path);
        own_.given.files.push_back(handed(file));
        const Contents& contents = neighbours_.contentsOf(file.path);
        wanted_.insert(contents.references.begin(), contents.references.end());
        declared_.insert(contents.declaredFunctions.begin(), contents.declaredFunctions.end());
        defined_.insert(contents.definedFunctions.begin(), contents.definedFunctions.end());
    }

    HandedFile handed(const FolderEntry& file) const {
        return {file.path, (parentOf(file.path) + '/' + file.name).mid(root_.size() + 1)};
    }

    Neighbours& neighbours_;
    Syntax syntax_;
    QString root_;
    OwnFiles own_;
    std::set<QString> folders_;
    std::set<QString> met_;
    std::set<QString> wanted_;
    std::set<QString> declared_;
    std::set<QString> defined_;
};

OwnFiles Neighbours::filesOf(const FolderEntry& solution) {
    return Search(*this, solution).run();
}

const Contents& Neighbours::contentsOf(const QString& path) {
    if (!contents_.contains(path))
        contents_[path] = contentsOfSource(path);
    return contents_[path];
}

const std::vector<FolderEntry>& Neighbours::entriesIn(const QString& folder) {
    try {
        if (!entries_.contains(folder))
            entries_[folder] = entriesOf(folder + '/');
    } catch (const InputError&) {
        // Then there is nothing to give from it.
    }
    return entries_[folder];
}

bool Neighbours::holdsASolution(const QString& folder) {
    FolderFiles inside;
    inside.add(folder);
    return std::ranges::any_of(inside.files, [this](const HandedFile& file) {
        return languageOf(file.path) != nullptr && contentsOf(file.path).definesSolution();
    });
}

OwnFiles ownFilesOf(const QString& path) {
    if (languageOf(path) != nullptr)
        return Neighbours(Neighbours::Company::None).filesOf(entryAt(path));
    if (isArchive(path))
        throw InputError(phrase(
            translate("Grading", "%1 is an archive: unpack it first, and give the folder"), path));
    if (!QFileInfo::exists(path) && QFileInfo(path).suffix().isEmpty())
        throw InputError(
            phrase(translate("Grading", "there is no file or folder called %1"), path));
    throw InputError(
        phrase(translate("Grading", "cannot grade %1: a source file ends in one of %2"), path,
               sourceSuffixes()));
}

} // namespace caniwin
