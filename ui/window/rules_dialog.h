#pragma once

#include "core/game/rules.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace caniwin {

/// Chooses a related game: other numbers, copies or goal.
class RulesDialog : public QDialog {
    Q_OBJECT
public:
    RulesDialog(const Rules& rules, QWidget* parent);

    /// Throws an InputError while the fields make no game; OK is disabled then.
    Rules rules() const;

private:
    void showRules(const Rules& rules);
    void check();

    QLineEdit* numbers_;
    QLineEdit* total_;
    QSpinBox* copies_;
    QComboBox* goal_;
    QLabel* summary_;
    QPushButton* ok_ = nullptr;
};

} // namespace caniwin
