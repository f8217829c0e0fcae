#pragma once

#include "ui/views/panel.h"

namespace caniwin {

/// Edits the lesson's title and notes.
class NotesPanel : public Panel {
    Q_OBJECT
public:
    explicit NotesPanel(Document& document);
};

/// Shows them above the map, whatever the tab. Hidden while both are empty.
class NotesStrip : public QWidget {
    Q_OBJECT
public:
    explicit NotesStrip(Document& document);
};

} // namespace caniwin
