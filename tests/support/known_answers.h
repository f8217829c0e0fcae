#pragma once

#include "core/game/rules.h"

#include <QJsonObject>

#include <map>
#include <set>

namespace caniwin::test {

/// By max, from tests/data/losing-totals.txt.
std::map<int, std::set<int>> losingTotals();

struct KnownPosition {
    Rules rules;
    Picks played;
    QJsonObject analysis;
};

/// From a JSON Lines file under tests/data.
std::vector<KnownPosition> knownPositions(const QString& name);

} // namespace caniwin::test
