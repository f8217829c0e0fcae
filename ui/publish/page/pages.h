#pragma once

#include "core/base/monitor.h"
#include "core/base/names.h"

#include <QImage>
#include <QLocale>
#include <QPageSize>

namespace caniwin {

/// The upright paper of a worksheet or a handout.
enum class SheetPaper : std::uint8_t { A4, Letter };

/// By the system's country, whatever the chosen language.
inline SheetPaper localPaper() {
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? SheetPaper::Letter
                                                                              : SheetPaper::A4;
}

constexpr auto namesOf(SheetPaper /*tag*/) {
    return std::to_array<Named<SheetPaper>>(
        {{SheetPaper::A4, "a4"}, {SheetPaper::Letter, "letter"}});
}

inline QSize pointsOf(SheetPaper paper) {
    return QPageSize(paper == SheetPaper::A4 ? QPageSize::A4 : QPageSize::Letter).sizePoints();
}

/// A document of any number of pages: a figure, a worksheet, a lesson.
struct Pages {
    QString title;
    /// In the units that draw() uses, of which `dpi` make an inch.
    QSize size;
    int dpi = 72;
    std::size_t count = 1;
    std::function<void(QPainter&, std::size_t index)> draw;
    /// What users typed in it, so that it can be copied from a PDF as it was typed.
    QString typed = {};

    QByteArray pdf(const Monitor& monitor = {}) const;
    /// At `scale` times its size, carrying its dpi.
    QImage image(std::size_t index, double scale, const QColor& ground = Qt::white) const;
};

} // namespace caniwin
