#pragma once

#include "core/task/kind.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>

namespace caniwin {

// What the dialogs for a worksheet and for practice share.

/// Its object name is the prefix, a dash and the kind's name.
QCheckBox* makeKindBox(const QString& prefix, ExerciseKind kind);
QComboBox* makeDifficultyChoice(const char* name, Difficulty difficulty);
/// It starts with a new seed.
QLineEdit* makeSeedField(const char* name);
/// Short enough to write on a whiteboard.
QString shortSeed();

} // namespace caniwin
