#pragma once

#include "core/io/json.h"
#include "ui/figures/task/task_picture.h"

namespace caniwin {

/// A task with the judgement of every answer, as resources/web/task.js reads it. The picture is
/// null for a task on the board, and the solution is needed only for a game against the computer.
Json taskJson(const Exercise& task, const TaskPicture* picture, const Solution* solution);

} // namespace caniwin
