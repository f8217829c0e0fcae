#pragma once

#include "ui/publish/page/page.h"

namespace caniwin {

/// What the export dialog remembers. A setting that is damaged gets its default.
struct ExportChoices {
    /// Without its words, which belong to the slide.
    Page page;
    FileFormat format = FileFormat::Png;
    QString folder;

    static ExportChoices remembered();
    void remember() const;
};

} // namespace caniwin
