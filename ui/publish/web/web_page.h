#pragma once

#include "ui/publish/lesson/lesson_export.h"

namespace caniwin {

/// The lesson as one HTML file that loads nothing. It has the answers, and no private notes. A game
/// too large to be played there becomes a picture, with a warning. Throws an Error that names the
/// slide, if a task makes no sense.
QByteArray webPage(const LessonExport& lesson);

} // namespace caniwin
