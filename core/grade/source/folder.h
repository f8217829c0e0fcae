#pragma once

#include <QStringList>

#include <vector>

namespace caniwin {

struct HandedFile {
    QString path;
    /// Within the student's folder. Safe to print.
    QString shownAs;
    /// What the student called it, where a platform has renamed it.
    QString ownName = {};

    /// What the student's other files know it as.
    const QString& name() const { return ownName.isEmpty() ? shownAs : ownName; }
};

struct FolderEntry {
    enum class Kind : std::uint8_t { File, Folder, Link, Other };

    QString path;
    /// Safe to print.
    QString name;
    Kind kind = Kind::Other;
};

/// It follows no link. Throws an InputError if there is nothing there.
FolderEntry entryAt(const QString& path);

/// In order, without what editors, archives and package managers leave behind. Throws an InputError
/// if the folder cannot be read.
std::vector<FolderEntry> entriesOf(const QString& folder);

bool isFolder(const QString& path);
/// A venv or a conda environment, which a student may have made around their work.
bool isEnvironment(const QString& folder);

/// The regular files under one student's folder.
struct FolderFiles {
    /// The shallowest first.
    std::vector<HandedFile> files = {};
    /// The names of links that lead out of the folder.
    QStringList links = {};
    /// Folders of Node.js packages, which are too large to copy.
    QStringList packages = {};
    bool isCutShort = false;
    bool isUnreadable = false;

    /// `prefix` goes before each name.
    void add(const QString& folder, const QString& prefix = {});
    void addPackagesOf(const QString& folder);
};

} // namespace caniwin
