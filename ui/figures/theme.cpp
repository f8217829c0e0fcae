#include "ui/figures/theme.h"

namespace caniwin {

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

} // namespace caniwin
