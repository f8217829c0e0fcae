#include "core/io/files.h"
#include "core/io/lesson.h"

#include <QJsonArray>
#include <QJsonDocument>

// Laid out by hand: QJsonDocument would sort the keys and give every number a line of its own.
namespace caniwin {
namespace {

using Members = std::vector<std::pair<std::string_view, std::string>>;

std::string jsonText(const QString& text) {
    const QByteArray inArray = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return inArray.mid(1, inArray.size() - 2).toStdString();
}

template <class Enum>
std::string jsonName(Enum value) {
    return concat("\"", nameOf(value), "\"");
}

std::string jsonFlag(bool flag) {
    return flag ? "true" : "false";
}

std::string jsonList(const std::vector<int>& numbers) {
    return concat("[", joined(numbers, ", "), "]");
}

std::string jsonLists(const std::set<std::vector<int>>& lists) {
    std::string text;
    for (const auto& list : lists)
        text += concat(text.empty() ? "" : ", ", jsonList(list));
    return concat("[", text, "]");
}

std::string jsonMembers(const Members& members, std::string_view separator) {
    std::string text;
    for (const auto& [key, value] : members)
        text += concat(text.empty() ? "" : separator, "\"", key, "\": ", value);
    return text;
}

std::string jsonObject(const Members& members) {
    return concat("{", jsonMembers(members, ", "), "}");
}

std::string jsonOf(const Rules& rules) {
    const Pool& pool = rules.pool();
    return jsonObject(
        {{pool.max() ? "max" : "numbers",
          pool.max() ? concat(*pool.max()) : jsonList(pool.numbers())},
         {"total", concat(rules.total())},
         {"copies", pool.copies().isUnlimited() ? R"("unlimited")" : concat(pool.copies().count())},
         {"goal", jsonName(rules.goal())}});
}

std::string jsonOf(const MapRange& range) {
    return jsonObject({{"max", jsonList({range.maxes.first, range.maxes.last})},
                       {"total", jsonList({range.totals.first, range.totals.last})}});
}

std::string jsonOf(const MapState& map) {
    return jsonObject({{"range", jsonOf(map.range)},
                       {"zoom", map.zoom ? jsonOf(*map.zoom) : "null"},
                       {"layer", jsonName(map.layer)},
                       {"patterns", jsonFlag(map.showsPatterns)}});
}

std::string jsonOf(const TreeState& tree) {
    return jsonObject({{"root", tree.root ? jsonList(*tree.root) : "null"},
                       {"form", jsonName(tree.form)},
                       {"masks", jsonFlag(tree.showsMasks)},
                       {"expanded", jsonLists(tree.expanded)}});
}

std::string jsonOf(const TraceState& trace) {
    return jsonObject({{"engine", jsonName(trace.engine)},
                       {"order", jsonName(trace.order)},
                       {"step", concat(std::min(trace.step, limits::traceSteps))}});
}

std::string jsonOf(const HiddenAnswers& answers) {
    std::set<std::vector<int>> cells;
    for (const Cell cell : answers.revealedCells)
        cells.insert({cell.max, cell.total});
    return jsonObject({{"hidden", jsonFlag(answers.areHidden)},
                       {"revealed_cells", jsonLists(cells)},
                       {"revealed_nodes", jsonLists(answers.revealedNodes)}});
}

} // namespace

QByteArray lessonJson(const Lesson& lesson) {
    const Members members{{"format", R"("caniwin-lesson")"},
                          {"version", concat(lessonVersion)},
                          {"title", jsonText(lesson.title)},
                          {"notes", jsonText(lesson.notes)},
                          {"rules", jsonOf(lesson.rules)},
                          {"picks", jsonList(lesson.line)},
                          {"played", concat(lesson.played)},
                          {"players", jsonObject({{"first", jsonName(lesson.seats.first)},
                                                  {"second", jsonName(lesson.seats.second)}})},
                          {"map", jsonOf(lesson.map)},
                          {"tab", jsonName(lesson.tab)},
                          {"tree", jsonOf(lesson.tree)},
                          {"trace", jsonOf(lesson.trace)},
                          {"answers", jsonOf(lesson.answers)}};
    return QByteArray::fromStdString(concat("{\n  ", jsonMembers(members, ",\n  "), "\n}\n"));
}

void saveLesson(const QString& path, const Lesson& lesson) {
    const QByteArray json = lessonJson(lesson);
    if (const auto size = static_cast<std::size_t>(json.size()); size > limits::lessonFileBytes)
        throw LimitError(concat(
            "this lesson takes ", byteSize(size), ", and a lesson file can be at most ",
            byteSize(limits::lessonFileBytes), ": shorten the notes or collapse some of the tree"));
    saveFile(path, json);
}

} // namespace caniwin
