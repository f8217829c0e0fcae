#pragma once

#include "ui/figures/style.h"
#include "ui/publish/lesson/prose.h"

#include <QRectF>

class QPainter;

namespace caniwin {

/// Prose broken into lines, which any painter draws alike.
class Typeset {
public:
    struct Type {
        /// In pixels. It shrinks as far as `least` to fit, and the words then end in an ellipsis.
        double size = 0;
        double least = 0;
        QFont::Weight weight = QFont::Normal;
        bool isCentred = false;
        QString family = {};
    };

    Typeset() = default;
    /// From the top of the room down.
    Typeset(const Prose& prose, const QRectF& room, const Type& type);

    /// The part of the room that it takes.
    QRectF rect() const;
    /// The least width in which its lines would stay as they are.
    double widthUsed() const;
    double size() const { return size_; }
    bool isCut() const { return isCut_; }
    bool wrapsCode() const { return wrapsCode_; }
    void moveDown(double distance) { room_.translate(0, distance); }

    void draw(QPainter& painter, const Theme& theme, const QColor& ink) const;

    // For breaking it into pages. A line has the space above it.
    std::size_t lineCount() const { return lines_.size(); }
    double heightOf(std::size_t line) const {
        return lines_[line].bottom - (line > 0 ? lines_[line - 1].bottom : 0);
    }
    void drawLine(QPainter& painter, std::size_t index, double bottom, const Theme& theme,
                  const QColor& ink) const;

private:
    struct Piece {
        Prose::Span span;
        QFont font;
        /// From the side that the line starts on.
        double offset;
        double width;
    };
    struct Line {
        Prose::Kind kind;
        bool isRightToLeft;
        double indent;
        double top;
        double bottom;
        /// Where the middle of its letters is.
        double middle;
        std::vector<Piece> pieces = {};
        /// The width of the rule under a table's row.
        double rule = 0;
    };

    void set(const Prose& prose);
    /// It stops once the room is full.
    void addLines(Prose::Blocks group, double top);
    void addTable(Prose::Blocks cells, double top);
    std::vector<double> columnWidths(Prose::Blocks cells) const;
    /// Between two offsets, and no further down than is needed to see that the room is full.
    std::vector<Line> linesOf(const Prose::Block& block, double top, double start,
                              double end) const;
    void addPieces(Line& line, const std::vector<Prose::Span>& spans, double offset) const;
    QFont fontOf(const Prose::Span& span, Prose::Kind kind) const;
    void endInEllipsis();

    QRectF room_;
    Type type_;
    double size_ = 0;
    std::vector<Line> lines_;
    bool isCut_ = false;
    bool wrapsCode_ = false;
};

} // namespace caniwin
