#pragma once

#include "core/base/monitor.h"
#include "core/game/answers.h"
#include "core/io/text.h"
#include "core/lesson/figure_words.h"
#include "ui/figures/theme.h"

#include <QFont>

namespace caniwin {

/// What the user asked of a page, for a figure that sets the page's words itself.
struct PageWords {
    /// Without one the figure's own is used.
    std::optional<QString> title;
    QString caption;
    bool showsRules = true;
    bool isTypeSizeGiven = false;
};

/// How to draw, as opposed to what.
struct Style {
    Theme theme = Theme::light();
    /// The height of ordinary text. Gaps and line widths are multiples of it, so that a figure
    /// scales as a whole.
    double em = 13;
    bool showsLegend = true;
    Answers answers = {};
    /// Long drawing checks it, and throws Cancelled.
    Monitor monitor = {};
    /// In pixels. A picture that would have to set smaller type shows less instead.
    double smallestType = 0;
    /// A map's line that states its condition, and the words in its cells.
    bool showsCount = true;
    bool showsCellText = true;
    /// In pixels. Labels show less rather than leave a map's plot lower than this.
    double leastPlot = 0;
    std::optional<PageWords> pageWords = {};
    Notation notation = {};
    /// Of the font. Empty for the usual one.
    QString family = {};

    /// A slide sets a floor for its type, and the window none.
    bool isOnSlide() const { return smallestType > 0; }

    /// A figure whose printed size is known has darker lines, and darker small type.
    bool isForPrint() const { return pageWords && pageWords->isTypeSizeGiven && !isOnSlide(); }

    /// Sized in pixels, because screens, SVG and PDF disagree about points.
    QFont font(double scale = 1, QFont::Weight weight = QFont::Normal) const;
    /// For masks and code.
    QFont fixedFont(double scale = 1) const;
};

} // namespace caniwin
