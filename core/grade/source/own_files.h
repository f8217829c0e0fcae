#pragma once

#include "core/grade/source/contents.h"
#include "core/grade/source/folder.h"

#include <map>

namespace caniwin {

/// A solution, and all else that it gets a copy of.
struct OwnFiles {
    HandedFile solution;
    /// The solution is among them. A later one replaces an earlier of the same name.
    FolderFiles given = {};
    /// The names of what it imports or includes and does not get, as that is another solution.
    QStringList withheld = {};

    /// Changes whenever one of the files does.
    QByteArray digest() const;
    /// Under their own names. One that cannot be read is left out, as is whatever is past the
    /// limit.
    void copyInto(const QString& folder) const;
};

/// Finds what a file that has no folder of its own imports or includes. It reads each file once.
class Neighbours {
public:
    enum class Company : std::uint8_t { None, Classmates };

    explicit Neighbours(Company company) : company_(company) {}

    OwnFiles filesOf(const FolderEntry& solution);
    const Contents& contentsOf(const QString& path);

private:
    class Search;

    const std::vector<FolderEntry>& entriesIn(const QString& folder);
    bool holdsASolution(const QString& folder);

    Company company_;
    std::map<QString, Contents> contents_;
    std::map<QString, std::vector<FolderEntry>> entries_;
};

/// For the one file that the user names, which may be a link. Throws an InputError if it is no
/// source file.
OwnFiles ownFilesOf(const QString& path);

} // namespace caniwin
