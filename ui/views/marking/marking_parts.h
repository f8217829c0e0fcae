#pragma once

#include "core/grade/class/feedback.h"
#include "ui/widgets/controls.h"

/// What Mark homework and Check my solution share.
namespace caniwin {

QLabel* makeParagraph(const char* name, const QString& text, TextRole role);

/// With what stands between backticks set as code.
QString sentencesHtml(const QString& text);
QString sectionsHtml(const std::vector<FeedbackSection>& sections);

} // namespace caniwin
