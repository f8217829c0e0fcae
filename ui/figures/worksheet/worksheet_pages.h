#pragma once

#include "core/worksheet/worksheet.h"
#include "ui/figures/worksheet/exercise_painter.h"

#include <QByteArray>

namespace caniwin {

enum class SheetPaper : std::uint8_t { A4, Letter };

constexpr auto namesOf(SheetPaper /*tag*/) {
    return std::to_array<Named<SheetPaper>>(
        {{SheetPaper::A4, "a4"}, {SheetPaper::Letter, "letter"}});
}

/// A worksheet broken into pages: the questions of every version, then their keys. Each of those
/// starts a page.
class WorksheetPages {
public:
    /// Throws if no font is installed.
    WorksheetPages(Worksheet worksheet, SheetPaper paper);
    WorksheetPages(const WorksheetPages&) = delete;
    WorksheetPages& operator=(const WorksheetPages&) = delete;

    std::size_t count() const { return pages_.size(); }
    /// In points, which are also what draw() uses.
    QSizeF size() const;
    void draw(QPainter& painter, std::size_t index) const;

    QByteArray pdf(const Monitor& monitor = {}) const;

private:
    struct SheetPage {
        SheetPart part;
        std::size_t version;
        /// From 1 in each part of each version.
        int number;
        /// Each with its top.
        std::vector<std::pair<ExerciseBlock, double>> blocks = {};
    };

    QRectF body() const;
    void addPages(SheetPart part, std::size_t version);
    QString titleOf(const SheetPage& page) const;
    void drawHeader(QPainter& painter, const SheetPage& page) const;

    Worksheet worksheet_;
    SheetPaper paper_;
    std::vector<SheetPage> pages_;
};

} // namespace caniwin
