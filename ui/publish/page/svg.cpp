#include "ui/publish/page/svg.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/style.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace caniwin {

namespace {

/// XML has no way to write the rest.
QString writable(QString text) {
    return text.removeIf([](QChar letter) {
        return (letter < u' ' && letter != u'\t' && letter != u'\n' && letter != u'\r') ||
               letter.unicode() >= 0xFFFE;
    });
}

QString generated(QSize size, int dpi, const std::function<void(QPainter&)>& draw) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dpi);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    // Qt escapes these two only in some versions, so they are filled in afterwards.
    generator.setTitle("-");
    generator.setDescription("-");
    QPainter painter(&generator);
    draw(painter);
    painter.end();
    return writable(QString::fromUtf8(buffer.data()));
}

SvgElement readElement(QXmlStreamReader& in) {
    static const QString fixedFamily = Style().fixedFont().family();
    SvgElement element{in.qualifiedName().toString(), {}};
    for (const QXmlStreamAttribute& attribute : in.attributes()) {
        QString value = attribute.value().toString();
        // Qt names one font, which a reader may not have.
        if (attribute.qualifiedName() == u"font-family" && !value.isEmpty())
            value = '\'' + value + (value == fixedFamily ? "', monospace" : "', sans-serif");
        element.attributes.append(attribute.qualifiedName().toString(), value);
    }
    if (element.name == u"text" || element.name == u"title" || element.name == u"desc") {
        const SvgLine line = decodedFromSvg(in.readElementText());
        element.text = line.text;
        if (!line.anchor.isEmpty())
            element.attributes.append("text-anchor", line.anchor);
    }
    return element;
}

/// A formula is one text, with a span for each change of style.
void writeLine(QXmlStreamWriter& out, const QString& set, double size) {
    double drop = 0;
    for (const auto& [text, isItalic, level] : runsOf(set)) {
        // Firefox has no baseline-shift.
        const double next = size * (level == Level::Line     ? 0
                                    : level == Level::Raised ? -0.38
                                                             : 0.18);
        const double step = next - std::exchange(drop, next);
        if (!isItalic && level == Level::Line && step == 0) {
            out.writeCharacters(text);
            continue;
        }
        // This keeps the writer from starting a line, which would be a space.
        out.writeCharacters(QString());
        out.writeStartElement("tspan");
        if (isItalic)
            out.writeAttribute("font-style", "italic");
        if (level != Level::Line)
            out.writeAttribute("font-size", QString::number(size * 2 / 3));
        if (step != 0)
            out.writeAttribute("dy", QString::number(step));
        out.writeCharacters(text);
        out.writeEndElement();
        out.writeCharacters(QString());
    }
}

} // namespace

void writeSvg(QXmlStreamWriter& out, QSize size, int dpi,
              const std::function<void(QPainter&)>& draw,
              const std::function<bool(SvgElement&)>& edit) {
    QXmlStreamReader in(generated(size, dpi, draw));
    in.setNamespaceProcessing(false);
    // Qt opens a group at every change of pen or font, so a group waits for something to hold.
    std::vector<SvgElement> waiting;
    std::vector<bool> areTagsWritten;
    while (!in.atEnd()) {
        if (in.readNext() == QXmlStreamReader::StartElement)
            waiting.push_back(readElement(in));
        if (!waiting.empty() && waiting.back().name != u"g") {
            for (SvgElement& element : std::exchange(waiting, {})) {
                const double type = element.attributes.value("font-size").toDouble();
                if (!areTagsWritten.emplace_back(edit(element)))
                    continue;
                out.writeStartElement(element.name);
                out.writeAttributes(element.attributes);
                writeLine(out, writable(element.text), type);
            }
        }
        if (in.isEndElement() && !waiting.empty()) {
            waiting.pop_back();
        } else if (in.isEndElement()) {
            if (areTagsWritten.back())
                out.writeEndElement();
            areTagsWritten.pop_back();
        }
    }
    if (in.hasError())
        throw WriteError(phrase(translate("Export", "the picture could not be written as SVG: %1"),
                                in.errorString()));
}

} // namespace caniwin
