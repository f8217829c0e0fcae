#pragma once

#include "core/analysis/labels/labels.h"
#include "core/io/json.h"
#include "core/io/json_field.h"

namespace caniwin {

/// A slide's `labels`. Throws an Error that names the path.
Labels readLabels(const JsonField& field, const GameFamily& family);
/// No value if there are none.
Json labelsJson(const Labels& labels);

} // namespace caniwin
