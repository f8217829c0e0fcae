#include "ui/views/map/range_fields.h"

#include "ui/widgets/controls.h"

namespace caniwin {

RangeFields::RangeFields(const QByteArray& name, Range allowed)
    : label_(makeLabel({}, TextRole::Muted)),
      from_(makeNumberField(QByteArray(name + "From"), {}, allowed.first, allowed.last)),
      to_(makeNumberField(QByteArray(name + "To"), {}, allowed.first, allowed.last)) {
    setObjectName(name);
    setLayout(makeRow(
        {label_, from_, makeLabel(tr("to", "between the ends of a range"), TextRole::Muted), to_}));
    layout()->setSpacing(4);
    connect(from_, &QSpinBox::valueChanged, this, [this](int first) {
        emit edited({first, std::max(first, to_->value())});
    });
    connect(to_, &QSpinBox::valueChanged, this, [this](int last) {
        emit edited({std::min(last, from_->value()), last});
    });
}

void RangeFields::setWords(const QString& label, const QString& lowest, const QString& highest) {
    label_->setText(label);
    from_->setAccessibleName(lowest);
    to_->setAccessibleName(highest);
}

void RangeFields::setRange(Range range) {
    for (const auto& [field, value] : {std::pair(from_, range.first), {to_, range.last}}) {
        const QSignalBlocker blocker(field);
        // Setting the same value would wipe what is being typed.
        if (field->value() != value)
            field->setValue(value);
        // As wide as the value needs, not as the limit does.
        const QString room =
            field->maximum() < 100 ? "00" : QString::number(value).leftJustified(3, '0');
        field->ensurePolished();
        field->setFixedWidth(field->fontMetrics().horizontalAdvance(room) + 32);
    }
}

} // namespace caniwin
