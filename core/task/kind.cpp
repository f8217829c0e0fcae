#include "core/task/kind.h"

namespace caniwin {

static_assert(std::ranges::all_of(taskTable, [](const TaskInfo& info) {
    return &infoOf(info.kind) == &info;
}));

ExerciseKind parseTask(const QString& name, const QString& what) {
    QStringList names;
    for (const TaskInfo& info : taskTable) {
        if (info.name == name)
            return info.kind;
        names << info.name;
    }
    throw InputError(
        phrase(translate("Text", "%1 must be one of %2, not %3", "%1 names an option or a field"),
               what, names.join(", "), excerpt(name)));
}

QString exerciseTitle(ExerciseKind kind) {
    return translate("Task", infoOf(kind).title);
}

QString difficultyTitle(Difficulty difficulty) {
    constexpr std::array titles{translatable("Task", "Easy"), translatable("Task", "Medium"),
                                translatable("Task", "Hard")};
    return translate("Task", titles.at(static_cast<std::size_t>(difficulty)));
}

} // namespace caniwin
