#include "ui/figures/task/task_picture.h"

#include "ui/figures/drawing/shade.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/tree/tree_painter.h"

#include <QPainter>

namespace caniwin {

namespace {

/// Of the number at the top of a blank.
constexpr double headHeight = 17;
constexpr double entryHeight = 26;
constexpr double entryGap = 6;
constexpr double resultWidth = 46;

} // namespace

TaskPicture::TaskPicture(const Exercise& exercise, double width) : exercise_(&exercise) {
    if (exercise.tree) {
        layOutTree(width);
    } else if (exercise.surface() == Surface::Memo) {
        const auto count = static_cast<double>(exercise.memo.size());
        const double columns =
            std::clamp(std::floor(width / (memoEntry(0).width() + 2 * entryGap)), 1.0, 4.0);
        memoRows_ = static_cast<std::size_t>(std::max(1.0, std::ceil(count / columns)));
        QRectF all = memoEntry(0);
        for (std::size_t index = 1; index < exercise.memo.size(); ++index)
            all |= memoEntry(index);
        size_ = all.size();
    } else if (exercise.surface() == Surface::Strip) {
        layOutRow({46, 50}, width);
    } else {
        layOutRow(exercise.maskWay == MaskWay::Write ? QSizeF(28, 36) : QSizeF(38, 40), width);
    }
}

std::pair<TaskPicture, QTransform> TaskPicture::fitted(const Exercise& exercise, const QRectF& room,
                                                       const Style& style) {
    const double largest = (style.isOnSlide() ? 2.75 : 2.2) * style.em / em;
    const auto scaleOf = [&](const TaskPicture& picture) {
        return std::min({largest, room.width() / picture.size().width(),
                         room.height() / picture.size().height()});
    };
    // A low room makes it smaller, which leaves it more width to spread over.
    const TaskPicture picture(exercise, room.width() / scaleOf({exercise, room.width() / largest}));
    const double scale = scaleOf(picture);
    const QPointF origin = room.center() - QRectF(QPointF(), picture.size() * scale).center();
    return {picture, {scale, 0, 0, scale, origin.x(), origin.y()}};
}

void TaskPicture::layOutTree(double width) {
    scene_ = TreeScene::forExercise(*exercise_->tree);
    scene_->fitInto({width, 1'000}, 1);
    scene_->setSpread({std::min(scene_->spread().columns, 2.0), 0});
    QRectF used(QPointF(), scene_->size());
    // Labels are offered a wide margin, and the picture keeps what they take of it.
    const double side = std::max(0.0, (width - used.width()) / 2);
    labels_ = {exercise_->labels, used.adjusted(-side, -5 * em, side, 8 * em), Style{.em = em},
               [this](const LabelRoom& room) {
                   return treeStage(exercise_->labels, *scene_, {}, room.area);
               }};
    for (const PlacedLabel& label : labels_.placed)
        used |= label.box | label.keyEntry;
    used |= labels_.overflow;
    size_ = used.size();
    sceneOrigin_ = -used.topLeft();
    for (NodeId id = 0; id < exercise_->tree->size(); ++id)
        blanks_.push_back(scene_->nodeRect(id).translated(sceneOrigin_));
}

void TaskPicture::layOutRow(QSizeF cell, double width) {
    constexpr double gap = 3;
    const auto count = static_cast<int>(exercise_->blanks.size());
    // A mask is read along one line.
    const bool mayWrap = exercise_->maskWay == MaskWay::Read;
    const int rows =
        mayWrap ? static_cast<int>(std::ceil((count * (cell.width() + gap) - gap) / width)) : 1;
    const int columns = (count + rows - 1) / rows;
    QRectF all;
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        all |= blanks_.emplace_back(
            QPointF(column * (cell.width() + gap), row * (cell.height() + gap)), cell);
    }
    size_ = all.size();
}

QString TaskPicture::headOf(std::size_t blank) const {
    if (scene_)
        return QString::number(scene_->tree()[blank].position.runningTotal());
    if (exercise_->surface() == Surface::Strip)
        return QString::number(exercise_->rules.total() + static_cast<int>(blank));
    return exercise_->maskWay == MaskWay::Read
               ? QString::number(exercise_->rules.pool().numbers()[blank])
               : QString();
}

QRectF TaskPicture::markIn(std::size_t blank) const {
    return blanks_[blank].adjusted(0, headOf(blank).isEmpty() ? 0 : headHeight, 0, 0);
}

QRectF TaskPicture::memoEntry(std::size_t index) const {
    const QSizeF size(8.6 * exercise_->rules.pool().size() + 14 + resultWidth, entryHeight);
    const std::size_t column = index / memoRows_;
    return {QPointF(static_cast<double>(column) * (size.width() + 2 * entryGap),
                    static_cast<double>(index % memoRows_) * (entryHeight + entryGap)),
            size};
}

void TaskPicture::drawMemo(QPainter& painter, bool isAnswered, const Style& style) const {
    if (exercise_->surface() == Surface::Memo && exercise_->memo.empty())
        drawFittedText(painter, memoEntry(0), translate("Algorithms", "The memo is empty"),
                       style.font(0.55), style.theme.mutedText);
    for (std::size_t index = 0; index < exercise_->memo.size(); ++index) {
        const auto [used, wins] = exercise_->memo[index];
        const QRectF entry = memoEntry(index);
        const bool isHit = isAnswered && exercise_->memoHit == index;
        drawBox(painter, entry, 3,
                isHit ? QPen(style.theme.accent, 2) : QPen(style.theme.mutedText, 0.8),
                blend(style.theme.background, style.theme.accent, isHit ? 0.15F : 0));
        const double divide = entry.right() - resultWidth;
        painter.drawLine(QLineF(divide, entry.top(), divide, entry.bottom()));
        drawFittedText(painter, entry.adjusted(0, 0, -resultWidth, 0),
                       binary(used, exercise_->rules.pool().size()), style.fixedFont(1.08),
                       style.theme.text);
        drawFittedText(painter, {QPointF(divide, entry.top()), entry.bottomRight()},
                       wins ? "true" : "false", style.font(), style.theme.text);
    }
}

void TaskPicture::drawBlank(QPainter& painter, std::size_t blank, std::optional<std::size_t> mark,
                            const Style& style) const {
    const Theme& theme = style.theme;
    const Blank& asked = exercise_->blanks[blank];
    const Option* option = mark ? &asked.options.at(*mark) : nullptr;
    const QRectF rect = blanks_[blank];
    const bool isColoured = option && option->player && !theme.usesPatterns();
    const Shade shade = isColoured ? shadeOf(option->player) : Shade::Hidden;
    const QPainterPath shape = nodeShape(rect, scene_ ? Shade::Hidden : Shade::First);
    const QColor ink = isColoured ? textOn(shade, theme) : theme.text;
    if (isColoured) {
        fillShape(painter, shape, shade, style);
    } else {
        const bool isOn = asked.isSwitch && mark > 0U && !theme.usesPatterns();
        painter.fillPath(shape,
                         isOn ? blend(theme.background, theme.accent, 0.3F) : theme.background);
        painter.strokePath(shape, QPen(theme.text, 0.9));
    }
    drawFittedText(painter, {rect.topLeft() + QPointF(0, 1), QSizeF(rect.width(), headHeight + 1)},
                   headOf(blank), style.font(1.15, QFont::DemiBold), ink);
    if (option)
        drawFittedText(
            painter, markIn(blank), option->label,
            style.font(option->label.size() > 3 || option->player ? 0.95 : 1.25, QFont::Bold), ink);
}

void TaskPicture::draw(QPainter& painter, const Response& response, Style style) const {
    style.em = em;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    if (scene_)
        drawTree(painter, *scene_, {.origin = sceneOrigin_, .detail = NodeDetail::Blank}, style);
    drawMemo(painter, exercise_->choice && response.choice == exercise_->choice->rightOption(),
             style);
    for (std::size_t blank = 0; blank < blanks_.size(); ++blank)
        drawBlank(painter, blank, response.marks.empty() ? std::nullopt : response.marks[blank],
                  style);
    painter.translate(sceneOrigin_);
    style.smallestType = 0;
    drawLabels(painter, labels_, style);
    painter.restore();
}

void drawTaskPicture(QPainter& painter, const Exercise& task, const QRectF& area,
                     const Style& style) {
    const auto [picture, transform] = TaskPicture::fitted(task, area, style);
    painter.save();
    painter.setTransform(transform, true);
    picture.draw(painter, style.answers.areHidden ? Response() : Response::right(task), style);
    painter.restore();
}

QString describeTask(const Exercise& task, const Answers& answers) {
    return paragraph({task.prompt, task.givenInWords(),
                      describeLabels(task.labels, GameFamily::of(task.rules)),
                      answers.areHidden ? "" : task.answer});
}

} // namespace caniwin
