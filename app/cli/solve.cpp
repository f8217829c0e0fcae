#include "core/solver/solve.h"

#include "app/cli/console.h"
#include "app/cli/shared_options.h"

namespace caniwin::cli {

Command solveCommand() {
    const auto run = [](const Arguments& arguments) {
        const Rules rules = rulesFrom(arguments);
        const SolveOptions options = solveOptionsFrom(arguments);
        if (rules.isOrdinary())
            warnIfSlow(options.engine, std::array{cellOf(rules)});
        const Outcome outcome = solveGame(rules, options, ProgressBar().monitor());
        print(outcome == Outcome::Win ? "true\n" : "false\n");
        return ExitCode::Success;
    };
    return {"solve", "Print true if the first player can force a win, else false",
            gameOptions() + engineOptions(), run};
}

} // namespace caniwin::cli
