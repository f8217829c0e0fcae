#pragma once

#include "core/game/game_map.h"
#include "core/game/proofs.h"
#include "core/io/text.h"

#include <chrono>

/// The phrases that every view, figure and command shares. They name the player, because "win"
/// alone flips its meaning at each level of a tree.
namespace caniwin {

/// One of a layer's texts, in the chosen language.
inline QString layerText(const char* english) {
    return english == nullptr ? QString() : translate("Layers", english);
}

/// "First player".
QString playerName(Player player);
/// One of two messages that differ in the player whom they name.
QString byPlayer(Player player, QString first, QString second);

/// "First player wins in 7 picks", "Second player has won", "Nobody can reach the total".
QString verdict(const Value& value, Player toMove);
/// The same for a cell of a map, which may be unsolved.
QString verdict(const CellValue& value);

/// "Odd mirror", or "Not proven".
QString proofTitle(std::optional<Proof> proof);

/// "(10, 11)".
QString cellName(Cell cell);
/// "Max 10, total 40", or in a list's map "Total 40".
QString cellTitle(Cell cell, const GameFamily& family = {});
/// "Max 10, total 40", "Numbers 2, 3 and 5, total 9, 4 copies, exact total".
QString gameTitle(const Rules& rules);

/// The same with the picks: "Max 10, total 40, after 3 and 8".
QString positionTitle(const Rules& rules, const Picks& picks);

/// The aim and how far play is from it: "Reach 40  ·  12 to go", "Stay below 4  ·  no room left".
QString goalProgress(const Rules& rules, const Position& position);

/// The rules in one line: "Take turns picking from 1 to 10, each number once. Whoever …".
QString rulesLine(const Rules& rules);
QString rulesLine(const GameFamily& family);

/// "about 20 seconds left", from the pace so far. Empty while it is too early to tell.
QString timeLeft(double shareDone, std::chrono::duration<double> elapsed);

} // namespace caniwin
