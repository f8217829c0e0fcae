#pragma once

#include "core/base/names.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

class QTableView;

/// Controls that look alike in every panel. `name` is the object name, and the label is also what a
/// screen reader says. A layout takes ownership.
namespace caniwin {

class Worker;

template <class Object>
Object* named(const QString& name, Object* object) {
    object->setObjectName(name);
    return object;
}

template <class Widget>
Widget* makeNamed(const char* name, const QString& label) {
    Widget* widget = named(name, new Widget);
    widget->setAccessibleName(label);
    return widget;
}

QToolButton* makeButton(const char* name, const QString& label, const QString& tip = {});
QToolButton* makeToggle(const char* name, const QString& label, const QString& tip = {});
QToolButton* makeIconButton(const char* name, Icon icon, const QString& label);
QComboBox* makeChoice(const char* name, const QString& label, const QStringList& items);

/// An item for each value of an enum, which chosen() and choose() go by.
template <class Enum>
QComboBox* makeChoice(const char* name, const QString& label,
                      const std::vector<std::pair<Enum, QString>>& items) {
    QComboBox* choice = makeChoice(name, label, {});
    for (const auto& [value, text] : items)
        choice->addItem(text, static_cast<int>(value));
    return choice;
}
template <class Enum>
Enum chosen(const QComboBox* choice) {
    return static_cast<Enum>(choice->currentData().toInt());
}
template <class Enum>
void choose(QComboBox* choice, Enum value) {
    choice->setCurrentIndex(choice->findData(static_cast<int>(value)));
}

/// Makes a plain list of a table, in which one whole row is chosen at a time.
void showAsRows(QTableView* table);

/// Signals a typed value only once it is finished.
QSpinBox* makeNumberField(const char* name, const QString& label, int least, int most);
/// Words around its value, which stands for %1 in the message.
void setWordsAround(QSpinBox* field, const QString& message);

enum class TextRole : std::uint8_t { Body, Muted, Heading, Problem };

/// The style sheet goes by these.
constexpr auto namesOf(TextRole /*tag*/) {
    return std::to_array<Named<TextRole>>({{TextRole::Body, "body"},
                                           {TextRole::Muted, "muted"},
                                           {TextRole::Heading, "heading"},
                                           {TextRole::Problem, "problem"}});
}

/// Always plain text.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
QLabel* makeWrappedLabel(const char* name, TextRole role = TextRole::Body);
void setRole(QWidget* label, TextRole role);

/// A line of plain text that ends in "…", with the rest in a tooltip, rather than widen its parent.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextRole role = TextRole::Muted) : ElidedLabel("", role) {}
    explicit ElidedLabel(const char* name, TextRole role = TextRole::Muted);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A slim row. A null entry is a stretch, and an ElidedLabel takes the room that is left.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
/// With no margins, and unless told otherwise with the style's spacing.
QVBoxLayout* makeColumn(QWidget* parent, int spacing = -1);
/// The same as one widget, to be shown and hidden as a whole.
QWidget* makeGroup(std::initializer_list<QWidget*> widgets);
/// A bar that follows the worker, beside the button. They show only while it is busy.
QWidget* makeProgressRow(const Worker& worker, QToolButton* stop);
/// The outer layout of a panel.
QVBoxLayout* makePanelLayout(QWidget* panel);

/// Keeps plain text plain in a tooltip or a message box, where Qt would guess that it is HTML.
QString asRichText(const QString& plain);

} // namespace caniwin
