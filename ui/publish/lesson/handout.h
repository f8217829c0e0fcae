#pragma once

#include "ui/publish/lesson/lesson_export.h"

namespace caniwin {

/// Each slide's picture and notes on upright paper, and then the answers that slides hide. The
/// pages refer to the export.
Pages handoutPages(const LessonExport& lesson);

} // namespace caniwin
