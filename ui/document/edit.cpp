#include "ui/document/edit.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace caniwin {
namespace {

/// Null for a kind that is not typed.
const QString* typedPart(EditKind kind, const Slide& slide) {
    return kind == edits::title          ? &slide.title
           : kind == edits::notes        ? &slide.notes
           : kind == edits::privateNotes ? &slide.privateNotes
           : kind == edits::condition    ? &slide.map.where
                                         : nullptr;
}

bool foldsNodes(const TreeState& before, const TreeState& after) {
    return !std::ranges::includes(after.expanded, before.expanded) || after.depth < before.depth;
}

bool isComputersPick(const Slide& before, const Slide& after) {
    return after.played == before.played + 1 &&
           before.seats.of(playerAfter(before.played)) != Seat::Human;
}

/// Whether a keystroke carries on the sentence, rather than starting one or wiping out a selection.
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

} // namespace

EditKind kindOfEdit(const Slide& before, const Slide& after) {
    if (before.rules != after.rules)
        return edits::game;
    if (before.task != after.task)
        return edits::task;
    if (before.line != after.line || before.played != after.played)
        return edits::picks;
    if (before.seats != after.seats)
        return edits::players;
    for (const EditKind kind : {edits::title, edits::notes, edits::privateNotes, edits::condition})
        if (*typedPart(kind, before) != *typedPart(kind, after))
            return kind;
    if (before.labels != after.labels)
        return edits::labels;
    if (before.figure != after.figure)
        return edits::figureWords;
    if (before.map.marked != after.map.marked)
        return edits::marks;
    if (before.trace.stops != after.trace.stops)
        return edits::stops;
    if (before.answers != after.answers)
        return edits::answers;
    if (foldsNodes(before.tree, after.tree))
        return edits::folding;
    return withViewOf(after, before) == after ? edits::view : edits::other;
}

bool continuesEdit(EditKind last, const Slide& before, const Slide& after) {
    const EditKind kind = kindOfEdit(before, after);
    // Whatever gave the computer its turn.
    if (kind == edits::picks && isComputersPick(before, after))
        return last == edits::game || last == edits::picks || last == edits::players;
    if (const QString* typed = typedPart(kind, before))
        return kind == last && continuesSentence(*typed, *typedPart(kind, after));
    return kind == last && kind == edits::view;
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
