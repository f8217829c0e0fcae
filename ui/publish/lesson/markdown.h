#pragma once

#include "ui/publish/lesson/prose.h"

namespace caniwin {

/// CommonMark with tables and formulas, but kinder to stars in arithmetic and to Chinese.
void readMarkdown(const QString& text, Prose& into);

} // namespace caniwin
