#pragma once

#include "app/shared/command.h"
#include "core/game/rules.h"

/// The options that name a game, for both programs.
namespace caniwin::cli {

/// --copies and --goal.
Options relatedGameOptions();
Copies copiesFrom(const Arguments& arguments);

/// MAX, TOTAL, --copies and --goal.
Options gameOptions();
Rules rulesFrom(const Arguments& arguments);

Option movesOption();
Picks picksFrom(const Arguments& arguments);

} // namespace caniwin::cli
