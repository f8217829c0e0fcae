#pragma once

#include "core/base/random.h"
#include "core/lesson/lesson.h"

namespace caniwin::bench {

/// Each slide has another game up to max 20, and the views are taken in turn.
inline Deck lessonOf(int slides) {
    constexpr std::array layouts{Layout::All, Layout::Map, Layout::Board, Layout::Tabs};
    constexpr std::array tabs{Tab::Tree, Tab::Why, Tab::Algorithms};
    Random random(5);
    Deck deck{{}, {}};
    for (std::size_t index = 0; std::cmp_less(index, slides); ++index) {
        const int max = random.between(8, 20);
        Slide& slide = deck.slides.emplace_back();
        slide.title = concat("Game ", index);
        slide.notes = "Who wins this one?";
        slide.rules = Rules::ordinary(max, random.between(2 * max, sumUpTo(max)));
        slide.layout = layouts.at(index % layouts.size());
        slide.tab = tabs.at(index % tabs.size());
    }
    return deck;
}

} // namespace caniwin::bench
