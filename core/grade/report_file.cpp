#include "core/grade/report_file.h"

#include "core/io/files.h"
#include "core/io/json_field.h"
#include "core/io/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace caniwin {
namespace {

constexpr const char* reportFormat = "caniwin-grade-report";
constexpr int reportVersion = 1;

QJsonObject cellJson(Cell cell, QJsonObject more = {}) {
    more["max"] = cell.max;
    more["total"] = cell.total;
    return more;
}

Cell cellFrom(const JsonField& field) {
    return {field["max"].integer(anyMax), field["total"].integer(anyTotal)};
}

std::vector<GivenAnswer> wrongAnswersFrom(const JsonField& list) {
    std::vector<GivenAnswer> answers;
    for (const JsonField& entry : list.items()) {
        const std::vector<JsonField> parts = entry.items();
        if (parts.size() != 3)
            throw InputError(entry.path() + " must be a max, a total and an answer");
        answers.push_back(
            {{parts[0].integer(anyMax), parts[1].integer(anyTotal)}, parts[2].flag()});
    }
    std::ranges::sort(answers);
    return answers;
}

} // namespace

QByteArray reportJson(const GradeReport& report) {
    QJsonArray wrongCells;
    for (const GivenAnswer& answer : report.wrong)
        wrongCells.append(QJsonArray{answer.cell.max, answer.cell.total, answer.saysWin});
    QJsonArray mistakes;
    for (const Mistake mistake : report.mistakes)
        mistakes.append(qs(nameOf(mistake)));
    const auto& [maxes, totals] = report.range;
    QJsonObject root{{"format", reportFormat},
                     {"version", reportVersion},
                     {"passed", report.passes()},
                     {"interrupted", report.wasInterrupted},
                     {"planned", static_cast<qint64>(report.planned)},
                     {"cases", static_cast<qint64>(report.checked)},
                     {"wrong", wrongCells.size()},
                     {"wrong_cells", wrongCells},
                     {"mistakes", mistakes},
                     {"range", QJsonObject{{"max", QJsonArray{maxes.first, maxes.last}},
                                           {"total", QJsonArray{totals.first, totals.last}}}},
                     {"first_wrong", QJsonValue::Null},
                     {"slowest_batch", QJsonValue::Null},
                     {"fault", QJsonValue::Null}};
    if (!report.wrong.empty()) {
        const GivenAnswer& first = report.wrong.front();
        root["first_wrong"] = cellJson(
            first.cell,
            {{"answer", first.saysWin}, {"expected", !first.saysWin}, {"why", qs(report.why)}});
    }
    if (const auto& batch = report.slowestBatch)
        root["slowest_batch"] =
            QJsonObject{{"first", cellJson(batch->first)},
                        {"last", cellJson(batch->last)},
                        {"milliseconds", static_cast<qint64>(batch->time.count())}};
    if (const auto& fault = report.fault)
        root["fault"] = cellJson(fault->cell, {{"kind", qs(nameOf(fault->kind))},
                                               {"alone", fault->happensAlone},
                                               {"detail", qs(fault->detail)},
                                               {"stderr", qs(fault->errorOutput)}});
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

GradeReport parseReport(const QByteArray& json) {
    const JsonField file = JsonField::parse(json);
    if (!file["format"].isText() || file["format"].text() != reportFormat)
        throw InputError(concat(R"(it is not a report of grade --json: it lacks "format": ")",
                                reportFormat, "\""));
    if (file["version"].integer({1, limits::total}) > reportVersion)
        throw InputError("it was written by a newer Can I Win");

    GradeReport report;
    report.range = file["range"].mapRange();
    checkRange({}, report.range);
    const int planned = file["planned"].integer({0, limits::cases});
    const int checked = file["cases"].integer({0, planned});
    report.planned = static_cast<std::size_t>(planned);
    report.checked = static_cast<std::size_t>(checked);
    report.wrong = wrongAnswersFrom(file["wrong_cells"]);
    if (file["wrong"].integer({0, checked}) != std::ssize(report.wrong))
        throw InputError("wrong must be the number of wrong_cells");
    if (!report.wrong.empty())
        report.why = file["first_wrong"]["why"].text().toStdString();
    report.wasInterrupted = file["interrupted"].flag();
    for (const JsonField& name : file["mistakes"].items())
        report.mistakes.push_back(parseName<Mistake>(name.text().toStdString(), name.path()));

    if (const JsonField batch = file["slowest_batch"])
        report.slowestBatch = {
            cellFrom(batch["first"]), cellFrom(batch["last"]),
            std::chrono::milliseconds(batch["milliseconds"].integer({0, limits::total}))};
    if (const JsonField fault = file["fault"])
        report.fault = {fault["kind"].choice(FaultKind::Crash), cellFrom(fault),
                        fault["alone"].flag(), fault["detail"].text().toStdString(),
                        fault["stderr"].text().toStdString()};
    return report;
}

GradeReport loadReport(const QString& path) {
    return parseFile(path, limits::reportFileBytes, "a report", parseReport);
}

} // namespace caniwin
