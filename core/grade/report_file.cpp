#include "core/grade/report_file.h"

#include "core/io/cases/decode.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace caniwin {
namespace {

constexpr const char* reportFormat = "caniwin-grade-report";
constexpr int reportVersion = 1;

QString jsonText(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QJsonObject cellJson(Cell cell, QJsonObject more = {}) {
    more["max"] = cell.max;
    more["total"] = cell.total;
    return more;
}

InputError damaged(std::string_view key, std::string_view expected) {
    return InputError{concat("the report is damaged: \"", key, "\" must be ", expected)};
}

int integerFrom(const QJsonValue& value, std::string_view key, Range allowed) {
    const double number = value.toDouble(0.5);
    if (number != std::floor(number) || number < allowed.first || number > allowed.last)
        throw damaged(key, concat("a whole number from ", grouped(allowed.first), " to ",
                                  grouped(allowed.last)));
    return static_cast<int>(number);
}

bool flagFrom(const QJsonValue& value, std::string_view key) {
    if (!value.isBool())
        throw damaged(key, "true or false");
    return value.toBool();
}

Cell cellFrom(const QJsonValue& max, const QJsonValue& total) {
    return {integerFrom(max, "max", {1, limits::poolSize}),
            integerFrom(total, "total", {-limits::total, limits::total})};
}

Cell cellFrom(const QJsonValue& object) {
    return cellFrom(object["max"], object["total"]);
}

std::vector<GivenAnswer> wrongAnswersFrom(const QJsonValue& list) {
    if (!list.isArray())
        throw damaged("wrong_cells", "a list");
    std::vector<GivenAnswer> answers;
    for (const QJsonValue entry : list.toArray())
        answers.push_back({cellFrom(entry[0], entry[1]), flagFrom(entry[2], "answer")});
    std::ranges::sort(answers);
    return answers;
}

QJsonValue reportRoot(const QByteArray& json) {
    // Redirection in Windows PowerShell writes UTF-16.
    const bool isUtf16 = json.startsWith("\xFF\xFE") || json.startsWith("\xFE\xFF");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(
        isUtf16 ? QByteArray::fromStdString(cases::decoded(json)) : json, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(concat("this is not a report of grade --json: ",
                                error.errorString().toStdString(), " at byte ", error.offset));
    QJsonValue root = document.object();
    if (root["format"] != reportFormat)
        throw InputError(concat("this is not a report of grade --json: its \"format\" is not \"",
                                reportFormat, "\""));
    if (integerFrom(root["version"], "version", {1, limits::total}) > reportVersion)
        throw InputError("the report comes from a newer version of Can I Win");
    return root;
}

} // namespace

QByteArray reportJson(const GradeReport& report) {
    QJsonArray wrongCells;
    for (const GivenAnswer& answer : report.wrong)
        wrongCells.append(QJsonArray{answer.cell.max, answer.cell.total, answer.saysWin});
    QJsonArray mistakes;
    for (const Mistake mistake : report.mistakes)
        mistakes.append(jsonText(nameOf(mistake)));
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
        root["first_wrong"] = cellJson(first.cell, {{"answer", first.saysWin},
                                                    {"expected", !first.saysWin},
                                                    {"why", jsonText(report.why)}});
    }
    if (const auto& batch = report.slowestBatch)
        root["slowest_batch"] = QJsonObject{{"first", cellJson(batch->first)},
                                            {"last", cellJson(batch->last)},
                                            {"seconds", batch->seconds}};
    if (const auto& fault = report.fault)
        root["fault"] = cellJson(fault->cell, {{"kind", jsonText(nameOf(fault->kind))},
                                               {"alone", fault->happensAlone},
                                               {"detail", jsonText(fault->detail)},
                                               {"stderr", jsonText(fault->errorOutput)}});
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

GradeReport parseReport(const QByteArray& json) {
    const QJsonValue root = reportRoot(json);
    GradeReport report;
    const QJsonValue range = root["range"];
    const Cell first = cellFrom(range["max"][0], range["total"][0]);
    const Cell last = cellFrom(range["max"][1], range["total"][1]);
    report.range = {{first.max, last.max}, {first.total, last.total}};
    checkRange({}, report.range);

    const int planned = integerFrom(root["planned"], "planned", {0, limits::cases});
    const int checked = integerFrom(root["cases"], "cases", {0, planned});
    report.planned = static_cast<std::size_t>(planned);
    report.checked = static_cast<std::size_t>(checked);
    report.wrong = wrongAnswersFrom(root["wrong_cells"]);
    if (integerFrom(root["wrong"], "wrong", {0, checked}) != std::ssize(report.wrong))
        throw damaged("wrong", "the number of \"wrong_cells\"");
    report.why = root["first_wrong"]["why"].toString().toStdString();
    report.wasInterrupted = flagFrom(root["interrupted"], "interrupted");
    for (const QJsonValue name : root["mistakes"].toArray())
        report.mistakes.push_back(parseName<Mistake>(name.toString().toStdString(), "a mistake"));

    if (const QJsonValue batch = root["slowest_batch"]; batch.isObject()) {
        const double seconds = batch["seconds"].toDouble(-1);
        if (seconds < 0 || seconds > limits::total)
            throw damaged("seconds", "a length of time");
        report.slowestBatch = {cellFrom(batch["first"]), cellFrom(batch["last"]), seconds};
    }
    if (const QJsonValue fault = root["fault"]; fault.isObject())
        report.fault = {parseName<FaultKind>(fault["kind"].toString().toStdString(), "a fault"),
                        cellFrom(fault), flagFrom(fault["alone"], "alone"),
                        fault["detail"].toString().toStdString(),
                        fault["stderr"].toString().toStdString()};
    return report;
}

GradeReport loadReport(const QString& path) {
    return parseReport(readFile(path, limits::reportFileBytes, "a report"));
}

} // namespace caniwin
