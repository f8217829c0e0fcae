#include "ui/document/edit.h"

#include "core/io/text.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace caniwin {
namespace {

/// Null for a kind that is not typed.
const QString* typedPart(EditKind kind, const Slide& slide) {
    switch (kind) {
    case EditKind::Title:
        return &slide.title;
    case EditKind::Notes:
        return &slide.notes;
    case EditKind::PrivateNotes:
        return &slide.privateNotes;
    case EditKind::Condition:
        return &slide.map.where;
    default:
        return nullptr;
    }
}

bool foldsNodes(const TreeState& before, const TreeState& after) {
    return !std::ranges::includes(after.expanded, before.expanded) || after.depth < before.depth;
}

bool isComputersPick(const Slide& before, const Slide& after) {
    return after.played == before.played + 1 &&
           before.seats.of(playerAfter(before.played)) != Seat::Human;
}

} // namespace

EditKind kindOfEdit(const Slide& before, const Slide& after) {
    if (before.rules != after.rules)
        return EditKind::Game;
    if (before.task != after.task)
        return EditKind::Task;
    if (before.line != after.line || before.played != after.played)
        return EditKind::Picks;
    if (before.seats != after.seats)
        return EditKind::Players;
    for (const EditKind kind :
         {EditKind::Title, EditKind::Notes, EditKind::PrivateNotes, EditKind::Condition})
        if (*typedPart(kind, before) != *typedPart(kind, after))
            return kind;
    if (before.labels != after.labels)
        return EditKind::Labels;
    if (before.figure != after.figure)
        return EditKind::FigureWords;
    if (before.map.marked != after.map.marked)
        return EditKind::Marks;
    if (before.trace.stops != after.trace.stops)
        return EditKind::Stops;
    if (before.answers != after.answers)
        return EditKind::Answers;
    if (foldsNodes(before.tree, after.tree))
        return EditKind::Folding;
    return withViewOf(after, before) == after ? EditKind::View : EditKind::Other;
}

QString editName(EditKind kind) {
    // In the order of EditKind.
    constexpr std::array names{translatable("Edits", "the change of game"),
                               translatable("Edits", "the change of picks"),
                               translatable("Edits", "the change of players"),
                               translatable("Edits", "the change of task"),
                               translatable("Edits", "typing in the title"),
                               translatable("Edits", "typing in the notes"),
                               translatable("Edits", "typing in the private notes"),
                               translatable("Edits", "the change of labels"),
                               translatable("Edits", "the change of the figure's words"),
                               translatable("Edits", "the change of condition"),
                               translatable("Edits", "the change of marked cells"),
                               translatable("Edits", "the change of stops"),
                               translatable("Edits", "hiding or revealing answers"),
                               translatable("Edits", "folding the tree"),
                               translatable("Edits", "the change of view"),
                               translatable("Edits", "the change to the slide"),
                               translatable("Edits", "typing in the lesson's title"),
                               translatable("Edits", "adding slides"),
                               translatable("Edits", "deleting a slide"),
                               translatable("Edits", "moving a slide")};
    static_assert(names.size() == static_cast<std::size_t>(EditKind::MovingSlide) + 1);
    return translate("Edits", names.at(static_cast<std::size_t>(kind)));
}

bool continuesSentence(const QString& before, const QString& after) {
    static const QRegularExpression sentenceEnd(R"(([.!?]\s|[\n。！？])\z)");
    const auto [oldStart, newStart] = std::ranges::mismatch(before, after);
    const auto [oldEnd, newEnd] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(oldStart), after.rbegin(),
                      std::make_reverse_iterator(newStart));
    const bool startsSentence =
        newEnd.base() != newStart &&
        before.left(oldStart - before.begin()).right(2).contains(sentenceEnd);
    return oldEnd.base() - oldStart <= 1 && !startsSentence;
}

bool continuesEdit(EditKind last, const Slide& before, const Slide& after) {
    const EditKind kind = kindOfEdit(before, after);
    // Whatever gave the computer its turn.
    if (kind == EditKind::Picks && isComputersPick(before, after))
        return last == EditKind::Game || last == EditKind::Picks || last == EditKind::Players;
    if (const QString* typed = typedPart(kind, before))
        return kind == last && continuesSentence(*typed, *typedPart(kind, after));
    return kind == last && kind == EditKind::View;
}

QString lossRemark(const Slide& before, const Slide& after) {
    const bool isAnotherGame = before.rules != after.rules;
    if (!isAnotherGame && before.trace.engine == after.trace.engine &&
        before.trace.order == after.trace.order)
        return {};
    const auto reveals = [](const Answers& answers) {
        return answers.revealedCells.size() + answers.revealedNodes.size();
    };
    QStringList lost;
    if (isAnotherGame && !before.line.empty())
        lost.push_back(translate("Losses", "picks"));
    if (isAnotherGame && foldsNodes(before.tree, after.tree))
        lost.push_back(translate("Losses", "opened nodes"));
    if (after.trace.stops.size() < before.trace.stops.size())
        lost.push_back(translate("Losses", "stops", "the chosen steps of a trace"));
    if (reveals(after.answers) < reveals(before.answers))
        lost.push_back(translate("Losses", "revealed answers"));
    if (after.map.marked.size() < before.map.marked.size())
        lost.push_back(translate("Losses", "marked cells"));
    if (after.map.where != before.map.where)
        lost.push_back(translate("Losses", "condition"));
    if (after.notes != before.notes)
        lost.push_back(translate("Losses", "notes"));
    if (lost.empty())
        return {};
    return phrase(translate("Losses", "That took the slide's %1. Undo (%2) goes back.",
                            "%1 lists the other messages of this context"),
                  listed(lost),
                  QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
}

Slide withViewOf(const Slide& other, Slide slide) {
    slide.layout = other.layout;
    slide.tab = other.tab;
    slide.showsValues = other.showsValues;
    slide.tree = other.tree;
    TraceState trace = other.trace;
    trace.stops = slide.trace.stops;
    slide.trace = trace;
    MapState map = other.map;
    map.marked = slide.map.marked;
    map.where = slide.map.where;
    slide.map = map;
    return slide;
}

Slide withPlayOf(const Slide& other, Slide slide) {
    slide.line = other.line;
    slide.played = other.played;
    slide.seats = other.seats;
    slide.answers = other.answers;
    if (slide.notes.isEmpty())
        slide.markup = other.markup;
    return withViewOf(other, std::move(slide));
}

Slide playOf(const Slide& slide) {
    Slide bare;
    bare.rules = slide.rules;
    return withPlayOf(slide, bare);
}

} // namespace caniwin
