#include "ui/publish/page/page.h"
#include "ui/publish/page/type_gauge.h"

#include <cmath>

namespace caniwin {

namespace {

constexpr double readablePoints = 6;

std::optional<double> smallestPixels(const Figure& figure, const FittedPage& page) {
    return smallestTypeOf([&](QPainter& painter) { drawPage(painter, figure, page); });
}

/// Figures differ in how far their smallest type is below the ordinary.
FittedPage withTypeAsAsked(const Figure& figure, const FittedPage& page) {
    const double wanted = page.asked.pixelsOfType(*page.asked.typePoints);
    const double usual = smallestPixels(figure, page).value_or(wanted);
    // Any further off, it has been shrunk to fit, and a larger em would only leave it less room.
    if (usual == wanted || usual < wanted * 0.88)
        return page;
    FittedPage adjusted = page;
    adjusted.em = page.style().em * wanted / usual;
    for (int tries = 0; tries < 3; ++tries, *adjusted.em += 0.5)
        if (smallestPixels(figure, adjusted).value_or(wanted) >= wanted)
            return adjusted;
    return page;
}

std::optional<double> plotRoomOn(const Figure& figure, const FittedPage& page) {
    return figure.plotRoom(figureArea(figure, page).size(), page.style());
}

/// Each part in turn comes back if it fits beside those that have.
FittedPage withRoomForMap(const Figure& figure, FittedPage page) {
    using enum PagePart;
    const double half = std::ceil(page.pixels().height() / 2.0);
    page.leftOut = {Caption, Title, Legend, Count, Rules};
    page.leastPlot = half;
    const auto warningsOn = [&figure](const FittedPage& tried) {
        return figure.warnings(figureArea(figure, tried), tried.style());
    };
    for (const PagePart part : std::set(page.leftOut)) {
        FittedPage with = page;
        with.leftOut.erase(part);
        const auto room = plotRoomOn(figure, with);
        // The count and the rules never take the place of a better part, or of a label.
        const bool costsNothingBetter =
            part <= Legend ||
            (*page.leftOut.lower_bound(Legend) == part && warningsOn(with) == warningsOn(page));
        // A part that takes no room is not there.
        if ((room >= half && costsNothingBetter) || room == plotRoomOn(figure, page))
            page = with;
    }
    return page;
}

} // namespace

bool crowdsOutMap(const Figure& figure, const FittedPage& page) {
    const std::optional<double> room = plotRoomOn(figure, page);
    return room && *room + page.style().em < page.pixels().height() / 2.0;
}

FittedPage fittedTo(const Figure& figure, const Page& asked) {
    FittedPage page = asked;
    if (page.asked.typePoints)
        page = withTypeAsAsked(figure, page);
    if (crowdsOutMap(figure, page))
        page = withRoomForMap(figure, page);
    const QRectF area = figureArea(figure, page);
    const auto wanted =
        page.asked.mayBeTrimmed ? figure.heightWanted(area.size(), page.style()) : std::nullopt;
    if (wanted && *wanted < area.height())
        page.trimmedBy = static_cast<int>(area.height() - *wanted);
    return page;
}

std::optional<QString> typeWarning(const Figure& figure, const FittedPage& page,
                                   const OptionNames& names) {
    const auto pixels = smallestPixels(figure, page);
    if (!pixels)
        return std::nullopt;
    const double points = *pixels * 72 / page.asked.dpi;
    if (points >= std::max(readablePoints, page.asked.typePoints.value_or(0)) * 0.99)
        return std::nullopt;
    const QString measured = QString::number(std::floor(points * 10 + 0.01) / 10);
    const bool isShrunk =
        *pixels < page.style().em * 0.7 || page.asked.typePoints >= readablePoints;
    if (!isShrunk)
        return phrase(
            translate(
                "Export",
                "the smallest type is %1 pt, too small to read in print; set %2 to 6 or more"),
            measured, names.typeSize);
    return phrase(
        points < readablePoints
            ? translate("Export", "some type shrinks to %1 pt to fit, too small to read in print, "
                                  "whatever %2 asks; raise %3, or draw less")
            : translate(
                  "Export",
                  "some type shrinks to %1 pt to fit, less than %2 asks; raise %3, or draw less"),
        measured, names.typeSize, names.size);
}

} // namespace caniwin
