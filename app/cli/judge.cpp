#include "app/cli/console.h"
#include "app/cli/shared_options.h"
#include "core/solver/solve.h"

#include <set>

namespace caniwin::cli {

Command judgeCommand() {
    const auto run = [](const Arguments& arguments) {
        const SolveOptions options = solveOptionsFrom(arguments);
        const QByteArray path = arguments.has("FILE") ? arguments.bytesOf("FILE") : "-";
        const std::vector<Cell> cells =
            cellsOf(casesIn(pathFromSystem(path), AnswerNeed::Optional));
        if (options.engine != Engine::Sweep) {
            // A repeated case is solved once.
            const std::set<Cell> distinct(cells.begin(), cells.end());
            warnIfSlow(options.engine, std::vector(distinct.begin(), distinct.end()));
        }
        QString lines;
        for (const Outcome outcome : solveCases(cells, options, ProgressBar().monitor()))
            lines += outcome == Outcome::Win ? "1\n" : "0\n";
        print(lines);
        return ExitCode::Success;
    };
    return {"judge", "Print 1 or 0 for each case in a file",
            Options{{"FILE", "",
                     "Pairs of numbers, CSV, JSON or pasted examples (default: standard input)"}} +
                engineOptions(),
            run};
}

} // namespace caniwin::cli
