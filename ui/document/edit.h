#pragma once

#include "core/lesson/slide.h"

namespace caniwin {

/// What a step of the lesson's history did.
enum class EditKind : std::uint8_t {
    Game,
    Picks,
    Players,
    Task,
    Title,
    Notes,
    PrivateNotes,
    Labels,
    FigureWords,
    Condition,
    Marks,
    Stops,
    Answers,
    Folding,
    View,
    Other,
    LessonTitle,
    AddingSlides,
    DeletingSlide,
    MovingSlide
};

/// The weightiest of the differences.
EditKind kindOfEdit(const Slide& before, const Slide& after);
/// "the change of game", to follow "Undo".
QString editName(EditKind kind);

/// Whether a keystroke carries on the sentence, rather than starting one or wiping out a selection.
bool continuesSentence(const QString& before, const QString& after);
/// Whether the change needs no step of its own after an edit of that kind.
bool continuesEdit(EditKind last, const Slide& before, const Slide& after);
/// What another game or algorithm took from the slide, as a remark. Empty if nothing.
QString lossRemark(const Slide& before, const Slide& after);

/// The slide with the other's view: its layout, zoom, opened nodes and the like.
Slide withViewOf(const Slide& other, Slide slide);
/// The slide with the other's view, picks, players and hidden answers.
Slide withPlayOf(const Slide& other, Slide slide);
/// The game, the play and the view, and nothing that was prepared.
Slide playOf(const Slide& slide);

} // namespace caniwin
