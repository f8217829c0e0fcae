#pragma once

#include <QByteArray>

#include <cstdint>

namespace caniwin {

enum class FileKind : std::uint8_t { Lesson, GradeReport, Cases };

/// Our own files are JSON objects that name their format; all else is taken for cases. Looks no
/// further than the longest lesson, and never throws an Error.
FileKind kindOfFile(const QByteArray& contents);

} // namespace caniwin
