#pragma once

#include "core/grade/class/feedback.h"
#include "core/grade/run/confinement.h"
#include "ui/widgets/controls.h"

class QProgressBar;

/// What Mark homework and Check my solution share.
namespace caniwin {

class Worker;

/// Confined where that holds. Elsewhere it asks each time, and is empty if the user declines.
std::optional<Rights> rightsToRunWith(QWidget* parent);

QLabel* makeParagraph(const char* name, const QString& text, TextRole role);
/// It follows the worker.
QProgressBar* makeProgressBar(const Worker& worker);

/// With what stands between backticks set as code.
QString sentencesHtml(const QString& text);
QString sectionsHtml(const std::vector<FeedbackSection>& sections);

} // namespace caniwin
