#pragma once

#include "core/grade/report.h"

#include <QStringList>

namespace caniwin {

/// A file or folder of a learning platform's download.
struct Download {
    /// In the list of names.
    qsizetype index = 0;
    /// What the student called the file. Empty for a folder, and for what the platform wrote.
    QString ownName;
};

struct DownloadedStudent {
    Student student;
    /// Of the latest attempt, in the order sent.
    std::vector<Download> latest = {};
    /// Indices of everything that is theirs.
    std::vector<qsizetype> all = {};
};

/// By the platform that accounts for more of the names in this folder than any other. Empty if
/// there is no good evidence for any.
std::vector<DownloadedStudent> studentsInDownload(const QStringList& names,
                                                  const QString& folderName);

} // namespace caniwin
