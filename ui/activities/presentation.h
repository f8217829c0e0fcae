#pragma once

#include "ui/document/deck_document.h"

namespace caniwin {

/// Goes through the lesson a press at a time. The views stay live, but show copies of the slides.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(Document& document, DeckDocument& slides) : document_(document), slides_(slides) {}

    /// Borrows the views, and starts from the current slide.
    void start();
    /// The same for someone alone with another lesson, from where they stopped last time.
    void study(Deck lesson);
    bool isStudy() const { return isOn() && isStudy_; }
    /// Leaves the lesson as it was, at the slide last shown.
    void stop() { loan_.end(); }
    bool isOn() const { return !document_.showsControls(); }

    const Deck& deck() const { return deck_; }
    std::size_t index() const { return index_; }
    bool isBlank() const { return isBlank_; }

    /// What a press does, in the order that presses come.
    enum class Press : std::uint8_t { Unblank, Reveal, StepTrace, NextSlide, Nothing };
    Press nextPress() const;
    /// What the class will see after that press, unless it does nothing.
    std::optional<Slide> nextState() const;
    void forward();
    void back();
    void showSlide(std::size_t index);
    /// To the next slide or the one before, if there is one, revealing nothing.
    void nextSlide();
    void previousSlide();
    /// Shows the slide as it was first shown.
    void reset() { showSlide(index_); }
    void setBlank(bool isBlank);

    /// The teacher's choice of larger or smaller type, which is remembered.
    int typeSteps() const { return typeSteps_; }
    void setTypeSteps(int steps);
    double typeScale() const;

    /// Solves the next slide.
    const Worker& worker() const { return ahead_; }

signals:
    void changed();

private:
    /// A finished board has nothing left to reveal, so it starts again first.
    bool revealsFromStart() const;
    void begin();
    void finish();
    void solveAhead(const Slide& slide);

    Document& document_;
    DeckDocument& slides_;
    Deck deck_;
    std::size_t index_ = 0;
    bool isBlank_ = false;
    bool isStudy_ = false;
    int typeSteps_ = 0;
    Worker ahead_;
    Loan loan_;
};

} // namespace caniwin
