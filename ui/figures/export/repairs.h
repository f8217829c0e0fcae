#pragma once

#include <QByteArray>
#include <QString>

/// What Qt's vector writers get wrong about text.
namespace caniwin {

/// Qt names one font, which a reader may not have, and escapes the title and description only in
/// some versions.
QByteArray repairedSvg(const QByteArray& written, const QString& title, const QString& description);

/// Qt names each glyph by the first character that has it, so text copied from the PDF would get
/// Latin iota for Greek, radicals for ideographs, and Arabic letters in their joined forms. This
/// names them as they were `typed`.
QByteArray repairedPdf(QByteArray pdf, const QString& typed);

} // namespace caniwin
