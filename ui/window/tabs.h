#pragma once

#include "ui/views/panel.h"

namespace caniwin {

struct TabKind {
    Tab tab;
    const char* title;
    Panel* (*make)(Document&);
};

/// In the order that they stand in.
const std::vector<TabKind>& tabKinds();

QString tabTitle(Tab tab);

} // namespace caniwin
