#pragma once

#include "ui/figures/labels/label_layout.h"

class QPainter;

namespace caniwin {

/// The labels, their lines and their key, over a figure that was drawn in the layout's room.
void drawLabels(QPainter& painter, const LabelLayout& layout, const Style& style);

/// What went amiss with labels that were laid out so, for an export.
QStringList labelWarnings(const Labels& labels, const LabelLayout& layout, const Style& style);

/// A sentence for each label, for a reader who cannot see them.
QString describeLabels(const Labels& labels, const GameFamily& family);

} // namespace caniwin
