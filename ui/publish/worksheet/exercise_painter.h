#pragma once

#include "ui/figures/task/task_picture.h"

#include <QStringList>

class QPainter;

namespace caniwin {

enum class SheetPart : std::uint8_t { Questions, Key };

/// One numbered exercise as it is printed, in points.
class ExerciseBlock {
public:
    /// The exercise must outlive it.
    ExerciseBlock(const Exercise& exercise, int number, SheetPart part, double width);

    /// Black on white, since worksheets are photocopied.
    static Style style();

    double height() const;
    void draw(QPainter& painter, const QPointF& topLeft) const;

private:
    QString text() const;
    QStringList headingLines() const;
    double textHeight() const;
    double pictureHeight() const;

    const Exercise* exercise_;
    int number_;
    SheetPart part_;
    double width_;
    std::optional<TaskPicture> picture_;
    double scale_ = 1;
};

} // namespace caniwin
