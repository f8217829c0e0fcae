#include "ui/widgets/questions.h"

#include "core/io/text.h"

#include <QPushButton>

namespace caniwin {

QMessageBox::StandardButton
ask(QWidget* parent, const QString& text,
    const std::vector<std::pair<QMessageBox::StandardButton, QString>>& answers) {
    QMessageBox box(QMessageBox::NoIcon, translate("Game", "Can I Win"), text,
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [answer, label] : answers)
        if (QPushButton* button = box.addButton(answer); !label.isEmpty())
            button->setText(label);
    box.setDefaultButton(answers.front().first);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

std::optional<QString> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return QObject::tr("the system ran out of memory");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

bool attempt(QWidget* parent, const std::function<void()>& work) {
    const std::optional<QString> failure = failureOf(work);
    if (failure)
        ask(parent, sentence(*failure));
    return !failure;
}

} // namespace caniwin
