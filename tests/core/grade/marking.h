#pragma once

#include "core/grade/class/class_table.h"
#include "core/grade/class/marking.h"
#include "tests/support/files.h"

namespace caniwin::test {

/// Right up to max 2.
inline const QByteArray rightPython = "def canIWin(m, t):\n  return t <= m\n";
inline const QByteArray wrongPython = "def canIWin(m, t):\n  return t < m\n";
inline const QByteArray alwaysTruePython = "def canIWin(m, t):\n  return True\n";

inline GradeJob smallJob(MapRange range = {{1, 2}, {0, 4}}) {
    GradeJob job;
    job.range = range;
    job.rights = rightsHere;
    job.afterCrash = AfterCrash::KeepGoing;
    return job;
}

/// Of the first file, named alone.
inline GradeReport reportOn(const Files& files, const GradeJob& job = smallJob()) {
    const QTemporaryDir folder;
    putFiles(folder, files);
    return markFile(ownFilesOf(folder.filePath(files.front().first)), job);
}

inline ClassReport markedIn(const QString& folder, const GradeJob& job = smallJob()) {
    return markClass(findHomework({folder}).handIns, job);
}

/// Each row's name, mark and file.
inline QString rowsOfClass(const ClassReport& marked) {
    QStringList rows;
    for (const auto& [student, report] : marked)
        rows << (student.name + ' ' + markText(markOf(report)).toUtf8() + ' ' +
                 (report.file == student.name ? "" : report.file))
                    .trimmed();
    return rows.join("; ");
}

inline QString rowsOf(const Files& files) {
    const QTemporaryDir folder;
    putFiles(folder, files);
    return rowsOfClass(markedIn(folder.path()));
}

} // namespace caniwin::test
