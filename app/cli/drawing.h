#pragma once

#include "app/cli/commands.h"
#include "core/analysis/labels/labels.h"
#include "ui/publish/page/page.h"

/// What the commands that draw share.
namespace caniwin::cli {

/// Starts Qt Gui with no display, and throws if there is no font. Call it before any text is
/// measured or drawn; calling it again does nothing.
void startDrawing();

/// Saves so that Ctrl-C leaves either the whole file or no change.
void saveWhole(const QString& path, const QByteArray& contents);

/// --output and the choices of the export dialog.
Options pageOptions();
Page pageFrom(const Arguments& arguments);

Option labelOption(LabelHost host);
Labels labelsFrom(const Arguments& arguments, LabelHost host, const GameFamily& family);

/// Where and how a figure is to be saved. Make it before any long work, so that a mistake in the
/// options is reported at once.
class FigureOutput {
public:
    /// Needs --output; the other page options may be missing. Starts drawing if it is a picture.
    explicit FigureOutput(const Arguments& arguments, std::vector<FileFormat> dataFormats = {});

    FileFormat format() const { return format_; }
    Page& page() { return page_; }
    /// Warns if the page is too small.
    void save(const Figure& figure) const;

private:
    QString path_;
    FileFormat format_;
    Page page_;
};

} // namespace caniwin::cli
