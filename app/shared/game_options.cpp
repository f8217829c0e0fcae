#include "app/shared/game_options.h"

#include "core/io/parse.h"

namespace caniwin::cli {

Copies copiesFrom(const Arguments& arguments) {
    return arguments.has("--copies") ? parseCopies(arguments["--copies"]) : Copies();
}

Options relatedGameOptions() {
    return {{"--copies", "K", "Each number may be picked K times, or 'unlimited'"},
            {"--goal", "GOAL", allNames<Goal>("|") + " (default: reach)"}};
}

Options gameOptions() {
    return Options{{"MAX", "", "The largest number, or a list such as 2,3,5,7"},
                   {"TOTAL", "", "The total that ends the game"}} +
           relatedGameOptions();
}

Rules rulesFrom(const Arguments& arguments) {
    return {parsePool(arguments["MAX"], copiesFrom(arguments)), parseTotal(arguments["TOTAL"]),
            arguments.choice("--goal", Goal::Reach)};
}

Option movesOption() {
    return {"--moves", "3,8", "The picks made so far"};
}

Picks picksFrom(const Arguments& arguments) {
    return arguments.has("--moves") ? parseNumbers(arguments["--moves"], "--moves") : Picks();
}

} // namespace caniwin::cli
