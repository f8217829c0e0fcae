#include "ui/publish/worksheet/worksheet_pages.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {
namespace {

constexpr double titleHeight = 30;
constexpr double rulesHeight = 48;
constexpr double blockGap = 16;

QFont sheetTitleFont() {
    return ExerciseBlock::style().font(1.8, QFont::DemiBold);
}

/// In points. Its blocks refer to its worksheet, so it cannot be copied.
class WorksheetPages {
public:
    WorksheetPages(Worksheet worksheet, QSize size, const std::set<SheetPart>& parts)
        : worksheet_(std::move(worksheet)),
          body_(QRectF(QPointF(), size).adjusted(46, 40, -46, -52)) {
        for (const SheetPart part : parts)
            for (std::size_t version = 0; version < worksheet_.versions.size(); ++version)
                addPages(part, version);
    }
    Q_DISABLE_COPY(WorksheetPages)

    std::size_t count() const { return pages_.size(); }

    void draw(QPainter& painter, std::size_t index) const {
        const SheetPage& page = pages_[index];
        const Style style = ExerciseBlock::style();
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        drawHeader(painter, page);
        for (const auto& [block, top] : page.blocks)
            block.draw(painter, {body_.left(), top});

        const QRectF footer(body_.left(), body_.bottom() + 12, body_.width(), 12);
        // Only on the key: with the seed, a student could print the answers.
        if (page.part == SheetPart::Key && worksheet_.isFromSeed)
            drawFittedText(painter, footer.adjusted(0, 0, -40, 0),
                           "caniwin-cli worksheet " + optionsFor(worksheet_.settings),
                           style.font(0.8), style.theme.text, Qt::AlignLeft);
        drawFittedText(painter, footer, phrase(translate("Worksheet", "Page %1"), page.number),
                       style.font(0.8), style.theme.text, Qt::AlignRight);
        painter.restore();
    }

private:
    struct SheetPage {
        SheetPart part;
        std::size_t version;
        /// From 1 in each part of each version.
        int number;
        /// Each with its top.
        std::vector<std::pair<ExerciseBlock, double>> blocks = {};
    };

    /// Of the teacher's title, which stands over the usual head.
    double ownTitleHeight() const {
        if (worksheet_.title.isEmpty())
            return 0;
        const qsizetype lines =
            wrappedLines(worksheet_.title.left(400), sheetTitleFont(), body_.width()).size();
        return lineHeight(sheetTitleFont()) * static_cast<double>(std::min<qsizetype>(lines, 3));
    }

    void addPages(SheetPart part, std::size_t version) {
        const double firstTop = body_.top() + ownTitleHeight() + titleHeight + 12;
        pages_.push_back({part, version, 1});
        double top = firstTop + (part == SheetPart::Questions ? rulesHeight : 0);
        int number = 0;
        for (const Exercise& exercise : worksheet_.versions[version]) {
            const ExerciseBlock block(exercise, ++number, part, body_.width());
            const double height = block.height();
            if (top + height > body_.bottom()) {
                pages_.push_back({part, version, pages_.back().number + 1});
                top = firstTop;
            }
            pages_.back().blocks.emplace_back(block, top);
            top += height + blockGap;
        }
    }

    QString titleOf(const SheetPage& page) const {
        const bool hasVersions = worksheet_.settings.versions > 1;
        const QString letter(1, static_cast<char>('A' + page.version));
        QString part;
        if (page.part == SheetPart::Key)
            part = hasVersions ? phrase(translate("Worksheet", "Answer key, version %1"), letter)
                               : translate("Worksheet", "Answer key");
        else if (hasVersions)
            part = phrase(translate("Worksheet", "Version %1"), letter);
        return worksheet_.title.isEmpty() ? paragraph({translate("Worksheet", "Can I Win?"), part})
                                          : part;
    }

    void drawHeader(QPainter& painter, const SheetPage& page) const {
        const Style style = ExerciseBlock::style();
        const QColor ink = style.theme.text;
        const QRectF ownTitle(body_.topLeft(), QSizeF(body_.width(), ownTitleHeight()));
        if (!ownTitle.isEmpty())
            drawWrappedText(painter, ownTitle, worksheet_.title.left(400), sheetTitleFont(), ink);
        const QRectF title(ownTitle.bottomLeft(), QSizeF(body_.width(), titleHeight));
        drawFittedText(painter, title, titleOf(page),
                       ownTitle.isEmpty() ? sheetTitleFont() : style.font(1.2, QFont::DemiBold),
                       ink, Qt::AlignLeft);
        painter.setPen(QPen(ink, 1));
        painter.drawLine(title.bottomLeft(), title.bottomRight());
        if (page.part == SheetPart::Key)
            return;

        drawFittedText(painter, title.adjusted(title.width() - 210, 10, 0, 0),
                       translate("Worksheet", "Name"), style.font(0.9), ink, Qt::AlignLeft);
        if (page.number == 1)
            drawWrappedText(
                painter, {title.left(), title.bottom() + 7, title.width(), rulesHeight},
                translate(
                    "Worksheet",
                    "Two players take turns picking from the numbers 1 to max, or from the "
                    "numbers listed. Each number can be picked only once, and every pick adds "
                    "to one shared sum. Whoever brings the sum to the total or past it wins. "
                    "Assume that both players play as well as they can."),
                style.font(), ink);
    }

    Worksheet worksheet_;
    QRectF body_;
    std::vector<SheetPage> pages_;
};

} // namespace

Pages worksheetPages(Worksheet worksheet, SheetPaper paper, const std::set<SheetPart>& parts) {
    requireFonts();
    const QString title = worksheet.title.left(400);
    const auto sheets =
        std::make_shared<const WorksheetPages>(std::move(worksheet), pointsOf(paper), parts);
    return {title.isEmpty() ? translate("Worksheet", "Can I Win? A worksheet") : title,
            pointsOf(paper),
            72,
            sheets->count(),
            [sheets](QPainter& painter, std::size_t index) { sheets->draw(painter, index); },
            title};
}

} // namespace caniwin
