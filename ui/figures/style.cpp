#include "ui/figures/style.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLocale>

namespace caniwin {
namespace {

QFont firstInstalled(const QStringList& families, QFontDatabase::SystemFont otherwise) {
#if defined(Q_OS_WIN)
    [[maybe_unused]] static const bool hasOwnFonts = [] {
        for (const QFileInfo& file :
             QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        return true;
    }();
#endif
    for (const QString& family : families)
        if (QFontDatabase::hasFamily(family))
            return {family};
    return QFontDatabase::systemFont(otherwise);
}

QFont sized(const QString& family, double pixels) {
    // Left to itself, a system that is not Chinese draws the characters in their Japanese forms.
    static const QString chinese =
        firstInstalled({"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei",
                        "WenQuanYi Micro Hei"},
                       QFontDatabase::GeneralFont)
            .family();
    QFont font(family);
    if (QLocale().language() == QLocale::Chinese)
        font.setFamilies({family, chinese});
    font.setPixelSize(std::max(1, qRound(pixels)));
    // Unhinted text measures the same on every device and at every zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QFont Style::font(double scale, QFont::Weight weight) const {
    static const QString usual = firstInstalled({"Inter"}, QFontDatabase::GeneralFont).family();
    QFont font = sized(family.isEmpty() ? usual : family, em * scale);
    font.setWeight(weight);
    return font;
}

QFont Style::fixedFont(double scale) const {
    static const QString fixed =
        firstInstalled({"DejaVu Sans Mono", "Menlo", "Consolas"}, QFontDatabase::FixedFont)
            .family();
    return sized(fixed, em * scale);
}

} // namespace caniwin
