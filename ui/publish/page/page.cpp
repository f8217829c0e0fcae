#include "ui/publish/page/page.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

#include <cmath>

namespace caniwin {
namespace {

struct TextBlock {
    QString text;
    QFont font;
    QColor colour;
    QRectF rect = {};
};

struct PageLayout {
    std::vector<TextBlock> blocks;
    QRectF figure;
};

/// Long text gets smaller before it takes more than `room`, and is elided only after that.
double fitHeight(TextBlock& block, double width, double room, int least) {
    const int smallest = std::max({1, least, block.font.pixelSize() / 2});
    for (;; block.font.setPixelSize(block.font.pixelSize() - 1)) {
        const double height =
            lineHeight(block.font) *
            static_cast<double>(wrappedLines(block.text, block.font, width).size());
        if (height <= room || block.font.pixelSize() <= smallest)
            return std::min(height, room);
    }
}

PageLayout layOutPage(const Figure& figure, const FittedPage& page) {
    if (figure.setsPageWords())
        return {{}, {QPointF(), page.pixels()}};
    const Style style = page.style();
    // Large type needs the room, so it does not widen the margins.
    Page inProportion = page.asked;
    inProportion.typePoints.reset();
    const double margin = page.asked.isForSetting()
                              ? style.em * 0.3
                              : std::min(style.em, inProportion.style().em) * 2;
    QRectF area =
        QRectF(QPointF(), page.pixels()).adjusted(margin, margin * 0.75, -margin, -margin * 0.75);
    const bool isTypeLarge = style.em > inProportion.style().em * 1.3;
    const double room = (area.height() + page.trimmedBy) /
                        (page.asked.isForSetting() || page.asked.typePoints ? 3.5 : 6);
    const int least =
        page.asked.isForSetting() || page.asked.typePoints ? style.font(0.92).pixelSize() : 0;

    std::vector<TextBlock> blocks{
        {page.leftOut.contains(PagePart::Title) ? QString() : setMaths(page.asked.titleFor(figure)),
         style.font(page.asked.isForSetting() ? 1.15
                    : isTypeLarge             ? 1.3
                                              : 1.7,
                    QFont::DemiBold),
         style.theme.text},
        {page.asked.showsRules && !page.leftOut.contains(PagePart::Rules) ? figure.subtitle()
                                                                          : QString(),
         style.font(page.asked.isForSetting() ? 0.92 : 1), style.theme.mutedText}};
    for (TextBlock& block : blocks) {
        block.rect = {area.topLeft(),
                      QSizeF(area.width(), fitHeight(block, area.width(), room, least))};
        area.setTop(block.rect.bottom());
    }
    if (!blocks[0].text.isEmpty() || !blocks[1].text.isEmpty())
        area.setTop(area.top() + style.em * (page.asked.isForSetting() || isTypeLarge ? 0.4 : 1));

    if (!page.asked.caption.isEmpty() && !page.leftOut.contains(PagePart::Caption)) {
        TextBlock caption{setMaths(page.asked.caption), style.font(), style.theme.text, area};
        caption.rect.setTop(area.bottom() - fitHeight(caption, area.width(), room, least));
        area.setBottom(caption.rect.top() - style.em * 0.7);
        blocks.push_back(caption);
    }
    return {blocks, area};
}

QString namesOfParts(const std::set<PagePart>& parts) {
    constexpr std::array all{
        translatable("Export", "the caption"), translatable("Export", "the title"),
        translatable("Export", "the legend"), translatable("Export", "the count line"),
        translatable("Export", "the line of rules")};
    QStringList names;
    for (const PagePart part : parts)
        names.push_back(translate("Export", all.at(static_cast<std::size_t>(part))));
    return listed(names);
}

bool isPastImageLimit(QSize size) {
    return std::max(size.width(), size.height()) > limits::imageSide;
}

} // namespace

int usualDpi(Paper paper) {
    return paper == Paper::Slide || paper == Paper::Custom ? 144 : 300;
}

Page Page::watchedBy(const Monitor& watcher) const {
    Page page = *this;
    page.monitor = watcher;
    return page;
}

QSizeF Page::inches() const {
    const QSizeF a4 = QSizeF(297, 210) / 25.4;
    const QSizeF letter(11, 8.5);
    switch (paper) {
    case Paper::Slide:
        return {40.0 / 3, 7.5};
    case Paper::A4:
        return a4;
    case Paper::Letter:
        return letter;
    case Paper::A4Portrait:
        return a4.transposed();
    case Paper::LetterPortrait:
        return letter.transposed();
    case Paper::Column:
        return QSizeF(8.5, 6.5) / 2.54;
    case Paper::Custom:
        break;
    }
    return printedSize ? printedSize->size / unitsPerInch(printedSize->unit, dpi)
                       : QSizeF(customSize) / dpi;
}

QSize Page::pixels() const {
    return paper == Paper::Custom && !printedSize ? customSize : (inches() * dpi).toSize();
}

bool Page::isForPrint() const {
    return typePoints ||
           (paper == Paper::Custom ? printedSize || dpi > usualDpi(paper) : paper != Paper::Slide);
}

double Page::pixelsOfType(double points) const {
    return std::ceil(points * dpi / 72 - 0.01);
}

Style Page::style() const {
    const QSizeF size = pixels();
    const auto emFor = [this](double points) { return pixelsOfType(points) / 0.85; };
    // Small pages keep readable type for as long as it leaves room for the figure.
    const double inProportion =
        std::max(isForSetting() ? emFor(7) : 11.0, std::sqrt(size.width() * size.height()) / 62);
    return {.theme = Theme::forPrint(palette),
            .em = typePoints ? emFor(*typePoints)
                             : std::min({inProportion, size.width() / (isForSetting() ? 22 : 28),
                                         size.height() / (isForSetting() ? 10 : 18)}),
            .showsLegend = showsLegend,
            .answers = answers,
            .monitor = monitor,
            .showsCount = showsCount,
            .showsCellText = showsCellText,
            .notation = notation,
            .family = fontFamily};
}

Style FittedPage::style() const {
    Style style = asked.style();
    style.em = em.value_or(style.em);
    style.showsLegend &= !leftOut.contains(PagePart::Legend);
    style.showsCount &= !leftOut.contains(PagePart::Count);
    style.leastPlot = leastPlot;
    style.pageWords = {asked.title, asked.caption, asked.showsRules,
                       asked.typePoints || asked.isForSetting()};
    return style;
}

void checkPage(const Page& page) {
    const QSize size = page.pixels();
    if (size.isEmpty())
        throw InputError(translate("Export", "an image must be at least 1 pixel a side"));
    if (isPastImageLimit(size))
        throw LimitError(phrase(
            translate("Export", "an image can be at most %1 pixels a side, and this one is %2x%3"),
            grouped(limits::imageSide), size.width(), size.height()));
    if (const double em = page.style().em;
        page.typePoints && (size.width() < em * 12 || size.height() < em * 6))
        throw InputError(phrase(
            translate("Export", "type of %1 points leaves no room for a figure of this size"),
            QString::number(*page.typePoints)));
}

void drawPage(QPainter& painter, const Figure& figure, const FittedPage& page) {
    const Style style = page.style();
    const PageLayout layout = layOutPage(figure, page);
    painter.save();
    if (!page.asked.isTransparent)
        painter.fillRect(QRect(QPoint(), page.pixels()), style.theme.background);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
    for (const TextBlock& block : layout.blocks)
        drawWrappedText(painter, block.rect, block.text, block.font, block.colour);

    figure.draw(painter, layout.figure, style);
    painter.restore();
}

QRectF figureArea(const Figure& figure, const FittedPage& page) {
    return layOutPage(figure, page).figure;
}

std::optional<QSize> sizeNeeded(const Figure& figure, const FittedPage& page) {
    FittedPage larger = page;
    larger.asked.paper = Paper::Custom;
    larger.trimmedBy = 0;
    if (page.asked.isForSetting())
        larger.asked.printedSize = {page.pixels(), LengthUnit::Pixels};
    else
        larger.asked.printedSize.reset();
    larger.asked.customSize = page.pixels();
    // Type and margins grow with the page, so each guess is checked.
    for (int guesses = 0; !isPastImageLimit(larger.asked.customSize); ++guesses) {
        page.asked.monitor.throwIfCancelled();
        const double factor =
            figure.enlargementNeeded(figureArea(figure, larger).size(), larger.style());
        // A size that is offered has room for the words too, unless they only grow with it.
        if (factor <= 1 && (guesses == 0 || guesses > 50 || !crowdsOutMap(figure, larger)))
            break;
        larger.leftOut.clear();
        larger.leastPlot = 0;
        const QSizeF size = QSizeF(larger.asked.customSize) * std::clamp(factor, 1.02, 2.0);
        larger.asked.customSize = {static_cast<int>(std::ceil(size.width())),
                                   static_cast<int>(std::ceil(size.height()))};
        if (larger.asked.printedSize)
            larger.asked.printedSize->size = larger.asked.customSize;
    }
    return larger.asked.customSize == page.pixels() ? std::nullopt
                                                    : std::optional(larger.asked.customSize);
}

std::optional<QString> sizeWarning(const Figure& figure, const FittedPage& page) {
    const auto needed = sizeNeeded(figure, page);
    if (!needed)
        return std::nullopt;
    if (page.asked.isForSetting() && !isPastImageLimit(*needed))
        return phrase(
            translate("Export",
                      "this size is too small to show every detail; one %1% larger would do"),
            (needed->width() * 100 - 1) / page.pixels().width() - 99);
    const QSize size = page.pixels();
    if (isPastImageLimit(*needed))
        return phrase(
            translate("Export",
                      "%1x%2 is too small to show every detail, and so is every size of that shape "
                      "up to the limit of %3 pixels a side; draw a smaller part"),
            size.width(), size.height(), grouped(limits::imageSide));
    return phrase(translate("Export", "%1x%2 is too small to show every detail; %3x%4 would do"),
                  size.width(), size.height(), needed->width(), needed->height());
}

QStringList warningsAbout(const Figure& figure, const FittedPage& page, FileFormat format,
                          const OptionNames& names) {
    QStringList warnings = figure.warnings(figureArea(figure, page), page.style());
    if (!page.leftOut.empty())
        warnings.push_back(phrase(translate("Export",
                                            "to keep half of the height for the map, the figure "
                                            "leaves out %1; raise %2 or lower %3",
                                            "%2 and %3 name options"),
                                  namesOfParts(page.leftOut), names.size, names.typeSize));
    if (page.asked.isForPrint() || (format == FileFormat::Pdf && page.asked.paper == Paper::Custom))
        if (const auto warning = typeWarning(figure, page, names))
            warnings.push_back(*warning);
    if (const auto warning = sizeWarning(figure, page))
        warnings.push_back(*warning);
    if (const auto warning = mathsWarning(page.asked.wordsFor(figure)))
        warnings.push_back(*warning);
    if (!canDraw(setMaths(page.asked.wordsFor(figure)), page.style().font()))
        warnings.push_back(translate(
            "Export",
            "no installed font has every character of the figure's words, so some are boxes"));
    return warnings;
}

QString altText(const Figure& figure, const Page& page) {
    return plainOfSetText(
        paragraph({figure.subtitle(), figure.description(page.style()), setMaths(page.caption)}));
}

} // namespace caniwin
