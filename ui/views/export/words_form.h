#pragma once

#include "core/lesson/figure_words.h"
#include "ui/figures/figure.h"

#include <QObject>

class QFormLayout;
class QLineEdit;

namespace caniwin {

/// The rows of a form that edit a figure's words.
class WordsForm : public QObject {
    Q_OBJECT
public:
    WordsForm(FigureWords words, QFormLayout& form, QObject* parent);

    const FigureWords& words() const { return words_; }
    /// Shows the rows that the figure has a use for, and its own title unless another was typed.
    void offerFor(const Figure& figure);
    void setEnabled(bool isEnabled);

signals:
    void changed();

private:
    QLineEdit* makeField(const char* name, const QString& label, const QString& usual,
                         QString& text);

    FigureWords words_;
    QString ownTitle_;
    QFormLayout& form_;
    std::vector<QLineEdit*> fields_;
    QLineEdit* title_;
    QLayout* axes_ = nullptr;
    QLineEdit* matches_ = nullptr;
};

} // namespace caniwin
