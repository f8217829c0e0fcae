#pragma once

#include "core/grade/class/feedback.h"
#include "ui/widgets/controls.h"

/// What Mark homework and Check my solution share.
namespace caniwin {

class Worker;

QLabel* makeParagraph(const char* name, const QString& text, TextRole role);
/// A bar that follows the worker, beside the button. They show only while it is busy.
QWidget* makeProgressRow(const Worker& worker, QToolButton* stop);

/// With what stands between backticks set as code.
QString sentencesHtml(const QString& text);
QString sectionsHtml(const std::vector<FeedbackSection>& sections);

} // namespace caniwin
