#pragma once

#include "core/task/worksheet.h"
#include "ui/publish/page/pages.h"
#include "ui/publish/worksheet/exercise_painter.h"

namespace caniwin {

/// A worksheet broken into pages: the questions of every version, then their keys. Each of those
/// starts a page. Throws if no font is installed.
Pages worksheetPages(Worksheet worksheet, SheetPaper paper,
                     const std::set<SheetPart>& parts = {SheetPart::Questions, SheetPart::Key});

} // namespace caniwin
