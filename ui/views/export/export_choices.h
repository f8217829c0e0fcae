#pragma once

#include "ui/publish/page/page.h"

namespace caniwin {

/// What the export dialog remembers. A setting that is damaged gets its default.
struct ExportChoices {
    /// Without its title and caption, which belong to one figure.
    Page page;
    FileFormat format = FileFormat::Png;
    QString folder;

    static ExportChoices remembered();
    void remember() const;
};

/// A figure's title and caption, which are remembered for as long as the lesson is open and the
/// figure's own title and rules stay the same.
struct FigureWords {
    QString title;
    QString caption;

    static FigureWords rememberedFor(const NamedFigure& named);
    void rememberFor(const NamedFigure& named) const;
    static void forgetAll();
};

} // namespace caniwin
