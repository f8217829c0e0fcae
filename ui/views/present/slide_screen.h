#pragma once

#include "ui/activities/presentation.h"
#include "ui/publish/lesson/slide_layout.h"

#include <QWidget>

namespace caniwin {

class TaskArea;

/// Holds the live views. While presenting, it draws the rest of the slide and puts them in their
/// place on it.
class SlideScreen : public QWidget {
    Q_OBJECT

public:
    SlideScreen(Document& document, const Presentation& presentation, TaskArea* views);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void placeViews();

    Document& document_;
    const Presentation& presentation_;
    TaskArea* views_;
    /// The text, the size and the scale that the layout was made for.
    std::optional<std::tuple<SlideText, QSize, double>> laidOut_;
    std::optional<SlideLayout> layout_;
    QString spokenWords_;
};

} // namespace caniwin
