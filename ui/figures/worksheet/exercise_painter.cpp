#include "ui/figures/worksheet/exercise_painter.h"

#include "ui/figures/drawing/text.h"
#include "ui/figures/tree/tree_painter.h"

#include <QPainter>

namespace caniwin {
namespace {

constexpr double numberIndent = 22;
constexpr double headingHeight = 17;
constexpr double pictureGap = 7;
constexpr double tileSide = 22;

/// The pool, with what is taken crossed out.
void drawTiles(QPainter& painter, const QPointF& topLeft, const Exercise& exercise,
               const Style& style) {
    QRectF tile(topLeft, QSizeF(tileSide, tileSide));
    for (const int number : exercise.rules.pool().numbers()) {
        const bool isTaken = std::ranges::count(exercise.picks, number) > 0;
        const QColor ink = isTaken ? QColor(0x8C8C8C) : style.theme.text;
        painter.setPen(QPen(ink, isTaken ? 0.4 : 0.8));
        painter.drawRoundedRect(tile, 4, 4);
        if (isTaken)
            painter.drawLine(tile.bottomLeft() + QPointF(3, -3), tile.topRight() + QPointF(-3, 3));
        drawFittedText(painter, tile, QString::number(number),
                       style.font(1.1, isTaken ? QFont::Normal : QFont::DemiBold), ink);
        tile.translate(tileSide + 4, 0);
    }
}

void drawAnswerLine(QPainter& painter, const QRectF& area, const Style& style) {
    const QRectF line(area.right() - 170, area.top(), 170, tileSide);
    drawFittedText(painter, line.translated(0, 6), "Answer", style.font(0.9), style.theme.text,
                   Qt::AlignLeft);
    painter.setPen(QPen(style.theme.text, 0.5));
    painter.drawLine(line.bottomLeft() + QPointF(38, 0), line.bottomRight());
}

void drawStrip(QPainter& painter, const QRectF& area, const Exercise& exercise,
               const Style& style) {
    constexpr double side = 30;
    constexpr double header = 14;
    QRectF cell(area.right() - side * static_cast<double>(exercise.winners.size()),
                area.top() + header, side, side);
    const QRectF label(cell.left() - 58, area.top(), 50, header);
    drawFittedText(painter, label, "Total", style.font(0.9), style.theme.text, Qt::AlignRight);
    drawFittedText(painter, label.translated(0, (header + side) / 2), "Winner", style.font(0.9),
                   style.theme.text, Qt::AlignRight);
    for (int index = 0; index < std::ssize(exercise.winners); ++index) {
        painter.setPen(QPen(style.theme.text, 0.8));
        painter.drawRect(cell);
        drawFittedText(painter, {cell.left(), area.top(), side, header},
                       QString::number(exercise.rules.total() + index),
                       style.font(1, QFont::DemiBold), style.theme.text);
        cell.translate(side, 0);
    }
}

std::pair<TreeScene, double> exerciseScene(const Exercise& exercise, SheetPart part, double width) {
    TreeScene scene = TreeScene::forExercise(exercise.tree);
    const double scale = scene.fitInto({width, 1'000}, part == SheetPart::Key ? 0.55 : 0.75);
    scene.setSpread({std::min(scene.spread().columns, 2.0), 0});
    return {std::move(scene), scale};
}

void drawBlankTree(QPainter& painter, const QRectF& area, const Exercise& exercise, SheetPart part,
                   const Style& style) {
    const auto [scene, scale] = exerciseScene(exercise, part, area.width());
    TreeLook look = centredIn(area, scene, scale);
    look.detail = NodeDetail::Blank;
    drawTree(painter, scene, look, style);
    if (part == SheetPart::Key)
        for (NodeId id = 0; id < scene.tree().size(); ++id)
            drawFittedText(
                painter, look.transform().mapRect(scene.nodeRect(id).adjusted(0, 16, 0, 0)),
                qs(letterFor(exercise.winners[id])), style.font(1, QFont::Bold), style.theme.text);
}

} // namespace

ExerciseBlock::ExerciseBlock(const Exercise& exercise, int number, SheetPart part, double width)
    : exercise_(&exercise), number_(number), part_(part), width_(width - numberIndent) {}

Style ExerciseBlock::style() {
    return {.theme = Theme::forPrint(Palette::BlackAndWhite), .em = 10};
}

QString ExerciseBlock::text() const {
    return qs(part_ == SheetPart::Key ? exercise_->answer : exercise_->question);
}

double ExerciseBlock::textHeight() const {
    const QFont font = style().font();
    return lineHeight(font) * static_cast<double>(wrappedLines(text(), font, width_).size());
}

double ExerciseBlock::pictureHeight() const {
    if (exercise_->tree) {
        const auto [scene, scale] = exerciseScene(*exercise_, part_, width_);
        return scene.size().height() * scale;
    }
    // Tiles and blanks, then room for working.
    return part_ == SheetPart::Questions ? 56 : 0;
}

double ExerciseBlock::height() const {
    const double picture = pictureHeight();
    return headingHeight + textHeight() + (picture > 0 ? pictureGap + picture : 0);
}

void ExerciseBlock::draw(QPainter& painter, const QPointF& topLeft) const {
    const Style style = ExerciseBlock::style();
    const QColor ink = style.theme.text;
    const QRectF heading(topLeft.x() + numberIndent, topLeft.y(), width_, headingHeight);
    const QFont bold = style.font(1.1, QFont::DemiBold);
    drawFittedText(painter, heading.translated(-numberIndent, 0), qs(concat(number_, ".")), bold,
                   ink, Qt::AlignLeft);
    drawFittedText(painter, heading, qs(exercise_->setting), bold, ink, Qt::AlignLeft);
    drawFittedText(painter, heading, qs(exerciseTitle(exercise_->kind)), style.font(0.9), ink,
                   Qt::AlignRight);
    const QRectF words(heading.bottomLeft(), QSizeF(width_, textHeight()));
    drawWrappedText(painter, words, text(), style.font(), ink);

    const QRectF picture(words.left(), words.bottom() + pictureGap, width_, pictureHeight());
    painter.setBrush(Qt::NoBrush);
    if (exercise_->tree) {
        drawBlankTree(painter, picture, *exercise_, part_, style);
        return;
    }
    if (part_ == SheetPart::Key)
        return;
    if (exercise_->kind == ExerciseKind::MapStrip) {
        drawTiles(painter, picture.topLeft() + QPointF(0, 18), *exercise_, style);
        drawStrip(painter, picture, *exercise_, style);
    } else {
        drawTiles(painter, picture.topLeft(), *exercise_, style);
        drawAnswerLine(painter, picture, style);
    }
}

} // namespace caniwin
