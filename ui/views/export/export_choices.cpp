#include "ui/views/export/export_choices.h"

#include "core/game/game_map.h"

#include <QDir>
#include <QFontDatabase>
#include <QSettings>

namespace caniwin {
namespace {

template <class Enum>
void readChoice(const QSettings& settings, const char* key, Enum& choice) {
    for (const auto& [value, name] : namesOf(choice))
        if (settings.value(key).toString() == name)
            choice = value;
}

int readNumber(const QSettings& settings, const char* key, Range allowed, int otherwise) {
    const int number = settings.value(key).toString().toInt();
    return allowed.contains(number) ? number : otherwise;
}

} // namespace

ExportChoices ExportChoices::remembered() {
    QSettings settings;
    settings.beginGroup("export");
    ExportChoices choices;
    Page& page = choices.page;
    readChoice(settings, "format", choices.format);
    readChoice(settings, "paper", page.paper);
    readChoice(settings, "palette", page.palette);
    const Range sides{1, limits::imageSide};
    page.customSize = {readNumber(settings, "width", sides, page.customSize.width()),
                       readNumber(settings, "height", sides, page.customSize.height())};
    page.dpi =
        readNumber(settings, "dpi", {Page::lowestDpi, Page::highestDpi}, usualDpi(page.paper));
    LengthUnit unit = LengthUnit::Pixels;
    readChoice(settings, "unit", unit);
    if (const QSizeF size = settings.value("printedSize").toSizeF();
        unit != LengthUnit::Pixels && !size.isEmpty() &&
        std::max(size.width(), size.height()) < 10'000)
        page.printedSize = {size, unit};
    if (const double points = settings.value("typePoints").toDouble();
        points >= Page::leastPoints && points <= Page::mostPoints)
        page.typePoints = points;
    page.showsRules = settings.value("rules").toString() != "false";
    page.showsLegend = settings.value("legend").toString() != "false";
    page.showsCount = settings.value("count").toString() != "false";
    page.showsCellText = settings.value("cellText").toString() != "false";
    page.isTransparent = settings.value("transparent").toString() == "true";
    page.answers.areHidden = settings.value("hideAnswers").toString() == "true";
    if (const QString family = settings.value("font").toString(); QFontDatabase::hasFamily(family))
        page.fontFamily = family;
    choices.folder = settings.value("folder").toString();
    if (choices.folder.isEmpty() || !QDir(choices.folder).exists())
        choices.folder = QDir::homePath();
    return choices;
}

void ExportChoices::remember() const {
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("format", nameOf(format));
    settings.setValue("paper", nameOf(page.paper));
    settings.setValue("palette", nameOf(page.palette));
    settings.setValue("width", page.customSize.width());
    settings.setValue("height", page.customSize.height());
    settings.setValue("dpi", page.dpi);
    settings.setValue("unit", nameOf(page.printedSize.value_or(TypedSize()).unit));
    settings.setValue("printedSize", page.printedSize.value_or(TypedSize()).size);
    settings.setValue("typePoints", page.typePoints.value_or(0));
    settings.setValue("rules", page.showsRules);
    settings.setValue("legend", page.showsLegend);
    settings.setValue("count", page.showsCount);
    settings.setValue("cellText", page.showsCellText);
    settings.setValue("transparent", page.isTransparent);
    settings.setValue("hideAnswers", page.answers.areHidden);
    settings.setValue("font", page.fontFamily);
    settings.setValue("folder", folder);
}

} // namespace caniwin
