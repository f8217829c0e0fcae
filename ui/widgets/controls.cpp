#include "ui/widgets/controls.h"

#include "core/io/text.h"
#include "core/jobs/worker.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QProgressBar>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QToolTip>

namespace caniwin {
namespace {

/// It takes the full-width digits of a Chinese keyboard too.
class NumberField : public QSpinBox {
protected:
    QValidator::State validate(QString& typed, int& cursor) const override {
        for (QChar& letter : typed)
            if (letter.isDigit())
                letter = QChar(u'0' + letter.digitValue());
        return QSpinBox::validate(typed, cursor);
    }
};

} // namespace

QToolButton* makeButton(const char* name, const QString& label, const QString& tip) {
    auto* button = makeNamed<QToolButton>(name, label);
    button->setText(label);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeToggle(const char* name, const QString& label, const QString& tip) {
    QToolButton* button = makeButton(name, label, tip);
    button->setCheckable(true);
    return button;
}

QToolButton* makeIconButton(const char* name, Icon icon, const QString& label) {
    QToolButton* button = makeButton(name, label, label);
    button->setIcon(iconOf(icon));
    button->setAutoRaise(true);
    return button;
}

QComboBox* makeChoice(const char* name, const QString& label, const QStringList& items) {
    auto* choice = makeNamed<QComboBox>(name, label);
    choice->addItems(items);
    choice->setToolTip(label);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // On a small screen, a shortened choice is better than a window that does not fit.
    choice->setMinimumWidth(64);
    // The default delegate ignores the style sheet.
    choice->setItemDelegate(new QStyledItemDelegate(choice));
    // A choice made with the mouse leaves the keys to the view that it is about.
    choice->setFocusPolicy(Qt::TabFocus);
    QObject::connect(choice, &QComboBox::activated, choice, [choice] {
        QWidget* owner = choice->parentWidget();
        while (owner != nullptr && owner->focusProxy() == nullptr)
            owner = owner->parentWidget();
        if (owner != nullptr && choice->window()->focusWidget() != choice)
            owner->setFocus(Qt::MouseFocusReason);
    });
    return choice;
}

void showAsRows(QTableView* table) {
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->horizontalHeader()->setStretchLastSection(true);
}

QSpinBox* makeNumberField(const char* name, const QString& label, int least, int most) {
    auto* field = makeNamed<NumberField>(name, label);
    field->setRange(least, most);
    field->setKeyboardTracking(false);
    return field;
}

void setWordsAround(QSpinBox* field, const QString& message) {
    field->setPrefix(message.section("%1", 0, 0));
    field->setSuffix(message.section("%1", 1));
}

void setRole(QWidget* label, TextRole role) {
    const QString name = nameOf(role);
    if (label->property("role") == name)
        return;
    label->setProperty("role", name);
    label->style()->unpolish(label);
    label->style()->polish(label);
}

QLabel* makeLabel(const QString& text, TextRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeWrappedLabel(const char* name, TextRole role) {
    QLabel* label = named(name, makeLabel({}, role));
    label->setWordWrap(true);
    return label;
}

ElidedLabel::ElidedLabel(const char* name, TextRole role) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), asRichText(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            row->addStretch();
        else
            row->addWidget(widget, dynamic_cast<ElidedLabel*>(widget) != nullptr ? 1 : 0);
    }
    return row;
}

QVBoxLayout* makeColumn(QWidget* parent, int spacing) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QWidget* makeGroup(std::initializer_list<QWidget*> widgets) {
    auto* group = new QWidget;
    group->setLayout(makeRow(widgets));
    group->layout()->setSpacing(4);
    return group;
}

QWidget* makeProgressRow(const Worker& worker, QToolButton* stop) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(translate("Class", "Progress"));
    QWidget* row = makeGroup({bar, stop});
    row->hide();
    auto* ticker = new QTimer(bar);
    QObject::connect(ticker, &QTimer::timeout, &worker, [row, bar, &worker] {
        bar->setValue(qRound(worker.progress() * bar->maximum()));
        row->show();
    });
    // Work that is over before the first tick needs no flicker of progress.
    QObject::connect(&worker, &Worker::busyChanged, bar, [row, ticker, &worker] {
        row->hide();
        worker.isBusy() ? ticker->start(100) : ticker->stop();
    });
    return row;
}

QVBoxLayout* makePanelLayout(QWidget* panel) {
    QVBoxLayout* layout = makeColumn(panel, 6);
    layout->setContentsMargins(10, 8, 10, 8);
    return layout;
}

QString asRichText(const QString& plain) {
    return "<qt>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace caniwin
