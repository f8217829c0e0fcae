#pragma once

#include "core/task/worksheet.h"
#include "ui/publish/page/pages.h"
#include "ui/publish/worksheet/exercise_painter.h"

#include <QByteArray>

namespace caniwin {

/// A worksheet broken into pages: the questions of every version, then their keys. Each of those
/// starts a page.
class WorksheetPages {
public:
    /// Throws if no font is installed.
    WorksheetPages(Worksheet worksheet, SheetPaper paper,
                   const std::set<SheetPart>& parts = {SheetPart::Questions, SheetPart::Key});
    WorksheetPages(const WorksheetPages&) = delete;
    WorksheetPages& operator=(const WorksheetPages&) = delete;

    std::size_t count() const { return pages_.size(); }
    /// In points, which are also what draw() uses.
    QSizeF size() const { return pointsOf(paper_); }
    void draw(QPainter& painter, std::size_t index) const;

    /// Refers to this.
    Pages pages() const;
    QByteArray pdf(const Monitor& monitor = {}) const { return pages().pdf(monitor); }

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
    /// Of the teacher's title, which stands over the usual head.
    double ownTitleHeight() const;
    void addPages(SheetPart part, std::size_t version);
    QString titleOf(const SheetPage& page) const;
    void drawHeader(QPainter& painter, const SheetPage& page) const;

    Worksheet worksheet_;
    SheetPaper paper_;
    std::vector<SheetPage> pages_;
};

} // namespace caniwin
