#include "ui/views/practice/dealing_fields.h"

#include "core/base/random.h"
#include "core/io/qt_text.h"

namespace caniwin {

QCheckBox* makeKindBox(std::string_view prefix, ExerciseKind kind) {
    auto* box = new QCheckBox(qs(exerciseTitle(kind)));
    box->setObjectName(qs(concat(prefix, "-", nameOf(kind))));
    return box;
}

QComboBox* makeDifficultyChoice(const char* name, Difficulty difficulty) {
    std::vector<std::pair<Difficulty, QString>> items;
    for (const auto& each : namesOf(Difficulty{}))
        items.emplace_back(each.value, qs(difficultyTitle(each.value)));
    QComboBox* choice = makeChoice(name, qs(translate("Task", "Difficulty")), items);
    choose(choice, difficulty);
    return choice;
}

QLineEdit* makeSeedField(const char* name) {
    auto* field = new QLineEdit(shortSeed());
    field->setObjectName(name);
    field->setAccessibleName(qs(translate("Task", "Seed")));
    field->setToolTip(
        qs(translate("Task", "The same seed and choices give the same exercises on any machine")));
    return field;
}

QString shortSeed() {
    return QString::number(Random::freshSeed() % 100'000);
}

} // namespace caniwin
