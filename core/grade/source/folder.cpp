#include "core/grade/source/folder.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/paths.h"
#include "core/io/text.h"

#include <QRegularExpression>

#include <deque>

namespace caniwin {

namespace {

namespace fs = std::filesystem;

FolderEntry describe(const fs::path& entry, fs::file_type type) {
    static const QRegularExpression unprintable(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    using enum FolderEntry::Kind;
#if defined(Q_OS_UNIX)
    const QString path = pathFromSystem(entry.native());
#else
    const QString path = QString::fromStdU16String(entry.generic_u16string());
#endif
    return {path, QString::fromUtf8(entry.filename().u8string().c_str()).replace(unprintable, " "),
            type == fs::file_type::regular     ? File
            : type == fs::file_type::directory ? Folder
            : type == fs::file_type::symlink   ? Link
                                               : Other};
}

[[noreturn]] void failToList(const QString& path, const std::error_code& error) {
    throw InputError(phrase(translate("Class", "cannot read %1: %2"), path, error.message()));
}

bool isClutter(const QString& name) {
    static const QRegularExpression clutter(QRegularExpression::anchoredPattern(
        R"(__MACOSX|__pycache__|node_modules|CMakeFiles|\.?venv|\.[_#].*|\.DS_Store|\.git(?:hub|ignore|attributes|modules|keep)?|\.svn|)"
        R"(\.hg|\.idea|\.vscode|\.vs|\.history|\.ipynb_checkpoints|\.\w*cache|\.gradle|\.Trash.*|)"
        R"(\.\w+rc\.[cm]?js)"));
    return name.contains(clutter);
}

bool isPartOfEnvironment(const QString& name) {
    static const QRegularExpression part(QRegularExpression::anchoredPattern(
        "bin|sbin|[lL]ib|lib64|libs|libexec|Library|[iI]nclude|Scripts|share|etc|ssl|man|DLLs|"
        "Tools|"
        R"(pkgs|envs|conda-meta|compiler_compat|.*-linux-gnu|pyvenv\.cfg)"));
    return name.contains(part);
}

bool leadsToAFileIn(const QString& folder, const QString& link) {
    std::error_code error;
    const fs::path root = canonical(systemPath(folder), error);
    const fs::path target = canonical(systemPath(link), error);
    return !error && std::ranges::mismatch(root, target).in1 == root.end() &&
           is_regular_file(target, error);
}

} // namespace

FolderEntry entryAt(const QString& path) {
    std::error_code error;
    fs::path entry = absolute(systemPath(path), error).lexically_normal();
    if (!entry.has_filename())
        entry = entry.parent_path();
    const fs::file_status status = symlink_status(entry, error);
    if (!exists(status))
        failToList(path, error);
    return describe(entry, status.type());
}

std::vector<FolderEntry> entriesOf(const QString& folder) {
    const bool isAnEnvironment = isEnvironment(folder);
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator found(systemPath(folder), error), end; found != end;
         found.increment(error)) {
        std::error_code ignored;
        FolderEntry entry = describe(*found, found->symlink_status(ignored).type());
        if (!isClutter(entry.name) && !(isAnEnvironment && isPartOfEnvironment(entry.name)))
            entries.push_back(std::move(entry));
    }
    if (error)
        failToList(folder, error);
    std::ranges::sort(entries, {}, &FolderEntry::path);
    return entries;
}

bool isFolder(const QString& path) {
    std::error_code ignored;
    return is_directory(systemPath(path), ignored);
}

bool isEnvironment(const QString& folder) {
    std::error_code ignored;
    return exists(systemPath(folder) / "pyvenv.cfg", ignored) || isFolder(folder + "/conda-meta");
}

void FolderFiles::add(const QString& folder, const QString& prefix) {
    using enum FolderEntry::Kind;
    std::size_t seen = 0;
    for (std::deque<HandedFile> waiting{{folder, prefix}}; !waiting.empty(); waiting.pop_front()) {
        const HandedFile parent = waiting.front();
        addPackagesOf(parent.path);
        try {
            for (const FolderEntry& entry : entriesOf(parent.path)) {
                if (++seen > limits::entriesOfAStudent) {
                    isCutShort = true;
                    return;
                }
                const QString name = parent.shownAs + entry.name;
                if (entry.kind == Folder && !entry.name.startsWith('.'))
                    waiting.push_back({entry.path, name + '/'});
                else if (entry.kind == File ||
                         (entry.kind == Link && leadsToAFileIn(folder, entry.path)))
                    files.push_back({entry.path, name});
                else if (entry.kind == Link)
                    links << name;
            }
        } catch (const InputError&) {
            isUnreadable = true;
        }
    }
}

void FolderFiles::addPackagesOf(const QString& folder) {
    const QString path = folder + "/node_modules";
    if (isFolder(path) && entryAt(path).kind == FolderEntry::Kind::Folder)
        packages << entryAt(path).path;
}

} // namespace caniwin
