#include "ui/views/marking/marking_parts.h"

#include "core/grade/report_text.h"

namespace caniwin {

QLabel* makeParagraph(const char* name, const QString& text, TextRole role) {
    QLabel* label = makeWrappedLabel(name, role);
    label->setText(text);
    // A long path must not widen the panel.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    return label;
}

QString sentencesHtml(const QString& text) {
    const QString escaped = text.toHtmlEscaped().replace('\n', "<br>");
    return "<span>" + withCodeBetween(escaped, "<code>", "</code>") + "</span>";
}

QString sectionsHtml(const std::vector<FeedbackSection>& sections) {
    QString html;
    for (const auto& [heading, text, output] : sections) {
        QStringList lines;
        if (!heading.isEmpty())
            lines << "<b>" + heading.toHtmlEscaped() + "</b>";
        if (!text.isEmpty())
            lines << sentencesHtml(text);
        if (!output.isEmpty())
            lines << R"(<code style="white-space: pre-wrap">)" +
                         output.toHtmlEscaped().replace('\n', "<br>") + "</code>";
        html += "<p>" + lines.join("<br>") + "</p>";
    }
    return html;
}

} // namespace caniwin
