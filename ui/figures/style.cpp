#include "ui/figures/style.h"

#include <QFontDatabase>

namespace caniwin {
namespace {

QFont firstInstalled(const QStringList& families, QFontDatabase::SystemFont otherwise) {
    for (const QString& family : families)
        if (QFontDatabase::hasFamily(family))
            return {family};
    return QFontDatabase::systemFont(otherwise);
}

QFont sized(QFont font, double pixels) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    // Unhinted text measures the same on every device and at every zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QFont Style::font(double scale, QFont::Weight weight) const {
    static const QString family = firstInstalled({"Inter"}, QFontDatabase::GeneralFont).family();
    QFont font = sized(QFont(family), em * scale);
    font.setWeight(weight);
    return font;
}

QFont Style::fixedFont(double scale) const {
    static const QString family =
        firstInstalled({"DejaVu Sans Mono", "Menlo", "Consolas"}, QFontDatabase::FixedFont)
            .family();
    return sized(QFont(family), em * scale);
}

} // namespace caniwin
