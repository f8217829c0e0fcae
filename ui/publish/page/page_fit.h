#pragma once

#include "ui/publish/page/page.h"

namespace caniwin {

/// The page as this figure is to be saved on it: with its smallest type at the size asked for, and,
/// if the page may be trimmed and the figure is a strip, no taller than that. Words give way until
/// a map has half of the height.
FittedPage fittedTo(const Figure& figure, const Page& asked);

/// Whether words leave a map, with its row of numbers, less than half of the height.
bool crowdsOutMap(const Figure& figure, const FittedPage& page);

/// For a page that is meant for paper: whether its type is too small to read, or smaller than was
/// asked for.
std::optional<QString> typeWarning(const Figure& figure, const FittedPage& page,
                                   const OptionNames& names = {});

} // namespace caniwin
