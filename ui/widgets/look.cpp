#include "ui/widgets/look.h"

#include "core/io/files.h"

#include <QApplication>
#include <QPalette>

// Resources in a static library are linked in only when named, from outside any namespace.
static void linkResources() {
    Q_INIT_RESOURCE(resources);
}

namespace caniwin {
namespace {

QColor disabledTextOf(const Theme& theme) {
    return blend(theme.background, theme.mutedText, 0.5F);
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabledTextOf(theme));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, blend(theme.background, theme.accent, 0.28F));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Style& style) {
    const Theme& theme = style.theme;
    QString sheet = QString::fromUtf8(readFile(":/look.qss", 1 << 20, "a style sheet"));
    const auto pixels = [&style](double scale) {
        return QString("%1px").arg(qRound(style.em * scale));
    };
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, QString>>{
             {"@window", theme.window.name()},
             {"@background", theme.background.name()},
             {"@surface", theme.surface.name()},
             {"@line", theme.line.name()},
             {"@text", theme.text.name()},
             {"@muted", theme.mutedText.name()},
             {"@disabled", disabledTextOf(theme).name()},
             {"@accent", theme.accent.name()},
             {"@selection",
              blend(theme.background, theme.accent, theme.isDark ? 0.25F : 0.12F).name()},
             {"@danger", theme.danger.name()},
             {"@em", pixels(1)},
             {"@heading", pixels(1.2)},
             {"@control", pixels(1.4)}})
        sheet.replace(name, value);
    return sheet;
}

} // namespace

void applyLook(const Style& style) {
    linkResources();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    // In place of another sheet, a new one restyles each widget once for each of its ancestors.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(style.theme));
    qApp->setStyleSheet(styleSheetOf(style));
    // Last, since a new sheet brings back the system's own fonts for menus and messages.
    QApplication::setFont(style.font());
}

} // namespace caniwin
