#pragma once

#include "ui/figures/figure.h"
#include "ui/publish/page/lengths.h"

#include <QSize>

namespace caniwin {

enum class Paper : std::uint8_t { Slide, A4, Letter, A4Portrait, LetterPortrait, Custom, Column };

constexpr auto namesOf(Paper /*tag*/) {
    return std::to_array<Named<Paper>>({{Paper::Slide, "slide"},
                                        {Paper::A4, "a4"},
                                        {Paper::Letter, "letter"},
                                        {Paper::A4Portrait, "a4-portrait"},
                                        {Paper::LetterPortrait, "letter-portrait"},
                                        {Paper::Column, "column"},
                                        {Paper::Custom, "custom"}});
}

/// A slide is 1920 × 1080 at its usual dpi.
int usualDpi(Paper paper);

/// Words that give way to a map, the most wanted first.
enum class PagePart : std::uint8_t { Caption, Title, Legend, Count, Rules };

/// Everything about an export but the figure and the format.
struct Page {
    static constexpr int lowestDpi = 10;
    static constexpr int highestDpi = 2'400;
    static constexpr double leastPoints = 1;
    static constexpr double mostPoints = 200;

    Paper paper = Paper::Slide;
    /// In pixels, for Paper::Custom.
    QSize customSize{1920, 1080};
    int dpi = usualDpi(Paper::Slide);
    /// Without one the figure's own is used; an empty one leaves the title out.
    std::optional<QString> title;
    QString caption;
    bool showsLegend = true;
    bool isTransparent = false;
    Palette palette = Palette::Colour;
    Answers answers;
    /// Lets drawing be cancelled.
    Monitor monitor;
    /// For Paper::Custom, in place of `customSize`.
    std::optional<TypedSize> printedSize = {};
    /// Of the smallest type. Without it, type is in proportion to the page.
    std::optional<double> typePoints = {};
    bool showsRules = true;
    /// Whether a strip may have a lower page than this.
    bool mayBeTrimmed = false;

    /// A map's line that states its condition, and the words in its cells.
    bool showsCount = true;
    bool showsCellText = true;
    /// A slide's own is used where this has none.
    Notation notation = {};
    /// Empty for the usual one.
    QString fontFamily = {};

    Page watchedBy(const Monitor& watcher) const;
    QSizeF inches() const;
    QSize pixels() const;
    /// Whether it is measured in lengths, to be set in a text that brings its own margins.
    bool isForSetting() const {
        return paper == Paper::Column || (paper == Paper::Custom && printedSize);
    }
    /// Whether the user has said, in any way, how large it will be in print.
    bool isForPrint() const;
    /// Whole pixels, as fonts need, and never less than the points.
    double pixelsOfType(double points) const;
    Style style() const;
    QString titleFor(const Figure& figure) const { return title.value_or(figure.title()); }
    /// All that its author typed.
    QString wordsFor(const Figure& figure) const {
        return titleFor(figure) + '\n' + caption + '\n' + notation.allWords();
    }
};

/// A page as one figure is drawn on it. fittedTo() makes one, and any other changes nothing.
struct FittedPage {
    FittedPage(Page page = {}) : asked(std::move(page)) {}

    Page asked;
    /// These three are in pixels. The last is the height that a map keeps.
    std::optional<double> em;
    int trimmedBy = 0;
    double leastPlot = 0;
    /// What gave way to a map.
    std::set<PagePart> leftOut;

    QSize pixels() const { return asked.pixels() - QSize(0, trimmedBy); }
    Style style() const;
};

/// Throws if the page is empty or past the limit.
void checkPage(const Page& page);

/// Background, title, rules, figure and caption, in the page's pixels.
void drawPage(QPainter& painter, const Figure& figure, const FittedPage& page);

/// Where drawPage() puts the figure.
QRectF figureArea(const Figure& figure, const FittedPage& page);

/// The smallest larger size of the same shape that loses no detail, if the page loses some. It may
/// be past the limit.
std::optional<QSize> sizeNeeded(const Figure& figure, const FittedPage& page);
/// The same in words.
std::optional<QString> sizeWarning(const Figure& figure, const FittedPage& page);

/// What a user calls the options that a warning names.
struct OptionNames {
    QString typeSize = "--font-size";
    QString size = "--size";
};

/// The page as this figure is to be saved on it: with its smallest type at the size asked for, and,
/// if the page may be trimmed and the figure is a strip, no taller than that. Words give way until
/// a map has half of the height.
FittedPage fittedTo(const Figure& figure, const Page& asked);

/// Whether words leave a map, with its row of numbers, less than half of the height.
bool crowdsOutMap(const Figure& figure, const FittedPage& page);

/// For a page that is meant for paper: whether its type is too small to read, or smaller than was
/// asked for.
std::optional<QString> typeWarning(const Figure& figure, const FittedPage& page,
                                   const OptionNames& names = {});

/// That, type too small to print, characters that no font has, and what the figure itself reports.
/// A PDF is taken to be for print.
QStringList warningsAbout(const Figure& figure, const FittedPage& page,
                          FileFormat format = FileFormat::Png, const OptionNames& names = {});

/// The rules, what the figure shows, and the caption: an SVG's description, and alt text.
QString altText(const Figure& figure, const Page& page);

} // namespace caniwin
