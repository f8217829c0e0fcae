#pragma once

#include "core/task/round.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace caniwin {

/// Asks what a round of practice is to be.
class PracticeDialog : public QDialog {
    Q_OBJECT
public:
    /// It opens on `last`.
    PracticeDialog(const RoundSettings& last, QWidget* parent);

    /// Once it is accepted.
    const RoundSettings& settings() const { return settings_; }
    void accept() override;

private:
    RoundSettings settings_;
    std::map<ExerciseKind, QCheckBox*> kinds_;
    QComboBox* difficulty_;
    QLineEdit* seed_;
    QLabel* message_;
};

} // namespace caniwin
