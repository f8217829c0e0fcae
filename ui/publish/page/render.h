#pragma once

#include "core/base/monitor.h"
#include "ui/publish/page/page.h"

#include <QImage>

#include <span>

class QPagedPaintDevice;

/// Files are made in memory, for saveFile(): Qt's own writers can report success after a short
/// write.
namespace caniwin {

inline constexpr std::array pictureFormats{FileFormat::Png, FileFormat::Svg, FileFormat::Pdf};

std::vector<FileFormat> picturesAnd(std::vector<FileFormat> dataFormats);
bool isPicture(FileFormat format);
/// By the extension, in any letter case. Throws an InputError that lists what is allowed.
FileFormat formatOfPath(const QString& path, std::span<const FileFormat> allowed);

/// The page at `scale` times its size, carrying its dpi.
QImage renderImage(const Figure& figure, const FittedPage& page, double scale = 1);

QByteArray pngBytes(const QImage& image, const Monitor& monitor = {});

/// As large as the printer's paper allows.
void printPage(QPagedPaintDevice& printer, const Figure& figure, const FittedPage& page);

/// A file's contents. The same input gives the same bytes, except for a PDF's date.
QByteArray renderFile(const Figure& figure, const FittedPage& page, FileFormat format);

} // namespace caniwin
