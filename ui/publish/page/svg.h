#pragma once

#include <QSize>
#include <QXmlStreamWriter>

#include <functional>

class QPainter;

namespace caniwin {

struct SvgElement {
    QString name;
    QXmlStreamAttributes attributes;
    /// Of a text, a title or a description.
    QString text = {};
};

/// Draws with Qt's generator and copies the result in one pass, mending its text and dropping its
/// empty groups. `edit` may change each element, and returns false to leave out its tags.
void writeSvg(QXmlStreamWriter& out, QSize size, int dpi,
              const std::function<void(QPainter&)>& draw,
              const std::function<bool(SvgElement&)>& edit);

} // namespace caniwin
