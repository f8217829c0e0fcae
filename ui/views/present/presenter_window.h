#pragma once

#include "ui/activities/presentation.h"
#include "ui/views/slides/slide_pictures.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QTextBrowser;

namespace caniwin {

class PagePreview;

/// For the teacher's own screen: the slide, what the next press brings, the private notes and a
/// clock.
class PresenterWindow : public QWidget {
    Q_OBJECT

public:
    PresenterWindow(const Document& document, const Presentation& presentation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void showPictures();
    void showTime();

    const Document& document_;
    const Presentation& presentation_;
    QLabel* title_;
    QLabel* clock_;
    QTextBrowser* notes_;
    QLabel* next_;
    PagePreview* current_;
    PagePreview* picture_;
    SlidePictures pictures_{960, SlidePictures::Moment::AsGiven};
    /// What is on show, and then what the next press brings.
    std::vector<Slide> states_;
    std::optional<std::size_t> shownIndex_;
    QElapsedTimer sinceStart_;
    QTimer tick_;
    /// Lets the class's screen be drawn before the pictures compete with it.
    QTimer pause_;
};

} // namespace caniwin
