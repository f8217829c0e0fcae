#include "core/grade/report_file.h"

#include "core/grade/report_text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/json_field.h"
#include "core/io/text.h"

namespace caniwin {
namespace {

constexpr const char* reportFormat = "caniwin-grade-report";
constexpr int reportVersion = 1;

Json cellJson(Cell cell) {
    return Json::object({{"max", cell.max}, {"total", cell.total}});
}

std::optional<Json> gameJson(const WrongGame& game) {
    return Json::object({{"answer", game.answer.saysWin},
                         {"expected", !game.answer.saysWin},
                         {"max", game.answer.cell.max},
                         {"total", game.answer.cell.total},
                         {"why", game.why}});
}

Cell cellFrom(const JsonField& field) {
    return {field["max"].integer(anyMax), field["total"].integer(anyTotal)};
}

std::vector<GivenAnswer> wrongAnswersFrom(const JsonField& list) {
    std::vector<GivenAnswer> answers;
    for (const JsonField& entry : list.items()) {
        const std::vector<JsonField> parts = entry.items();
        if (parts.size() != 3)
            throw InputError(phrase(translate("Grading", "%1 must be a max, a total and an answer"),
                                    entry.path()));
        answers.push_back(
            {{parts[0].integer(anyMax), parts[1].integer(anyTotal)}, parts[2].flag()});
    }
    std::ranges::sort(answers);
    return answers;
}

SourcePlace sourcePlaceFrom(const JsonField& field) {
    const auto number = [&field](const char* key) {
        return field[key] ? field[key].integer({0, limits::total}) : 0;
    };
    return {number("line"), number("cell")};
}

/// Keys are in the order of the alphabet, as they have always been.
Json reportObject(const GradeReport& report, const std::optional<Student>& student) {
    std::vector<Json> wrongCells;
    wrongCells.reserve(report.wrong.size());
    for (const auto& [cell, saysWin] : report.wrong)
        wrongCells.emplace_back(std::vector<Json>{cell.max, cell.total, saysWin});
    std::optional<Json> slowestBatch;
    if (const auto& batch = report.slowestBatch)
        slowestBatch = Json::object({{"first", cellJson(batch->first)},
                                     {"last", cellJson(batch->last)},
                                     {"milliseconds", batch->time.count()}});
    std::optional<Json> fault;
    if (const auto& first = report.fault)
        fault = Json::object({{"alone", first->happensAlone},
                              {"cell", Json(first->place.cell).onlyIf(first->place.cell > 0)},
                              {"detail", first->detail},
                              {"kind", first->kind},
                              {"line", Json(first->place.line).onlyIf(first->place.line > 0)},
                              {"max", first->cell.max},
                              {"stderr", first->errorOutput},
                              {"total", first->cell.total}});
    std::optional<Json> wrongCall;
    if (const auto& call = report.wrongCall)
        wrongCall = Json::object({{"cell", Json(call->place.cell).onlyIf(call->place.cell > 0)},
                                  {"code", call->code},
                                  {"kind", call->kind},
                                  {"line", call->place.line},
                                  {"max", call->game.max},
                                  {"picks", call->picks},
                                  {"text", call->text},
                                  {"total", call->game.total}});
    return Json::object(
        {{"cases", report.checked},
         {"confined", report.wasConfined},
         {"fault", fault},
         {"file", Json(report.file).onlyIf(!report.file.isEmpty())},
         {"first_wrong",
          report.wrong.empty() ? std::nullopt : gameJson({report.wrong.front(), report.why})},
         {"first_wrong_call", wrongCall},
         {"first_wrong_search",
          report.firstSearched ? gameJson(*report.firstSearched) : std::nullopt},
         {"format", reportFormat},
         {"id", student ? student->id : Json()},
         {"interrupted", report.wasInterrupted},
         {"larger_games", report.largerGames},
         {"mistakes", report.mistakes},
         {"name", student ? student->name : Json()},
         {"no_call", report.noCall},
         {"notes", allNotes(report)},
         {"passed", report.passes()},
         {"planned", report.planned},
         {"range", report.range},
         {"slowest_batch", slowestBatch},
         {"strict_comparison", report.strictComparison},
         {"too_slow", report.isTooSlow},
         {"unanswered_cells", report.unanswered},
         {"version", reportVersion},
         {"wrong", report.wrong.size()},
         {"wrong_cells", wrongCells}});
}

} // namespace

QByteArray reportJson(const GradeReport& report) {
    return reportObject(report, {}).text("");
}

QByteArray classJson(const ClassReport& marked) {
    std::vector<Json> reports;
    for (const auto& [student, report] : marked)
        reports.push_back(reportObject(report, student));
    return Json(reports, Json::Flow::LineEach).text("");
}

GradeReport parseReport(const QByteArray& json) {
    const JsonField file = JsonField::parse(json);
    if (!file["format"].isText() || file["format"].text() != reportFormat)
        throw InputError(
            phrase(translate("Grading", "it is not a report of grade --json: it lacks %1"),
                   concat(R"("format": ")", reportFormat, "\"")));
    if (file["version"].integer({1, limits::total}) > reportVersion)
        throw InputError(translate("Grading", "it was written by a newer Can I Win"));

