#pragma once

#include "ui/figures/map/map_content.h"

namespace caniwin {

/// The condition and its verdict, in a line or two under the map.
QString conditionCaption(const QString& condition, const Finding& found, const GameFamily& family,
                         const Notation& notation);

/// What the content shows, whose hidden answers must be out of it.
QString describeMap(const Shown<MapContent>& content, const Notation& notation);

} // namespace caniwin
