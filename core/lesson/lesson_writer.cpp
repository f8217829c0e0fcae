#include "core/io/files.h"
#include "core/io/json.h"
#include "core/lesson/lesson.h"

namespace caniwin {
namespace {

constexpr auto lessonFormat = "caniwin-lesson";

Json jsonOf(const Rules& rules) {
    const Pool& pool = rules.pool();
    return Json::object(
        {{pool.max() ? "max" : "numbers", pool.max() ? Json(pool.max()) : pool.numbers()},
         {"total", rules.total()},
         {"copies", pool.copies().isUnlimited() ? Json("unlimited") : pool.copies().count()},
         {"goal", rules.goal()}});
}

Json jsonOf(const MapState& map) {
    return Json::object(
        {{"range", map.range},
         {"zoom", map.zoom && map.across == Across::Slack
                      ? Json::object({{"max", map.zoom->maxes}, {"slack", map.zoom->totals}})
                      : Json(map.zoom)},
         {"layer", Json(map.layer).onlyIf(map.layer != Layer::Wrong)},
         {"patterns", map.showsPatterns},
         {"marked", Json(map.marked).onlyIf(!map.marked.empty())},
         {"across", Json(map.across).onlyIf(map.across != Across::Total)},
         {"rows", Json(map.rows).onlyIf(map.rows != Rows::All)},
         {"where", Json(map.where).onlyIf(!map.where.isEmpty())}});
}

Json jsonOf(const TreeState& tree) {
    return Json::object({{"root", tree.root},
                         {"form", tree.form},
                         {"masks", tree.showsMasks},
                         {"expanded", tree.expanded},
                         {"depth", Json(tree.depth).onlyIf(tree.depth.has_value())},
                         {"outline", Json(true).onlyIf(tree.isOutline)},
                         {"repeats", Json(true).onlyIf(tree.marksRepeats)}});
}

Json jsonOf(const TraceState& trace) {
    return Json::object({{"engine", trace.engine},
                         {"order", trace.order},
                         {"step", std::min(trace.step, limits::traceSteps)},
                         {"compare", Json(true).onlyIf(trace.isCompared)},
                         {"versus", Json(trace.versus).onlyIf(trace.versus.has_value())},
                         {"stops", Json(trace.stops).onlyIf(!trace.stops.empty())}});
}

Json jsonOf(const Answers& answers) {
    return Json::object({{"hidden", answers.areHidden},
                         {"revealed_cells", answers.revealedCells},
                         {"revealed_nodes", answers.revealedNodes},
                         {"revealed_review", Json(true).onlyIf(answers.isReviewRevealed)}});
}

Json jsonOf(const FigureWords& words) {
    const auto unlessEmpty = [](const QString& text) { return Json(text).onlyIf(!text.isEmpty()); };
    const Notation& notation = words.notation;
    return Json::object(
        {{"title", Json(words.title).onlyIf(words.title.has_value())},
         {"caption", unlessEmpty(words.caption)},
         {"x_label", unlessEmpty(notation.xLabel)},
         {"y_label", unlessEmpty(notation.yLabel)},
         {"players", Json(notation.players).onlyIf(notation.players != Notation().players)},
         {"matches", unlessEmpty(notation.matches)}});
}

/// No value if there are none.
Json labelsJson(const Labels& labels) {
    std::vector<std::pair<const char*, Json>> hosts;
    for (const auto& [host, name] : namesOf(LabelHost{})) {
        std::vector<Json> items;
        for (const auto& [at, text, offset] : labelsOn(host, labels))
            items.push_back(Json::object(
                {{"at", anchorText(at)},
                 {"text", text},
                 {"offset",
                  offset ? Json(std::vector{Json::decimal(offset->x()), Json::decimal(offset->y())})
                         : Json()}}));
        hosts.emplace_back(name, Json(items).onlyIf(!items.empty()));
    }
    return Json::object(hosts).onlyIf(!labels.empty());
}

Json jsonOf(const Slide& slide) {
    return Json::object(
        {{"title", slide.title},
         {"notes", slide.notes},
         {"markup", Json(slide.markup).onlyIf(slide.markup != Markup::Plain)},
         {"private_notes", Json(slide.privateNotes).onlyIf(!slide.privateNotes.isEmpty())},
         {"rules", jsonOf(slide.rules)},
         {"picks", slide.line},
         {"played", slide.played},
         {"players", Json::object({{"first", slide.seats.first}, {"second", slide.seats.second}})},
         {"values", Json(true).onlyIf(slide.showsValues)},
         {"layout", Json(slide.layout).onlyIf(slide.layout != Layout::All)},
         {"task", slide.task ? Json(*slide.task) : Json()},
         {"map", jsonOf(slide.map)},
         {"tab", slide.tab},
         {"tree", jsonOf(slide.tree)},
         {"trace", jsonOf(slide.trace)},
         {"answers", jsonOf(slide.answers)},
         {"figure", jsonOf(slide.figure).onlyIf(slide.figure != FigureWords())},
         {"labels", labelsJson(slide.labels)}},
        Json::Flow::LineEach);
}

} // namespace

QByteArray deckJson(const Deck& deck) {
    std::vector<Json> slides(deck.slides.size());
    std::ranges::transform(deck.slides, slides.begin(),
                           [](const Slide& slide) { return jsonOf(slide); });
    return Json::object({{"format", lessonFormat},
                         {"version", lessonVersion},
                         {"title", deck.title},
                         {"slides", Json(slides, Json::Flow::LineEach)}},
                        Json::Flow::LineEach)
        .text();
}

void saveDeck(const QString& path, const Deck& deck) {
    if (deck.slides.empty() || deck.slides.size() > limits::slides)
        throw LimitError(
            phrase(translate("Lesson", "a lesson has 1 to %1 slides"), limits::slides));
    const QByteArray json = deckJson(deck);
    if (const auto size = static_cast<std::size_t>(json.size()); size > limits::lessonFileBytes)
        throw LimitError(
            phrase(translate("Lesson", "this lesson takes %1, and a lesson file can be at most %2: "
                                       "shorten the notes or collapse some of the tree"),
                   byteSize(size), byteSize(limits::lessonFileBytes)));
    saveFile(path, json);
}

} // namespace caniwin
