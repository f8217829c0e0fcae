#pragma once

#include "core/base/plain_text.h"
#include "core/game/outcome.h"

#include <algorithm>

namespace caniwin {

/// What a map shows. Solving for one of the first three also yields the earlier ones.
enum class Layer : std::uint8_t { Outcome, WinningPicks, Picks, Wrong, Proofs };

inline constexpr Layer deepestLayer = Layer::Picks;

/// A part is empty until it is solved, where it does not apply, and while it is hidden.
struct CellValue {
    std::optional<Outcome> outcome;
    std::optional<std::uint8_t> winningPicks;
    std::optional<int> picks;
    bool isHidden = false;

    /// The number that a numeric layer shows.
    std::optional<int> numberOn(Layer layer) const;
    bool isSolvedFor(Layer layer) const;
    /// The cell must be solved and reachable.
    Player winner() const { return outcome == Outcome::Win ? Player::First : Player::Second; }

    bool operator==(const CellValue&) const = default;
};

/// All that there is to know of a layer. The map, its charts and its tables go by this alone.
struct LayerInfo {
    /// How numbers become shades of the winner's colour. Deep means hard.
    struct Scale {
        enum class Deepest : std::uint8_t { Highest, Lowest } deepest = Deepest::Highest;
        /// Below this, a first player's number is set apart, and a second player's not shaded.
        int least = 0;
        /// Between two numbers of the same winner.
        int step = 1;
    };
    struct Legend {
        const char* apart = nullptr;
        const char* firstScale = nullptr;
        const char* secondScale = nullptr;
        /// Where both players' numbers share one scale of greys.
        const char* bothScales = nullptr;
        const char* firstPlain = translatable("Layers", "First player wins");
        const char* secondPlain = translatable("Layers", "Second player wins");
        /// Under a map in text.
        const char* inText = nullptr;
    };

    Layer layer;
    /// Empty for one that files and the command line cannot ask for.
    const char* name;
    const char* title;
    const char* question;
    /// What has to be solved for it.
    Layer depth = Layer::Outcome;
    std::optional<int> (*number)(const CellValue&) = nullptr;
    /// What the number is, within a phrase.
    const char* quantity = nullptr;
    /// What a cell's number adds to its verdict, if anything.
    std::string (*remark)(int number) = nullptr;
    Scale scale = {};
    Legend legend = {};
    /// For a menu. Null for a layer that has no chart.
    const char* chart = nullptr;

    constexpr bool hasNumbers() const { return quantity != nullptr; }
};

/// In the order that they are offered.
inline constexpr std::array layers{
    LayerInfo{Layer::Outcome,
              "outcome",
              translatable("Layers", "Who wins"),
              translatable("Layers", "Who wins with best play?"),
              Layer::Outcome,
              nullptr,
              nullptr,
              nullptr,
              {},
              {},
              translatable("Figures", "Chart: wins by max")},
    LayerInfo{Layer::Picks,
              "picks",
              translatable("Layers", "Picks to the end"),
              translatable("Layers", "How many picks does best play take?"),
              Layer::Picks,
              [](const CellValue& value) { return value.picks; },
              translatable("Layers", "picks to the end"),
              nullptr,
              {.step = 2},
              {.firstScale = translatable("Layers", "picks, first player wins"),
               .secondScale = translatable("Layers", "picks, second player wins"),
               .bothScales = translatable("Layers", "picks to the end"),
               .inText = "The numbers are picks to the end."},
              translatable("Figures", "Chart: picks to the end")},
    LayerInfo{Layer::WinningPicks,
              "winning-picks",
              translatable("Layers", "Winning first picks"),
              translatable("Layers", "How many first picks win?"),
              Layer::WinningPicks,
              [](const CellValue& value) { return std::optional<int>(value.winningPicks); },
              translatable("Layers", "winning first picks"),
              [](int count) {
                  return plain::translate("Layers", "%n first picks win",
                                          "only one first pick wins", count);
              },
              {.deepest = LayerInfo::Scale::Deepest::Lowest, .least = 2},
              {.apart = translatable("Layers", "Only one first pick wins"),
               .firstScale = translatable("Layers", "first picks win"),
               .firstPlain = translatable("Layers", "Won before any pick"),
               .secondPlain = translatable("Layers", "None: the second player wins"),
               .inText = "The numbers are how many first picks win."},
              translatable("Figures", "Chart: winning first picks")},
    LayerInfo{Layer::Proofs, "proofs", translatable("Layers", "Proofs"),
              translatable("Layers", "Which games does a strategy explain?")},
    LayerInfo{Layer::Wrong, "", translatable("Layers", "Wrong answers"),
              translatable("Layers", "Where the solution is wrong")}};

constexpr const LayerInfo& infoOf(Layer layer) {
    return *std::ranges::find(layers, layer, &LayerInfo::layer);
}

constexpr auto namesOf(Layer /*tag*/) {
    std::array<Named<Layer>, layers.size() - 1> names{};
    for (auto next = names.begin(); const LayerInfo& info : layers)
        if (info.layer != Layer::Wrong)
            *next++ = {info.layer, info.name};
    return names;
}

inline std::optional<int> CellValue::numberOn(Layer layer) const {
    return infoOf(layer).hasNumbers() ? infoOf(layer).number(*this) : std::nullopt;
}

inline bool CellValue::isSolvedFor(Layer layer) const {
    const Layer depth = infoOf(layer).depth;
    return outcome && (depth == Layer::Outcome || outcome == Outcome::Unreachable || picks ||
                       (depth == Layer::WinningPicks && winningPicks));
}

} // namespace caniwin
