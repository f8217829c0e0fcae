#include "ui/publish/web/web_pictures.h"

#include "ui/figures/drawing/text.h"
#include "ui/figures/style.h"
#include "ui/publish/page/svg.h"

#include <QPainter>

namespace caniwin {

namespace {

/// What keeps a line to the room it was given, in whatever font the reader has.
std::optional<double> lengthOf(const SvgElement& line) {
    const QXmlStreamAttributes& given = line.attributes;
    const Style style{.em = given.value("font-size").toDouble()};
    const QFont font = style.font(
        1, static_cast<QFont::Weight>(std::clamp(given.value("font-weight").toInt(), 100, 900)));
    const bool isCentredLetter = line.text.size() == 1 && given.hasAttribute("text-anchor");
    // Fixed fonts are all much of a width, and a box's width is not that of the missing letter.
    if (line.text.isEmpty() || isCentredLetter ||
        given.value("font-family").endsWith(u"monospace") || !canDraw(line.text, font))
        return std::nullopt;
    return textWidth(line.text, font);
}

} // namespace

QString WebPictures::add(QSize size, const QString& description,
                         const std::function<void(QPainter&)>& draw) {
    constexpr int generatorsOwnDpi = 72;
    QString drawing;
    QXmlStreamWriter out(&drawing);
    writeSvg(
        out, size, generatorsOwnDpi,
        [&draw](QPainter& painter) {
            painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
            draw(painter);
        },
        [this](SvgElement& element) { return compact(element); });
    if (!pictures_.contains(drawing)) {
        definitions_ +=
            QString("<g id=\"p%1\">%2</g>\n").arg(QString::number(pictures_.size()), drawing);
        pictures_.insert(drawing, pictures_.size());
    }
    return QString(
               R"(<svg viewBox="0 0 %1 %2" role="img" aria-label="%3"><use href="#p%4"/></svg>)")
        .arg(QString::number(size.width()), QString::number(size.height()),
             description.toHtmlEscaped(), QString::number(pictures_[drawing]));
}

qsizetype WebPictures::classOf(const QString& style) {
    if (!classes_.contains(style)) {
        styles_ += QString(".s%1{%2}\n").arg(QString::number(classes_.size()), style);
        classes_.insert(style, classes_.size());
    }
    return classes_[style];
}

/// Qt gives each group and text some fifteen attributes, which is four fifths of what it writes.
/// Here they share classes.
bool WebPictures::compact(SvgElement& element) {
    if (element.name == u"path")
        element.attributes.removeAll(QXmlStreamAttribute("vector-effect", "none"));
    if (element.name != u"g" && element.name != u"text")
        return !QStringList{"svg", "title", "desc", "defs"}.contains(element.name);
    QXmlStreamAttributes kept;
    QString style;
    for (const QXmlStreamAttribute& attribute : element.attributes) {
        const QString name = attribute.qualifiedName().toString();
        if (!QStringList{"transform", "x", "y", "xml:space"}.contains(name))
            style += QString("%1:%2%3;")
                         .arg(name, attribute.value(), name == u"font-size" ? u"px" : u"");
        else if (attribute.value() != u"matrix(1,0,0,1,0,0)")
            kept.push_back(attribute);
    }
    if (const auto length = lengthOf(element)) {
        kept.append("textLength", QString::number(*length, 'f', 1));
        kept.append("lengthAdjust", "spacingAndGlyphs");
    }
    kept.prepend({"class", QString("s%1").arg(classOf(style))});
    element.attributes = kept;
    return true;
}

} // namespace caniwin
