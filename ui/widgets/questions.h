#pragma once

#include <QMessageBox>

#include <functional>
#include <optional>
#include <vector>

namespace caniwin {

/// Asks in plain text, and waits. The first answer is the default, and an empty label is the usual
/// one.
QMessageBox::StandardButton
ask(QWidget* parent, const QString& text,
    const std::vector<std::pair<QMessageBox::StandardButton, QString>>& answers = {
        {QMessageBox::Ok, {}}});

/// Runs `work`, and gives the message of whatever it throws, for the user; empty if it succeeds.
std::optional<QString> failureOf(const std::function<void()>& work);

/// Shows what `work` throws, and says whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& work);

} // namespace caniwin
