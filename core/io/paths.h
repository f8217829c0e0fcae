#pragma once

#include <QString>

#include <filesystem>

/// A file's name on Unix is any bytes, and a QString is text. In our paths a byte that is not UTF-8
/// travels as a lone surrogate, U+DC80 to U+DCFF, which readFile() understands. Qt would leave such
/// a file out of a folder's listing, and its student out of the class. No such name is written to.
namespace caniwin {

/// A path from the command line or from a folder's listing. It never names a Qt resource.
QString pathFromSystem(QByteArrayView bytes);

std::filesystem::path systemPath(const QString& path);

/// Whether the two lead to one file or folder, which need not be there yet.
bool isSameFile(const QString& first, const QString& second);

} // namespace caniwin
