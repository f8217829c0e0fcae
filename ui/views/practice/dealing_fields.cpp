#include "ui/views/practice/dealing_fields.h"

#include "core/base/random.h"
#include "core/io/text.h"

namespace caniwin {

QCheckBox* makeKindBox(const QString& prefix, ExerciseKind kind) {
    return named(concat(prefix, "-", nameOf(kind)), new QCheckBox(exerciseTitle(kind)));
}

QComboBox* makeDifficultyChoice(const char* name, Difficulty difficulty) {
    std::vector<std::pair<Difficulty, QString>> items;
    for (const auto& each : namesOf(Difficulty{}))
        items.emplace_back(each.value, difficultyTitle(each.value));
    QComboBox* choice = makeChoice(name, translate("Task", "Difficulty"), items);
    choose(choice, difficulty);
    return choice;
}

QLineEdit* makeSeedField(const char* name) {
    auto* field = makeNamed<QLineEdit>(name, translate("Task", "Seed"));
    field->setText(shortSeed());
    field->setToolTip(
        translate("Task", "The same seed and choices give the same exercises on any machine"));
    return field;
}

QString shortSeed() {
    return QString::number(Random::freshSeed() % 100'000);
}

} // namespace caniwin
