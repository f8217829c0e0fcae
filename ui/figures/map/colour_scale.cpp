#include "ui/figures/map/colour_scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace caniwin {
namespace {

/// The cube roots of the cone responses. Oklab is a linear map of these, so a straight line here is
/// a straight line there. The matrices are Björn Ottosson's, from his definition of Oklab.
using Cones = std::array<double, 3>;

Cones conesOf(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const double red = linear(colour.redF());
    const double green = linear(colour.greenF());
    const double blue = linear(colour.blueF());
    return {std::cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue),
            std::cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue),
            std::cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)};
}

QColor colourOfCones(const Cones& cones) {
    const auto channel = [&cones](double longWave, double mediumWave, double shortWave) {
        const double value =
            std::clamp(longWave * std::pow(cones[0], 3) + mediumWave * std::pow(cones[1], 3) +
                           shortWave * std::pow(cones[2], 3),
                       0.0, 1.0);
        return qRound(
            255 * (value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055));
    };
    return {channel(4.0767416621, -3.3077115913, 0.2309699292),
            channel(-1.2684380046, 2.6097574011, -0.3413193965),
            channel(-0.0041960863, -0.7034186147, 1.7076147010)};
}

} // namespace

QColor ColourScale::at(double share) const {
    Cones cones = conesOf(from);
    const Cones end = conesOf(to);
    for (std::size_t index = 0; index < cones.size(); ++index)
        cones[index] = std::lerp(cones[index], end[index], share);
    return colourOfCones(cones);
}

double lightnessOf(const QColor& colour) {
    const Cones cones = conesOf(colour);
    return 0.2104542553 * cones[0] + 0.7936177850 * cones[1] - 0.0040720468 * cones[2];
}

} // namespace caniwin
