#pragma once

#include "core/grade/report.h"

namespace caniwin {

/// A student's file as it is run, whatever its encoding. Throws as readFile() does.
QString sourceText(const QString& path);

struct ListedLine {
    SourcePlace place;
    QString text;
};

/// The lines of a file, or of a notebook's cells of code. Empty if it cannot be read.
std::vector<ListedLine> listingOf(const QString& path);

/// One of them with no indent, shortened and safe to print.
QString quotedLine(const QString& path, SourcePlace place);

} // namespace caniwin
