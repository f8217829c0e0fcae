#include "app/cli/drawing.h"
#include "app/cli/shared_options.h"
#include "core/io/parse.h"
#include "ui/figures/export/render.h"
#include "ui/figures/map/map_figure.h"

namespace caniwin::cli {
namespace {

Command exportMapCommand() {
    const auto run = [](const Arguments& arguments) {
        FigureOutput output(arguments, {FileFormat::Csv, FileFormat::Json});
        const GameFamily family = familyFrom(arguments);
        MapRange range = rangeFrom(arguments);
        checkRange(family, range);
        if (isPicture(output.format()) && !arguments.has("--total"))
            range = croppedToReachable(family, range);
        const auto cellsFrom = [&](const std::string& option) {
            return arguments.has(option) ? parseCells(arguments[option], option, range)
                                         : std::set<Cell>();
        };
        MapContent content{nullptr, layerFrom(arguments), arguments.has("--patterns"),
                           cellsFrom("--mark")};
        if (content.showsPatterns && !family.isOrdinary())
            throw InputError("--patterns is for the ordinary game, where they are proven");
        output.page().answers.revealedCells = cellsFrom("--reveal");
        content.map = std::make_shared<GameMap>(solvedMapFrom(arguments, range));
        output.save(MapFigure(std::move(content)));
        return ExitCode::Success;
    };
    return {
        "map", "The map, as PNG, SVG or PDF, or its data as CSV or JSON",
        mapOptions() +
            Options{{"--patterns", "", "Overlay the proven patterns"},
                    {"--mark", "CELLS", "Ring these cells, each as MAX:TOTAL, such as 10:40,5:12"},
                    {"--reveal", "CELLS", "With --hide-answers, show these cells anyway"}} +
            pageOptions(),
        run};
}

} // namespace

Command exportCommand() {
    return {"export", "Draw a figure into a file", {}, {}, {exportMapCommand()}};
}

} // namespace caniwin::cli
