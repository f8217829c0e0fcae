#include "core/task/kind.h"

namespace caniwin {

static_assert(std::ranges::all_of(taskTable, [](const TaskInfo& info) {
    return &infoOf(info.kind) == &info;
}));

QString exerciseTitle(ExerciseKind kind) {
    return translate("Task", infoOf(kind).title);
}

QString difficultyTitle(Difficulty difficulty) {
    constexpr std::array titles{translatable("Task", "Easy"), translatable("Task", "Medium"),
                                translatable("Task", "Hard")};
    return translate("Task", titles.at(static_cast<std::size_t>(difficulty)));
}

} // namespace caniwin
