#include "app/cli/console.h"
#include "app/cli/shared_options.h"
#include "core/analysis/explain/map_table.h"

namespace caniwin::cli {

Command mapCommand() {
    const auto run = [](const Arguments& arguments) {
        const TableFormat format = arguments.choice("--format", TableFormat::Text);
        const GameMap map = solvedMapFrom(arguments, rangeFrom(arguments), layerFrom(arguments));
        printBytes(mapTable(map, layerFrom(arguments), format));
        return ExitCode::Success;
    };
    return {"map", "Print who wins over a range of max and total",
            Options{{"--format", "FORMAT", allNames<TableFormat>("|") + " (default: text)"}} +
                mapOptions(),
            run};
}

} // namespace caniwin::cli
