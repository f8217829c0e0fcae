#pragma once

#include "core/io/text.h"
#include "core/lesson/slide.h"

#include <string_view>

namespace caniwin {

/// What a step of the lesson's history did.
struct EditKind {
    std::string_view english;

    /// "the change of game", to follow "Undo".
    QString name() const { return translate("Edits", english.data()); }
    bool operator==(const EditKind&) const = default;
};

namespace edits {
inline constexpr EditKind game{translatable("Edits", "the change of game")};
inline constexpr EditKind picks{translatable("Edits", "the change of picks")};
inline constexpr EditKind players{translatable("Edits", "the change of players")};
inline constexpr EditKind task{translatable("Edits", "the change of task")};
inline constexpr EditKind title{translatable("Edits", "typing in the title")};
inline constexpr EditKind notes{translatable("Edits", "typing in the notes")};
inline constexpr EditKind privateNotes{translatable("Edits", "typing in the private notes")};
inline constexpr EditKind labels{translatable("Edits", "the change of labels")};
inline constexpr EditKind figureWords{translatable("Edits", "the change of the figure's words")};
inline constexpr EditKind condition{translatable("Edits", "the change of condition")};
inline constexpr EditKind marks{translatable("Edits", "the change of marked cells")};
inline constexpr EditKind stops{translatable("Edits", "the change of stops")};
inline constexpr EditKind answers{translatable("Edits", "hiding or revealing answers")};
inline constexpr EditKind folding{translatable("Edits", "folding the tree")};
inline constexpr EditKind view{translatable("Edits", "the change of view")};
inline constexpr EditKind other{translatable("Edits", "the change to the slide")};
inline constexpr EditKind lessonTitle{translatable("Edits", "renaming the lesson")};
inline constexpr EditKind addingSlides{translatable("Edits", "adding slides")};
inline constexpr EditKind deletingSlide{translatable("Edits", "deleting a slide")};
inline constexpr EditKind movingSlide{translatable("Edits", "moving a slide")};
} // namespace edits

/// The weightiest of the differences.
EditKind kindOfEdit(const Slide& before, const Slide& after);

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
