#pragma once

#include "core/task/checking.h"
#include "ui/figures/labels/label_layout.h"
#include "ui/figures/tree/tree_scene.h"

#include <QTransform>

class QPainter;

namespace caniwin {

/// What a task is answered on, unless that is the board: its tree, its strip of the map, its mask
/// or its memo. It is the same on screen, on paper and on the web, in units that are pixels when an
/// em is `em`.
class TaskPicture {
public:
    static constexpr double em = TreeScene::em;

    /// It keeps within `width` where it can. The exercise must outlive it.
    TaskPicture(const Exercise& exercise, double width);

    /// As large as the room and the style's type allow, with what puts it in the middle.
    static std::pair<TaskPicture, QTransform> fitted(const Exercise& exercise, const QRectF& room,
                                                     const Style& style);

    QSizeF size() const { return size_; }
    /// One for each blank of the exercise.
    const std::vector<QRectF>& blanks() const { return blanks_; }
    /// The part of a blank that takes its mark.
    QRectF markIn(std::size_t blank) const;

    QRectF memoEntry(std::size_t index) const;

    /// From the origin. With no marks in the response, the blanks are empty.
    void draw(QPainter& painter, const Response& response, Style style) const;

private:
    void layOutTree(double width);
    void layOutRow(QSizeF cell, double width);

    void drawMemo(QPainter& painter, bool isAnswered, const Style& style) const;
    void drawBlank(QPainter& painter, std::size_t blank, std::optional<std::size_t> mark,
                   const Style& style) const;
    QString headOf(std::size_t blank) const;

    const Exercise* exercise_;
    std::optional<TreeScene> scene_;
    /// In the scene's coordinates.
    LabelLayout labels_;
    QPointF sceneOrigin_;
    std::vector<QRectF> blanks_;
    std::size_t memoRows_ = 1;
    QSizeF size_;
};

/// Fitted to the area, and filled in unless the style hides the answers.
void drawTaskPicture(QPainter& painter, const Exercise& task, const QRectF& area,
                     const Style& style);

/// For a reader who cannot see it.
QString describeTask(const Exercise& task, const Answers& answers);

} // namespace caniwin
