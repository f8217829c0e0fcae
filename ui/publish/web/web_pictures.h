#pragma once

#include <QHash>
#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace caniwin {

struct SvgElement;

/// The pictures of a web page, as SVG. Each is kept once, however many slides show it.
class WebPictures {
public:
    /// The markup that shows the drawing.
    QString add(QSize size, const QString& description, const std::function<void(QPainter&)>& draw);

    /// What that markup refers to: for a <defs>, and for the style sheet.
    const QString& definitions() const { return definitions_; }
    const QString& styles() const { return styles_; }

private:
    bool compact(SvgElement& element);
    qsizetype classOf(const QString& style);

    QHash<QString, qsizetype> pictures_;
    QHash<QString, qsizetype> classes_;
    QString definitions_;
    QString styles_;
};

} // namespace caniwin