    GradeReport report;
    report.range = file["range"].mapRange();
    checkRange({}, report.range);
    const int planned = file["planned"].integer({0, limits::cases});
    const int checked = file["cases"].integer({0, planned});
    report.planned = static_cast<std::size_t>(planned);
    report.checked = static_cast<std::size_t>(checked);
    report.wrong = wrongAnswersFrom(file["wrong_cells"]);
    if (file["wrong"].integer({0, checked}) != std::ssize(report.wrong))
        throw InputError(
            phrase(translate("Grading", "%1 must be the number of %2", "Both are keys of a file"),
                   "wrong", "wrong_cells"));
    if (!report.wrong.empty())
        report.why = file["first_wrong"]["why"].text();
    if (const JsonField game = file["first_wrong_search"])
        report.firstSearched = {{cellFrom(game), game["answer"].flag()}, game["why"].text()};
    if (file["strict_comparison"])
        report.strictComparison = file["strict_comparison"].choice(Comparison::Both);
    report.wasInterrupted = file["interrupted"].flag();
    for (const JsonField& name : file["mistakes"].items())
        report.mistakes.push_back(parseName<Mistake>(name.text(), name.path()));

    for (const JsonField& cell : file["unanswered_cells"].items())
        report.unanswered.push_back(cell.cell());
    for (const JsonField& cell : file["larger_games"].items())
        report.largerGames.push_back(cell.cell());
    if (file["confined"])
        report.wasConfined = file["confined"].flag();
    for (const JsonField& note : file["notes"].items())
        report.notes.push_back(note.text());
    if (file["too_slow"])
        report.isTooSlow = file["too_slow"].flag();
    if (const JsonField batch = file["slowest_batch"])
        report.slowestBatch = {
            cellFrom(batch["first"]), cellFrom(batch["last"]),
            std::chrono::milliseconds(batch["milliseconds"].integer({0, limits::total}))};
    if (const JsonField fault = file["fault"])
        report.fault = {.kind = fault["kind"].choice(FaultKind::Crash),
                        .detail = fault["detail"].text(),
                        .errorOutput = fault["stderr"].text(),
                        .place = sourcePlaceFrom(fault),
                        .cell = cellFrom(fault),
                        .happensAlone = fault["alone"].flag()};
    if (const JsonField call = file["first_wrong_call"])
        report.wrongCall = {
            cellFrom(call),        call["picks"].integers({0, limits::listedNumber}),
            sourcePlaceFrom(call), call["kind"].choice(CallFault::WrongResult),
            call["text"].text(),   call["code"].text()};
    if (file["no_call"])
        report.noCall = file["no_call"].choice(NoCall::Unreadable);
    // The file has that in words too.
    if (report.noCall && !report.notes.empty())
        report.notes.pop_back();
    report.file = file["file"].text();
    return report;
}

GradeReport loadReport(const QString& path) {
    return parseFile(path, limits::reportFileBytes,
                     translate("Grading", "a report", "The kind of file that is too large"),
                     parseReport);
}

} // namespace caniwin
