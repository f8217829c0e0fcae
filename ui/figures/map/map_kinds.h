#pragma once

#include "core/game/proofs.h"
#include "ui/figures/map/map_colours.h"

/// The kinds of cell, for their colours and for their legend.
namespace caniwin {

constexpr int scaleSteps = 100;

namespace kinds {
constexpr MapColours::Kind apart = 0;
constexpr MapColours::Kind firstScale = 1;
constexpr MapColours::Kind first = firstScale + scaleSteps + 1;
constexpr MapColours::Kind hiddenMatch = first + 1;
constexpr MapColours::Kind unsolved = hiddenMatch + 1;
constexpr MapColours::Kind untried = unsolved + 1;
constexpr MapColours::Kind hidden = untried + 1;
constexpr MapColours::Kind unreachable = hidden + 1;
/// Where the grid has no cell.
constexpr MapColours::Kind blank = unreachable + 1;
/// There is room after it for one faded kind to each other kind.
constexpr MapColours::Kind faded = blank + 1;
constexpr MapColours::Kind secondScale = faded + 256;
constexpr MapColours::Kind second = secondScale + scaleSteps + 1;
constexpr MapColours::Kind wrong = second + 1;
} // namespace kinds

/// A proof's games keep their winner's hue. They take the places of the two scales.
struct ProofLook {
    std::optional<Proof> proof;
    Player winner;
    MapColours::Kind kind;
    QRgb onLight = 0;
    QRgb onDark = 0;
    /// From white to black, in greys and in hatching.
    double depth = 0;
    double cover = 0.02;
};

inline constexpr std::array proofLooks{
    ProofLook{Proof::SmallTotal, Player::First, kinds::firstScale + 1, 0x6FA8E8, 0x9CC6F7, 0.2,
              0.17},
    ProofLook{Proof::OddWedge, Player::First, kinds::firstScale, 0x143C82, 0x2F6DD8, 0.52, 0.55},
    ProofLook{{}, Player::First, kinds::firstScale + 2},
    ProofLook{Proof::SmallTotal, Player::Second, kinds::secondScale + 1, 0xF6CE3C, 0xFBE9A0, 0.68,
              0.42},
    ProofLook{Proof::EvenMirror, Player::Second, kinds::secondScale + 2, 0xCF4F0C, 0xF07428, 0.82,
              0.7},
    ProofLook{Proof::OddMirror, Player::Second, kinds::secondScale + 3, 0x66260A, 0xB04A2A, 1, 1},
    ProofLook{Proof::EvenWedge, Player::Second, kinds::secondScale + 4, 0xF7A13B, 0xF9B552, 0.36,
              0.17},
    ProofLook{{}, Player::Second, kinds::secondScale}};

} // namespace caniwin
