#include "ui/figures/theme.h"

namespace caniwin {
namespace {

Theme greyscaleTheme() {
    return {.window = 0xEFEFEF,
            .background = 0xFFFFFF,
            .surface = 0xF5F5F5,
            .line = 0xCFCFCF,
            .text = 0x1A1A1A,
            .mutedText = 0x555555,
            .accent = Qt::black,
            .danger = Qt::black,
            .first = {0x4A4A4A, 0xFFFFFF, 0xDADADA, 0x2A2A2A},
            .second = {0xB4B4B4, Qt::black, 0xF0F0F0, 0x6A6A6A},
            .unreachable = 0xF7F7F7,
            .unsolved = 0x828282,
            .hidden = 0xDCDCDC,
            .palette = Palette::Greyscale};
}

Theme blackAndWhiteTheme() {
    const QColor black = Qt::black;
    const QColor white = Qt::white;
    return {.window = white,
            .background = white,
            .surface = white,
            .line = black,
            .text = black,
            .mutedText = black,
            .accent = black,
            .danger = black,
            .first = {white, black, white, black},
            .second = {black, white, white, black},
            .unreachable = white,
            .unsolved = white,
            .hidden = white,
            .palette = Palette::BlackAndWhite};
}

} // namespace

Theme Theme::light() {
    return {.window = 0xEDF0F5,
            .background = 0xFFFFFF,
            .surface = 0xF3F5F9,
            .line = 0xD3D9E3,
            .text = 0x1B2433,
            .mutedText = 0x5A6577,
            .accent = 0x7436C9,
            .danger = 0xC0243C,
            .first = {0x2563B0, 0xFFFFFF, 0xDFEAF9, 0x1F5AA6},
            .second = {0xF7A13B, 0x2B1A04, 0xFDEBD2, 0xA35405},
            .unreachable = 0xF3F5F8,
            .unsolved = 0xC4CBD6,
            .hidden = 0xDDD6EC,
            .isDark = false};
}

Theme Theme::dark() {
    return {.window = 0x10141B,
            .background = 0x1A202B,
            .surface = 0x273040,
            .line = 0x3A4558,
            .text = 0xE9EDF4,
            .mutedText = 0xA2ADBF,
            .accent = 0xC4A2FA,
            .danger = 0xFF8797,
            .first = {0x2F6DBC, 0xFFFFFF, 0x1F3452, 0x85B6F5},
            .second = {0xF9AE52, 0x2B1A04, 0x45331D, 0xF9B564},
            .unreachable = 0x202734,
            .unsolved = 0x4A5568,
            .hidden = 0x403A58,
            .isDark = true};
}

Theme Theme::forPrint(Palette palette) {
    if (palette == Palette::Colour)
        return light();
    return palette == Palette::Greyscale ? greyscaleTheme() : blackAndWhiteTheme();
}

QColor blend(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float start, float end) { return start + (end - start) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace caniwin
