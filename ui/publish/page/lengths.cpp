#include "ui/publish/page/lengths.h"

#include "core/io/parse.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

/// With a decimal point or comma. Three digits after a comma may be thousands.
std::optional<double> decimalIn(QString text) {
    static const QRegularExpression number(R"(^([0-9]{1,9}(\.[0-9]*|,[0-9]{1,2})?|\.[0-9]+)$)");
    return number.match(text).hasMatch() ? std::optional(text.replace(',', '.').toDouble())
                                         : std::nullopt;
}

} // namespace

double unitsPerInch(LengthUnit unit, int dpi) {
    return unit == LengthUnit::Pixels        ? dpi
           : unit == LengthUnit::Centimetres ? 2.54
           : unit == LengthUnit::Millimetres ? 25.4
                                             : 1;
}

TypedSize parseSize(const QString& text, const QString& what) {
    static const QRegularExpression form(
        R"(^([^a-z×]*?)\s*(px|cm|mm|in)?\s*[x×]\s*([^a-z]*?)\s*(px|cm|mm|in)?$)");
    const QRegularExpressionMatch parts = form.match(text.trimmed().toLower());
    if (!parts.hasMatch())
        throw InputError(phrase(
            translate(
                "Export",
                "%1 must be pixels such as 1920x1080, or cm, mm or in such as 12x7cm, not %2"),
            what, excerpt(text)));
    if (parts.capturedLength(2) > 0 && parts.captured(2) != parts.captured(4))
        throw InputError(
            phrase(translate("Export", "%1 must have one unit, at its end, as in 12x7cm, not %2"),
                   what, excerpt(text)));
    const LengthUnit unit = parts.capturedLength(4) > 0
                                ? parseName<LengthUnit>(parts.captured(4), what)
                                : LengthUnit::Pixels;
    const auto side = [&](int group, const QString& name) -> double {
        const QString typed = parts.captured(group);
        if (unit == LengthUnit::Pixels)
            return parseInteger(typed, phrase(name, what), {1, limits::imageSide});
        if (const auto length = decimalIn(parts.captured(group)); length > 0 && length < 100'000)
            return *length;
        throw InputError(
            phrase(translate("Export", "%1 must be a length such as 12 or 8.5, not %2"),
                   phrase(name, what), excerpt(typed)));
    };
    const double width = side(1, translate("Export", "the width in %1", "%1 names an option"));
    return {{width, side(3, translate("Export", "the height in %1", "%1 names an option"))}, unit};
}

double parsePoints(const QString& text, const QString& what, double least, double most) {
    static const QRegularExpression unit(R"(\s*pt$)", QRegularExpression::CaseInsensitiveOption);
    if (const auto points = decimalIn(text.trimmed().remove(unit));
        points >= least && points <= most)
        return *points;
    throw InputError(phrase(translate("Export", "%1 must be from %2 to %3 points, not %4"), what,
                            qRound(least), qRound(most), excerpt(text)));
}

} // namespace caniwin
