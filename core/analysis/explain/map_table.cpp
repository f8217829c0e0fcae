#include "core/analysis/explain/map_table.h"

#include "core/analysis/explain/wording.h"
#include "core/io/json.h"

namespace caniwin {
namespace {

template <class Visit>
void forEachCell(const GameMap& map, const CellFilter& isKept, Visit visit) {
    const MapRange& range = map.range();
    for (int max = range.maxes.first; max <= range.maxes.last; ++max)
        for (int total = range.totals.first; total <= range.totals.last; ++total)
            if (!isKept || isKept({max, total}))
                visit(Cell{max, total}, map.at({max, total}));
}

/// As the command line takes it: a list of one keeps its comma.
std::string listText(const std::vector<int>& list) {
    return joined(list, ",") + (list.size() == 1 ? "," : "");
}

/// None while the answer is hidden.
std::optional<Proof> shownProof(Cell cell, const CellValue& value) {
    return value.outcome ? proofAt(cell) : std::nullopt;
}

std::string csvTable(const GameMap& map, Layer layer, const CellFilter& isKept) {
    const bool hasNumbers = infoOf(layer).hasNumbers();
    const std::string list = concat("\"", listText(map.family().list), "\"");
    std::string text =
        concat("max,total,outcome",
               hasNumbers || layer == Layer::Proofs ? concat(",", nameOf(layer)) : "", "\n");
    forEachCell(map, isKept, [&](Cell cell, const CellValue& value) {
        text += concat(map.family().isList() ? list : concat(cell.max), ",", cell.total, ",",
                       value.outcome ? nameOf(*value.outcome) : "");
        if (const auto number = value.numberOn(layer); hasNumbers)
            text += number ? concat(",", *number) : ",";
        if (const auto proof = shownProof(cell, value); layer == Layer::Proofs)
            text += concat(",", proof ? nameOf(*proof) : "");
        text += '\n';
    });
    return text;
}

std::string jsonTable(const GameMap& map, Layer layer, const CellFilter& isKept) {
    std::vector<Json> cells;
    forEachCell(map, isKept, [&](Cell cell, const CellValue& value) {
        cells.push_back(
            Json::object({{"max", map.family().isList() ? Json(map.family().list) : cell.max},
                          {"total", cell.total},
                          {"outcome", value.outcome},
                          {nameOf(layer),
                           layer == Layer::Proofs
                               ? Json(shownProof(cell, value))
                               : Json(value.numberOn(layer)).onlyIf(infoOf(layer).hasNumbers())}}));
    });
    return Json(cells, Json::Flow::LineEach).text();
}

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string cellText(Cell cell, const CellValue& value, Layer layer) {
    if (!value.outcome)
        return "?";
    if (value.outcome == Outcome::Unreachable)
        return "";
    const char* mark = value.outcome == Outcome::Win ? "." : "#";
    if (const auto proof = proofAt(cell); proof && layer == Layer::Proofs)
        return concat(mark, std::string_view("smmww").substr(static_cast<std::size_t>(*proof), 1));
    const auto number = value.numberOn(layer);
    return concat(mark, number ? concat(*number) : "");
}

/// One block of columns, max up, without the rows that reach none of these totals.
std::string textBlock(const GameMap& map, Layer layer, Range totals, std::size_t cellWidth) {
    std::string block;
    const Range maxes = map.range().maxes;
    for (int max = maxes.last; max >= maxes.first; --max) {
        std::string row;
        for (int total = totals.first; total <= totals.last; ++total)
            row += padded(cellText({max, total}, map.at({max, total}), layer), cellWidth);
        row.erase(row.find_last_not_of(' ') + 1);
        if (!row.empty() || max == maxes.last)
            block += concat(padded(map.family().isList() ? "list" : concat("max ", max), 6), " |",
                            row, "\n");
    }
    std::string ruler;
    for (int total = totals.first; total <= totals.last; ++total) {
        const std::size_t column =
            static_cast<std::size_t>(total - totals.first + 1) * cellWidth - 1;
        const int step = cellWidth == 1 ? 10 : 5;
        if (ruler.empty() || (total % step == 0 && column > ruler.size()))
            ruler += concat(std::string(column - ruler.size(), ' '), "^", total);
    }
    return concat(block, " total  ", ruler, "\n");
}

std::string textTable(const GameMap& map, Layer layer) {
    std::size_t widest = 1;
    forEachCell(map, {}, [&](Cell cell, const CellValue& value) {
        widest = std::max(widest, cellText(cell, value, layer).size());
    });
    const std::size_t cellWidth = widest == 1 ? 1 : widest + 1;
    const int perBlock =
        cellWidth == 1 ? 70 : std::max(5, 70 / static_cast<int>(cellWidth) / 5 * 5);

    std::string text =
        concat(rulesLine(map.family()),
               "\n. first player wins   # second player wins   blank: unreachable\n");
    if (infoOf(layer).hasNumbers())
        text += concat(infoOf(layer).legend.inText, "\n");
    if (layer == Layer::Proofs)
        text += "Proven by: s a small total   m a mirror   w a wedge\n";
    const Range totals = croppedToReachable(map.family(), map.range()).totals;
    for (int first = totals.first; first <= totals.last;) {
        // A last column alone would make a block of its own.
        const int last = totals.last - first <= perBlock ? totals.last : first + perBlock - 1;
        text += concat("\n", textBlock(map, layer, {first, last}, cellWidth));
        first = last + 1;
    }
    if (totals.last < map.range().totals.last)
        text += concat("\nEvery total above ", totals.last, " is unreachable.\n");
    return text;
}

} // namespace

std::string mapTable(const GameMap& map, Layer layer, TableFormat format,
                     const CellFilter& isKept) {
    if (format == TableFormat::Text)
        return textTable(map, layer);
    return format == TableFormat::Csv ? csvTable(map, layer, isKept)
                                      : jsonTable(map, layer, isKept);
}

} // namespace caniwin
