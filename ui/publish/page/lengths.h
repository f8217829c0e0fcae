#pragma once

#include "core/base/names.h"

#include <QSizeF>

#include <array>

namespace caniwin {

enum class LengthUnit : std::uint8_t { Pixels, Centimetres, Millimetres, Inches };

constexpr auto namesOf(LengthUnit /*tag*/) {
    return std::to_array<Named<LengthUnit>>({{LengthUnit::Pixels, "px"},
                                             {LengthUnit::Centimetres, "cm"},
                                             {LengthUnit::Millimetres, "mm"},
                                             {LengthUnit::Inches, "in"}});
}

double unitsPerInch(LengthUnit unit, int dpi);

struct TypedSize {
    QSizeF size;
    LengthUnit unit = LengthUnit::Pixels;
};

/// "1920x1080", "12x7cm", "4.5in x 3in". These throw an InputError that names `what`.
TypedSize parseSize(const QString& text, const QString& what);
/// "8", "7.5pt".
double parsePoints(const QString& text, const QString& what, double least, double most);

} // namespace caniwin
