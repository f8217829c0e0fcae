#pragma once

#include <QByteArray>
#include <QString>

namespace caniwin {

/// Qt names each glyph by the first character that has it, so text copied from the PDF would get
/// Latin iota for Greek, radicals for ideographs, and Arabic letters in their joined forms. This
/// names them as they were `typed`.
QByteArray repairedPdf(QByteArray pdf, const QString& typed);

} // namespace caniwin
