#pragma once

#include "ui/figures/drawing/legend.h"
#include "ui/figures/style.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace caniwin {

class MapFigure;

enum class FileFormat : std::uint8_t { Png, Svg, Pdf, Csv, Json, Dot };

/// The names are the file extensions.
constexpr auto namesOf(FileFormat /*tag*/) {
    return std::to_array<Named<FileFormat>>({{FileFormat::Png, "png"},
                                             {FileFormat::Svg, "svg"},
                                             {FileFormat::Pdf, "pdf"},
                                             {FileFormat::Csv, "csv"},
                                             {FileFormat::Json, "json"},
                                             {FileFormat::Dot, "dot"}});
}

/// A picture that can be drawn on any QPainter. It owns a copy of what it shows, so an export can
/// draw it on a worker thread while the window moves on.
///
/// SVG ignores clipping and mangles hatch brushes: draw only what shows, and draw hatching as
/// lines.
class Figure {
public:
    Figure(QString title, QString subtitle)
        : title_(std::move(title)), subtitle_(std::move(subtitle)) {}
    Figure(const Figure&) = delete;
    Figure& operator=(const Figure&) = delete;
    virtual ~Figure() = default;

    /// For a page whose user typed none. It gives no answer away.
    virtual QString title() const { return title_; }
    /// The rules in a line.
    virtual QString subtitle() const { return subtitle_; }

    /// What it shows, for a reader who cannot see it, with the results that the style does not
    /// hide.
    virtual QString description(const Style& /*style*/) const { return {}; }

    /// Fills the area, legend included, and paints no background.
    virtual void draw(QPainter& painter, const QRectF& area, const Style& style) const = 0;

    /// How many times wider and taller the area must be for no detail to be lost; 1 if it will do.
    virtual double enlargementNeeded(const QSizeF& /*area*/, const Style& /*style*/) const {
        return 1;
    }

    /// For a strip, the height that it has a use for.
    virtual std::optional<double> heightWanted(const QSizeF& /*area*/,
                                               const Style& /*style*/) const {
        return {};
    }
    /// What else it cannot show in that area.
    virtual QStringList warnings(const QRectF& /*area*/, const Style& /*style*/) const {
        return {};
    }

    /// The formats other than pictures that it can be saved in, and its contents in one of them.
    virtual std::vector<FileFormat> dataFormats() const { return {}; }
    virtual QByteArray data(FileFormat /*format*/, const Style& /*style*/) const { return {}; }

    /// True for one with margins and a heading of its own, which is given the whole page.
    virtual bool setsPageWords() const { return false; }

    /// For one that is scrolled where it is too wide: the part that it opens at, and its legend.
    virtual std::optional<QRectF> startIn(const QRectF& /*area*/, const Style& /*style*/) const {
        return {};
    }
    virtual std::vector<LegendItem> legendToKeepInSight(const Style& /*style*/) const { return {}; }

    /// Null unless it has cells to point at.
    virtual const MapFigure* asMap() const { return nullptr; }

    /// For a map, which words must not crowd out: the height that its own words leave to its cells.
    /// Labels count only without Style::leastPlot, since with it they give way.
    virtual std::optional<double> plotRoom(const QSizeF& /*area*/, const Style& /*style*/) const {
        return {};
    }

private:
    QString title_;
    QString subtitle_;
};

using FigurePtr = std::shared_ptr<const Figure>;

/// A figure that a view offers for export.
struct NamedFigure {
    /// For a menu, such as "Game tree".
    QString name;
    FigurePtr figure;
    /// Its kind's keyword, such as "tree", which is the same in every language.
    QString id = {};
};

} // namespace caniwin
