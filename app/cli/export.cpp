#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/shared_options.h"
#include "core/analysis/tree/tree_wording.h"
#include "core/analysis/tree/unfolding.h"
#include "core/io/parse.h"
#include "ui/figures/tree/tree_figure.h"
#include "ui/publish/catalogue.h"
#include "ui/publish/page/page.h"
#include "ui/publish/page/render.h"

namespace caniwin::cli {
namespace {

/// The position that the arguments give, and its solution.
std::pair<Slide, Solved> solvedSlideFrom(const Arguments& arguments,
                                         std::optional<LabelHost> host) {
    Slide slide;
    slide.rules = rulesFrom(arguments);
    slide.line = picksFrom(arguments);
    slide.played = slide.line.size();
    slide.showsValues = true;
    if (host)
        slide.labels = labelsFrom(arguments, *host, GameFamily::of(slide.rules));
    return {
        slide,
        {{},
         [solution = solvedPositionFrom(arguments)](const Position& /*root*/) { return solution; },
         {}}};
}

MapRange slackPartFrom(const Arguments& arguments, const MapState& map, const GameFamily& family) {
    if (map.across != Across::Slack)
        throw InputError("--slack needs --across slack");
    const Range asked = parseRange(arguments["--slack"], [](const QString& end) {
        return parseInteger(end, "slack", {0, limits::total});
    });
    const Range whole = map.projection(family).wholeGrid(map.range).totals;
    if (asked.first > asked.last || asked.first > whole.last || asked.last < whole.first)
        throw InputError(phrase("--slack must run upwards, and meet this map's slack of %1..%2",
                                whole.first, whole.last));
    return {map.range.maxes, asked};
}

Command exportMapCommand() {
    const auto run = [](const Arguments& arguments) {
        FigureOutput output(arguments, {FileFormat::Csv, FileFormat::Json});
        const GameFamily family = familyFrom(arguments);
        MapRange range = rangeFrom(arguments);
        if (isPicture(output.format()) && !arguments.has("--total") && !family.copies.isUnlimited())
            range.totals.last = family.largestReachable(range.maxes.last);
        checkRange(family, range);
        const auto cellsFrom = [&](const QString& option) {
            return arguments.has(option) ? parseCells(arguments[option], option, range)
                                         : std::set<Cell>();
        };
        Slide slide;
        slide.map = {
            range, {}, layerFrom(arguments), arguments.has("--patterns"), cellsFrom("--mark")};
        slide.map.across = arguments.choice("--across", Across::Total);
        slide.map.rows = arguments.choice("--rows", Rows::All);
        checkProjection(family, range, slide.map.across, slide.map.rows);
        if (arguments.has("--slack"))
            slide.map.zoom = slackPartFrom(arguments, slide.map, family);
        if (arguments.has("--where")) {
            depthOfCondition(arguments["--where"], family);
            slide.map.where = arguments["--where"];
        }
        slide.labels = labelsFrom(arguments, LabelHost::Map, family);
        if (slide.map.showsPatterns && !family.isOrdinary())
            throw InputError("--patterns is for the ordinary game, where they are proven");
        output.page().showsCount = !arguments.has("--no-count");
        output.page().showsCellText = !arguments.has("--no-cell-text");
        output.page().answers.revealedCells = cellsFrom("--reveal");
        const auto map = [&] {
            return std::make_shared<GameMap>(
                solvedMapFrom(arguments, range, slide.map.depth(family)));
        };
        output.save(*makeFigure("map", slide, {map, {}, {}}));
        return ExitCode::Success;
    };
    return {
        "map", "The map, as PNG, SVG or PDF, or its data as CSV or JSON",
        mapOptions() +
            Options{{"--patterns", "", "Overlay the proven patterns"},
                    {"--where", "CONDITION",
                     "Fade the games that do not meet it, and count the rest; see find"},
                    {"--no-count", "",
                     "Leave out the line that states the condition and counts its games"},
                    {"--no-cell-text", "", "Leave out the words and numbers inside cells"},
                    {"--across", "AXIS",
                     allNames<Across>("|") + ", the pool's sum minus the total (default: total)"},
                    {"--slack", "A..B", "With --across slack, the columns that are drawn"},
                    {"--rows", "ROWS",
                     allNames<Rows>("|") + ": which values of max are drawn (default: all)"},
                    labelOption(LabelHost::Map),
                    {"--mark", "CELLS", "Ring these cells, each as MAX:TOTAL, such as 10:40,5:12"},
                    {"--reveal", "CELLS", "With --hide-answers, show these cells anyway"}} +
            pageOptions(),
        run};
}

Command exportPositionCommand(const QString& id, QString summary,
                              std::optional<LabelHost> host = {}) {
    const auto run = [id, host](const Arguments& arguments) {
        const FigureOutput output(arguments);
        const auto [slide, solved] = solvedSlideFrom(arguments, host);
        output.save(*makeFigure(id, slide, solved));
        return ExitCode::Success;
    };
    return {id, std::move(summary),
            positionOptions() + (host ? Options{labelOption(*host)} : Options()) + pageOptions(),
            run};
}

Command exportTreeCommand() {
    const auto run = [](const Arguments& arguments) {
        FigureOutput output(arguments, {FileFormat::Dot});
        const TreeForm form = arguments.choice("--form", TreeForm::Every);
        const auto depth = arguments.integer("--depth", {0, limits::totalWithUnlimitedCopies});
        const Masks masks = arguments.has("--masks") ? Masks::Shown : Masks::Hidden;
        const Answers& answers = output.page().answers;
        auto [slide, solved] = solvedSlideFrom(arguments, LabelHost::Tree);
        slide.tree = {{},
                      form,
                      {},
                      masks == Masks::Shown,
                      false,
                      depth ? *depth
                            : readableDepth(*solved.solutionFor({}), slide.line,
                                            formToShow(form, answers), masks)};
        if (!depth) {
            // As deep as print allows, but deep enough for every label.
            int& chosen = *slide.tree.depth;
            while (chosen > 1 && isPicture(output.format()) && output.page().isForPrint() &&
                   typeWarning(*makeFigure("tree", slide, solved), output.page()))
                --chosen;
            for (const Label& label : slide.labels)
                if (const auto& picks = std::get<Picks>(label.at);
                    positionAfter(slide.rules, picks))
                    chosen = std::max(chosen,
                                      static_cast<int>(std::ssize(picks) - std::ssize(slide.line)));
        }
        const auto tree = treeToShow(*solved.solutionFor({}), slide.line, slide.tree, answers);
        if (tree.isCutShort())
            tell(phrase("warning: the tree stops at the limit of %1", limitReached(tree)));
        output.save(*makeFigure("tree", slide, solved));
        return ExitCode::Success;
    };
    return {
        "tree", "The game tree, as PNG, SVG, PDF or Graphviz DOT",
        positionOptions() +
            Options{{"--depth", "N", "How many picks deep (default: as deep as stays readable)"},
                    {"--form", "FORM", allNames<TreeForm>("|") + " (default: every)"},
                    {"--masks", "", "Show each node's used numbers as a bitmask"},
                    labelOption(LabelHost::Tree)} +
            pageOptions(),
        run};
}

Command exportTraceCommand(const QString& id, QString summary) {
    const auto run = [id](const Arguments& arguments) {
        const FigureOutput output(arguments);
        TracePtr trace = Trace::record(textbookRunFrom(arguments), solveOptionsFrom(arguments));
        std::size_t step = trace->lastStep();
        if (const auto asked = arguments.integer("--step", {1, static_cast<int>(step) + 1}))
            step = static_cast<std::size_t>(*asked - 1);
        else if (trace->isCutShort())
            tell(phrase("warning: the trace was cut short at the limit of %1 steps",
                        grouped(std::ssize(trace->steps()))));
        Slide slide;
        slide.rules = rulesFrom(arguments);
        slide.trace = {trace->run().engine, trace->run().order, step};
        output.save(
            *makeFigure(id, slide, {{}, {}, [trace](const auto&... /*asked*/) { return trace; }}));
        return ExitCode::Success;
    };
    return {id, std::move(summary),
            textbookRunOptions() +
                Options{{"--step", "N", "Which step of the run, from 1 (default: the last)"}} +
                pageOptions(),
            run};
}

} // namespace

Command exportCommand() {
    return {"export",
            "Draw a figure into a file",
            {},
            {},
            {exportMapCommand(),
             exportPositionCommand("board", "The board with every pick's value, as PNG, SVG or PDF",
                                   LabelHost::Board),
             exportTreeCommand(),
             exportPositionCommand("why", "Why a position is won or lost, as PNG, SVG or PDF"),
             exportTraceCommand("calls", "A textbook algorithm's tree of calls at one step"),
             exportTraceCommand("memo", "A textbook algorithm's memo table at one step"),
             exportLessonCommand()}};
}

} // namespace caniwin::cli
