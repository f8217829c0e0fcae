#pragma once

#include "core/lesson/lesson.h"
#include "ui/publish/lesson/slide_figure.h"
#include "ui/publish/page/page.h"
#include "ui/publish/page/pages.h"

namespace caniwin {

enum class PrivateNotes : std::uint8_t { LeftOut, Included };

/// A lesson, and how it is to be handed out. Slides are solved as they are drawn.
struct LessonExport {
    Deck deck;
    /// Of a slide. Its monitor cancels the solving too.
    Page page = {};
    SheetPaper paper = SheetPaper::A4;
    PrivateNotes privateNotes = PrivateNotes::LeftOut;
    /// The figures that can be drawn here.
    std::span<const FigureKind> kinds = figureCatalogue();
    SolveOptions options = {};
    std::function<void(const QString&)> warn = [](const QString& /*warning*/) {};

    /// A page of the slides for each state that Page Down goes through.
    bool hasEveryPress = false;
    /// The answers at the end of a handout.
    bool hasKey = true;

    /// Of the deck's slide at `index`, or of another state of it. Warns of a view that gave way.
    std::shared_ptr<const SlideFigure> figureOf(std::size_t index,
                                                const std::optional<Slide>& state = {}) const;
    /// The same from answers, and perhaps a task, that are at hand.
    std::shared_ptr<const SlideFigure> figureOf(std::size_t index, Slide slide, Solved solved,
                                                const Exercise* workedOut = nullptr) const;
    /// Passes the warnings on, with the slide's number.
    void warnOf(std::size_t index, const QStringList& warnings) const;
    /// With the answers that the slide hides.
    Page pageOf(const Slide& slide) const;
    QString title() const { return deck.title.isEmpty() ? deck.slides.front().title : deck.title; }
};

/// A page for each slide, or for each press.
Pages slidePages(const LessonExport& lesson);

} // namespace caniwin
