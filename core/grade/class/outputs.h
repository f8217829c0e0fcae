#pragma once

#include "core/grade/class/hand_in.h"

/// What marking may write over.
namespace caniwin {

/// Whether it is a PDF as this program wrote it, with nothing added since. A link is not.
bool isOurPdf(const QString& path);

/// NAME.pdf, or NAME_ID.pdf.
QString usualFeedbackPath(const QString& folder, const Student& student);
/// The same, unless a file that we did not write has that name.
QString feedbackPath(const QString& folder, const Student& student);

/// Throws an InputError if saving there would replace a source file.
void checkReplacesNoSource(const QString& path);

/// The same, and for any file among the students' that is not our table, or any that is plainly no
/// table.
void checkCsvMayReplace(const QString& path, std::span<const HandIn> handIns = {});

} // namespace caniwin
