#include "ui/publish/worksheet/exercise_painter.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {
namespace {

constexpr double numberIndent = 22;
constexpr double headingHeight = 17;
constexpr double titleWidth = 105;
constexpr double pictureGap = 7;
constexpr double tileSide = 22;
constexpr double tilePitch = 26;
constexpr int tilesInRow = 10;
constexpr double answerWidth = 180;

/// The pool, with what is taken crossed out.
void drawTiles(QPainter& painter, const QRectF& area, const Exercise& exercise,
               const Style& style) {
    const Position position = exercise.position();
    const std::vector<int>& numbers = exercise.rules.pool().numbers();
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto [row, column] = std::div(static_cast<int>(index), tilesInRow);
        const QRectF tile(area.topLeft() + QPointF(column, row) * tilePitch,
                          QSizeF(tileSide, tileSide));
        const bool isTaken = !exercise.rules.hasCopyLeft(position, index);
        const QColor ink = isTaken ? QColor(0x8C8C8C) : style.theme.text;
        painter.setPen(QPen(ink, isTaken ? 0.4 : 0.8));
        painter.drawRoundedRect(tile, 4, 4);
        if (isTaken)
            painter.drawLine(tile.bottomLeft() + QPointF(3, -3), tile.topRight() + QPointF(-3, 3));
        drawFittedText(painter, tile, QString::number(numbers[index]),
                       style.font(1.1, isTaken ? QFont::Normal : QFont::DemiBold), ink);
    }
}

void drawAnswerLine(QPainter& painter, const QRectF& area, const QString& label,
                    const Style& style) {
    const QRectF line(area.right() - answerWidth, area.top(), answerWidth, tileSide);
    drawFittedText(painter, line.translated(0, 6), label, style.font(0.9), style.theme.text,
                   Qt::AlignLeft);
    painter.setPen(QPen(style.theme.text, 0.5));
    painter.drawLine(line.bottomLeft() + QPointF(textWidth(label, style.font(0.9)) + 6, 0),
                     line.bottomRight());
}

bool hasTiles(const Exercise& exercise) {
    return isAskedOnBoard(exercise.kind) || exercise.surface() == Surface::Strip;
}

} // namespace

ExerciseBlock::ExerciseBlock(const Exercise& exercise, int number, SheetPart part, double width)
    : exercise_(&exercise), number_(number), part_(part), width_(width - numberIndent) {
    if (part == SheetPart::Key ? !exercise.tree : isAskedOnBoard(exercise.kind))
        return;
    const double room = exercise.choice ? width_ - answerWidth - pictureGap : width_;
    scale_ = part == SheetPart::Key ? 0.55 : 0.75;
    picture_.emplace(exercise, room / scale_);
    scale_ = std::min(scale_, room / picture_->size().width());
}

Style ExerciseBlock::style() {
    return {.theme = Theme::forPrint(Palette::BlackAndWhite), .em = 10};
}

QString ExerciseBlock::text() const {
    return part_ == SheetPart::Key ? exercise_->answer
                                   : exercise_->withOwnRules(exercise_->question);
}

QStringList ExerciseBlock::headingLines() const {
    return wrappedLines(exercise_->setting, style().font(1.1, QFont::DemiBold),
                        width_ - titleWidth);
}

double ExerciseBlock::textHeight() const {
    const QFont font = style().font();
    return lineHeight(font) * static_cast<double>(wrappedLines(text(), font, width_).size());
}

double ExerciseBlock::pictureHeight() const {
    const double picture = picture_ ? picture_->size().height() * scale_ : 0;
    if (part_ == SheetPart::Key)
        return picture;
    const int rowsOfTiles =
        hasTiles(*exercise_) ? (exercise_->rules.pool().size() + tilesInRow - 1) / tilesInRow : 1;
    // With room for working.
    return std::max(picture, rowsOfTiles * tilePitch + 30);
}

double ExerciseBlock::height() const {
    const double picture = pictureHeight();
    return headingHeight * static_cast<double>(headingLines().size()) + textHeight() +
           (picture > 0 ? pictureGap + picture : 0);
}

void ExerciseBlock::draw(QPainter& painter, const QPointF& topLeft) const {
    const Style style = ExerciseBlock::style();
    const QColor ink = style.theme.text;
    QRectF heading(topLeft.x() + numberIndent, topLeft.y(), width_, headingHeight);
    const QFont bold = style.font(1.1, QFont::DemiBold);
    drawFittedText(painter, heading.translated(-numberIndent, 0), concat(number_, "."), bold, ink,
                   Qt::AlignLeft);
    const QRectF firstLine = heading;
    for (const QString& line : headingLines()) {
        drawFittedText(painter, heading, line, bold, ink, Qt::AlignLeft);
        heading.translate(0, headingHeight);
    }
    drawFittedText(painter, firstLine, exerciseTitle(exercise_->kind), style.font(0.9), ink,
                   Qt::AlignRight);
    const QRectF words(heading.topLeft(), QSizeF(width_, textHeight()));
    drawWrappedText(painter, words, text(), style.font(), ink);

    const QRectF area(words.left(), words.bottom() + pictureGap, width_, pictureHeight());
    painter.setBrush(Qt::NoBrush);
    if (part_ == SheetPart::Questions && hasTiles(*exercise_))
        drawTiles(painter, area, *exercise_, style);
    if (part_ == SheetPart::Questions && exercise_->choice)
        drawAnswerLine(painter, area,
                       exercise_->surface() == Surface::Mask
                           ? exercise_->choice->name
                           : translate("Worksheet", "Answer", "a noun, before a line to write on"),
                       style);
    if (!picture_)
        return;
    const double spare = width_ - picture_->size().width() * scale_;
    painter.save();
    painter.translate(area.topLeft() + QPointF(exercise_->tree        ? spare / 2
                                               : hasTiles(*exercise_) ? spare
                                                                      : 0,
                                               0));
    painter.scale(scale_, scale_);
    picture_->draw(painter, part_ == SheetPart::Key ? Response::right(*exercise_) : Response(),
                   style);
    painter.restore();
}

} // namespace caniwin
