#include "core/grade/source/driver_line.h"

#include "core/grade/run/process.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace caniwin {

namespace {

/// In the patterns %1 is what happened, and %2 where.
struct FailureWording {
    QStringView word;
    FaultKind kind;
    const char* placed;
    const char* unplaced;
};

constexpr std::array failureWordings{
    FailureWording{u"syntax", FaultKind::DoesNotLoad,
                   translatable("Faults", "has a syntax error at %2"),
                   translatable("Faults", "does not compile")},
    FailureWording{u"syntax-for", FaultKind::DoesNotLoad,
                   translatable("Faults", "has a syntax error at %2, for %1"),
                   translatable("Faults", "has a syntax error, for %1")},
    FailureWording{u"import", FaultKind::Crash,
                   translatable("Faults", "failed at the import at %2, under %1"),
                   translatable("Faults", "failed at an import, under %1")},
    FailureWording{
        u"refused", FaultKind::Crash,
        translatable("Faults", "was stopped at %2: a solution may not start another process, use "
                               "the network, or read or write files outside its own folder"),
        translatable("Faults", "was stopped: a solution may not start another process, use the "
                               "network, or read or write files outside its own folder")},
    FailureWording{u"raised", FaultKind::Crash, translatable("Faults", "crashed with %1 at %2"),
                   translatable("Faults", "crashed with %1")},
    FailureWording{u"python2", FaultKind::NotGraded,
                   translatable("Faults", "the solution looks like Python 2, which cannot be "
                                          "graded: it gives %1 at %2 under Python 3"),
                   translatable("Faults", "the solution looks like Python 2, which cannot be "
                                          "graded: it gives %1 under Python 3")},
    FailureWording{u"recursion", FaultKind::Crash,
                   translatable("Faults", "crashed with %1 at %2: its recursion may never end"),
                   translatable("Faults", "crashed with %1: its recursion may never end")},
    FailureWording{u"exited", FaultKind::Crash,
                   translatable("Faults", "exited at %2 and returned no answer"),
                   translatable("Faults", "exited and returned no answer")},
    FailureWording{
        u"nothing", FaultKind::NotAnAnswer,
        translatable("Faults", "returned nothing: the function at %2 can end without a return"),
        translatable("Faults", "returned %1, not true or false: it can end without a return")},
    FailureWording{u"returned", FaultKind::NotAnAnswer,
                   translatable("Faults", "returned %1, not true or false"),
                   translatable("Faults", "returned %1, not true or false")}};

/// Each is a file, which is empty for the student's own, a line and a message.
QString complaintsIn(const QStringList& fields) {
    QStringList lines;
    for (qsizetype at = 0; at + 2 < fields.size(); at += 3)
        lines << (fields[at].isEmpty()
                      ? phrase(translate("Grading", "line %1: %2", "%2 is a compiler's message"),
                               fields[at + 1], fields[at + 2])
                      : phrase("%1:%2: %3", fields[at], fields[at + 1], fields[at + 2]));
    return lines.join('\n');
}

} // namespace

std::vector<DriverLine> DriverLine::allIn(const QByteArray& output) {
    std::vector<DriverLine> lines;
    for (const QString& line : printableLines(output))
        lines.push_back(DriverLine(line.split('\t')));
    return lines;
}

std::optional<bool> DriverLine::answer() const {
    return is(u"1") || is(u"0") ? std::optional(is(u"1")) : std::nullopt;
}

std::optional<Fault> DriverLine::failure(const Confinement& confinement) const {
    if (is(u"memory"))
        return Fault{FaultKind::Crash, outOfMemoryText(confinement.memoryCap)};
    if (is(u"missing"))
        return Fault{FaultKind::MissingTool,
                     phrase(translate("Grading", "the solution needs the package %1, which is not "
                                                 "installed on this computer: install it"),
                            field(1))};
    const auto doesNotCompile = [](const QString& why, SourcePlace place = {}) {
        return Fault{FaultKind::DoesNotLoad, translate("Faults", "does not compile"), why, place};
    };
    if (is(u"notebook"))
        return doesNotCompile(
            phrase(translate("Grading", "This is not a Jupyter notebook: %1"), field(1)));
    if (is(u"compiler"))
        return doesNotCompile(complaintsIn(fields_.mid(1)),
                              placeFrom(field(1).isEmpty() ? field(2) : ""));
    // Each language words the kernel's refusal in its own way.
    static const QRegularExpression refusal(
        "Permission denied|Operation not permitted|Function not implemented|"
        "AccessDenied|\\bE(?:ACCES|PERM|NOSYS)\\b");
    const bool wasRefused =
        confinement.holds() && is(u"raised") && fields_.last().contains(refusal);
    for (const FailureWording& wording : failureWordings)
        if (wasRefused ? wording.word == u"refused" : is(wording.word))
            return Fault{
                wording.kind,
                phrase(translate("Faults", field(2).isEmpty() ? wording.unplaced : wording.placed),
                       field(1), placeName(placeFrom(field(2)))),
                fields_.mid(3).join('\n'), placeFrom(field(2))};
    return std::nullopt;
}

SourcePlace placeFrom(const QString& place) {
    return {place.section(':', -1).toInt(),
            place.contains(':') ? place.section(':', 0, 0).toInt() : 0};
}

QString placeName(SourcePlace place) {
    return phrase(place.cell > 0 ? translate("Grading", "line %1 of cell %2", "Of a notebook")
                                 : translate("Grading", "line %1", "Of a source file"),
                  place.line, place.cell);
}

QString outOfMemoryText(std::uint64_t memoryCap) {
    return phrase(
        translate("Faults", "ran out of memory under its cap of %1", "Follows \"the program\""),
        byteSize(memoryCap));
}

} // namespace caniwin
