#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace caniwin {

/// The current slide's title, view and notes.
class SlideBar : public QWidget {
    Q_OBJECT

public:
    SlideBar(Document& document, QAction* addSlide, QAction* present);

signals:
    /// Enter was pressed in the title: the next keys are meant for the slide.
    void entered();
};

} // namespace caniwin
