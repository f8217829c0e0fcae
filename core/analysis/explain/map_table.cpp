#include "core/analysis/explain/map_table.h"

#include "core/analysis/explain/wording.h"
#include "core/io/json.h"

namespace caniwin {
namespace {

/// As the command line takes it: a list of one keeps its comma.
QString listText(const std::vector<int>& list) {
    return joined(list, ",") + (list.size() == 1 ? "," : "");
}

/// None while the answer is hidden.
std::optional<Proof> shownProof(Cell cell, const CellValue& value) {
    return value.outcome ? proofAt(cell) : std::nullopt;
}

QByteArray csvTable(const GameMap& map, Layer layer, std::span<const Cell> cells) {
    const bool hasNumbers = infoOf(layer).hasNumbers();
    const QByteArray list = '"' + listText(map.family().list).toUtf8() + '"';
    QByteArray text = "max,total,outcome";
    if (hasNumbers || layer == Layer::Proofs)
        text.append(',').append(nameOf(layer));
    for (const Cell cell : cells) {
        const CellValue& value = map.at(cell);
        text.append('\n').append(map.family().isList() ? list : QByteArray::number(cell.max));
        text.append(',').append(QByteArray::number(cell.total));
        text.append(',').append(value.outcome ? nameOf(*value.outcome) : "");
        if (const auto number = value.numberOn(layer); hasNumbers)
            text.append(',').append(number ? QByteArray::number(*number) : "");
        if (const auto proof = shownProof(cell, value); layer == Layer::Proofs)
            text.append(',').append(proof ? nameOf(*proof) : "");
    }
    return text + '\n';
}

QByteArray jsonTable(const GameMap& map, Layer layer, std::span<const Cell> cells) {
    std::vector<Json> rows;
    for (const Cell cell : cells) {
        const CellValue& value = map.at(cell);
        rows.push_back(
            Json::object({{"max", map.family().isList() ? Json(map.family().list) : cell.max},
                          {"total", cell.total},
                          {"outcome", value.outcome},
                          {nameOf(layer),
                           layer == Layer::Proofs
                               ? Json(shownProof(cell, value))
                               : Json(value.numberOn(layer)).onlyIf(infoOf(layer).hasNumbers())}}));
    }
    return Json(rows, Json::Flow::LineEach).text();
}

QString cellText(Cell cell, const CellValue& value, Layer layer) {
    if (!value.outcome)
        return "?";
    if (value.outcome == Outcome::Unreachable)
        return "";
    const char* mark = value.outcome == Outcome::Win ? "." : "#";
    if (const auto proof = proofAt(cell); proof && layer == Layer::Proofs)
        return concat(mark, QString("smmww").mid(static_cast<int>(*proof), 1));
    const auto number = value.numberOn(layer);
    return concat(mark, number ? concat(*number) : "");
}

/// One block of columns, max up, without the rows that reach none of these totals.
QString textBlock(const GameMap& map, Layer layer, Range totals, qsizetype cellWidth) {
    QString block;
    const Range maxes = map.range().maxes;
    for (int max = maxes.last; max >= maxes.first; --max) {
        QString row;
        for (int total = totals.first; total <= totals.last; ++total)
            row += cellText({max, total}, map.at({max, total}), layer).rightJustified(cellWidth);
        while (row.endsWith(' '))
            row.chop(1);
        if (!row.isEmpty() || max == maxes.last)
            block +=
                concat((map.family().isList() ? "list" : concat("max ", max)).rightJustified(6),
                       " |", row, "\n");
    }
    QString ruler;
    for (int total = totals.first; total <= totals.last; ++total) {
        const qsizetype column = static_cast<qsizetype>(total - totals.first + 1) * cellWidth - 1;
        const int step = cellWidth == 1 ? 10 : 5;
        if (ruler.isEmpty() || (total % step == 0 && column > ruler.size()))
            ruler += concat(QString(column - ruler.size(), ' '), "^", total);
    }
    return concat(block, " total  ", ruler, "\n");
}

QString textTable(const GameMap& map, Layer layer) {
    qsizetype widest = 1;
    for (const Cell cell : map.range().cells())
        widest = std::max(widest, cellText(cell, map.at(cell), layer).size());
    const qsizetype cellWidth = widest == 1 ? 1 : widest + 1;
    const int perBlock =
        cellWidth == 1 ? 70 : std::max(5, 70 / static_cast<int>(cellWidth) / 5 * 5);

    QString text = concat(rulesLine(map.family()),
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

QByteArray mapTable(const GameMap& map, Layer layer, TableFormat format, const CellFilter& isKept) {
    if (format == TableFormat::Text)
        return textTable(map, layer).toUtf8();
    std::vector<Cell> cells = map.range().cells();
    if (isKept)
        std::erase_if(cells, std::not_fn(isKept));
    return format == TableFormat::Csv ? csvTable(map, layer, cells) : jsonTable(map, layer, cells);
}

} // namespace caniwin
