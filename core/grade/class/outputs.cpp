#include "core/grade/class/outputs.h"

#include "core/grade/class/class_table.h"
#include "core/grade/source/languages.h"
#include "core/io/files.h"
#include "core/io/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringEncoder>

namespace caniwin {

namespace {

std::filesystem::file_status statusOfEntry(const QString& path) {
    std::error_code ignored;
    return symlink_status(systemPath(path), ignored);
}

/// Empty for what is no regular file, or is larger than any that we write.
std::optional<QByteArray> bytesIfSmall(const QString& path) {
    std::error_code ignored;
    try {
        if (is_regular_file(systemPath(path), ignored))
            return readFile(path, limits::reportFileBytes, {});
    } catch (const Error&) {
        // Then it is not ours.
    }
    return std::nullopt;
}

/// A name may have 255 bytes, and saving adds a few for its draft.
QString shortened(QString stem) {
    constexpr qsizetype mostBytes = 230;
    if (stem.toUtf8().size() <= mostBytes)
        return stem;
    const QByteArray mark =
        QCryptographicHash::hash(stem.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    // The end holds the ID.
    const QString end =
        stem.right(stem.size() > 20 && stem[stem.size() - 20].isLowSurrogate() ? 21 : 20);
    while ((stem + end).toUtf8().size() + mark.size() + 2 > mostBytes || !stem.isValidUtf16())
        stem.chop(1);
    return stem + '-' + mark + '-' + end;
}

} // namespace

bool isOurPdf(const QString& path) {
    if (!path.endsWith(".pdf") || !is_regular_file(statusOfEntry(path)))
        return false;
    const QByteArray bytes = bytesIfSmall(path).value_or("");
    const QByteArray creator = QStringEncoder(QStringEncoder::Utf16BE)(u"\uFEFFCan I Win");
    // A reader that adds a teacher's notes appends them, with an end of their own.
    return bytes.contains("/Creator (" + creator + ')') && bytes.count("%%EOF") == 1;
}

QString usualFeedbackPath(const QString& folder, const Student& student) {
    const QRegularExpression id("(?:^|[_(])" + QRegularExpression::escape(student.id) + "\\)?$");
    return folder + '/' +
           shortened(student.id.isEmpty() || student.name.contains(id)
                         ? student.name
                         : student.name + '_' + student.id) +
           ".pdf";
}

QString feedbackPath(const QString& folder, const Student& student) {
    QString path = usualFeedbackPath(folder, student);
    const QString stem = path.section('.', 0, -2);
    for (int copy = 1; exists(statusOfEntry(path)) && !isOurPdf(path); ++copy)
        path = stem + QString(".feedback-%1.pdf").arg(copy);
    return path;
}

void checkReplacesNoSource(const QString& path) {
    std::error_code missing;
    const QString real = pathFromSystem(canonical(systemPath(path), missing).string());
    if (!missing && (languageOf(real) != nullptr || isInAnotherLanguage(real)))
        throw InputError(
            phrase(translate("Files", "%1 is a source file, which is never written over: name "
                                      "another file"),
                   path));
}

void checkCsvMayReplace(const QString& path, std::span<const HandIn> handIns) {
    checkReplacesNoSource(path);
    if (!exists(statusOfEntry(path)))
        return;
    if (const auto old = bytesIfSmall(path); old && (old->isEmpty() || isClassCsv(*old)))
        return;
    const auto isTheirs = [&path](const HandIn& handIn) {
        return std::ranges::any_of(
                   handIn.given.files,
                   [&path](const HandedFile& file) { return isSameFile(file.path, path); }) ||
               (!handIn.entry.isEmpty() &&
                isSameFile(QFileInfo(handIn.entry).path(), QFileInfo(path).path()));
    };
    if (!path.endsWith(".csv", Qt::CaseInsensitive) || std::ranges::any_of(handIns, isTheirs))
        throw InputError(phrase(translate("Files", "%1 is not a table of marks, so it is not "
                                                   "written over: name another file"),
                                path));
}

} // namespace caniwin
