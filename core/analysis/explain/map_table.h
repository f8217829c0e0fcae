#pragma once

#include "core/game/game_map.h"

#include <QByteArray>

#include <functional>

namespace caniwin {

enum class TableFormat : std::uint8_t { Text, Csv, Json };

constexpr auto namesOf(TableFormat /*tag*/) {
    return std::to_array<Named<TableFormat>>(
        {{TableFormat::Text, "text"}, {TableFormat::Csv, "csv"}, {TableFormat::Json, "json"}});
}

using CellFilter = std::function<bool(Cell)>;

/// The map's values, in CSV and JSON of the kept cells alone. What is unsolved is left empty, or
/// null.
QByteArray mapTable(const GameMap& map, Layer layer, TableFormat format,
                    const CellFilter& isKept = {});

} // namespace caniwin
