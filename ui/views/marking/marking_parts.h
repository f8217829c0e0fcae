#pragma once

#include "core/grade/class/feedback.h"
#include "core/grade/confine/confinement.h"
#include "ui/views/widgets/controls.h"

#include <functional>

class QProgressBar;

/// What Mark homework and Check my solution share.
namespace caniwin {

class Worker;

/// What they ask of the window, which shows nothing while they do not have the views.
struct MarkingHost {
    std::function<void(const GradeReport&)> showReport;
    /// With null, brings the user's slide back.
    std::function<void(QWidget*)> coverBoard;
    /// No marked solution is chosen.
    std::function<void()> clearReport = [] {};
    /// Gives the panel the window's whole height, beside the views of a solution. Without it,
    /// Mark homework stays in the board's place.
    std::function<void(QWidget*)> standBeside = {};
};

/// Confined where that holds. Elsewhere it asks each time, and is empty if the user declines.
std::optional<Rights> rightsToRunWith(QWidget* parent);

QLabel* makeParagraph(const char* name, const QString& text, TextRole role);
/// It follows the worker.
QProgressBar* makeProgressBar(const Worker& worker);

QString sectionHtml(const FeedbackSection& section);
/// What is wrong, with no cell's answer given away.
QString troublesHtml(const GradeReport& report);

} // namespace caniwin
