#include "core/analysis/query/condition_words.h"
#include "core/io/files.h"
#include "core/io/json_field.h"
#include "core/lesson/lesson.h"

namespace caniwin {
namespace {

constexpr Range anyNumber{1, limits::listedNumber};
constexpr Range anyCount{0, std::numeric_limits<int>::max()};

int versionOf(const JsonField& file) {
    if (!file["format"].isText() || file["format"].text() != "caniwin-lesson")
        throw InputError(
            translate("Lesson", "it is not a lesson: it lacks \"format\": \"caniwin-lesson\""));
    const int version = file["version"].integer({1, anyCount.last});
    if (version > lessonVersion)
        throw InputError(phrase(translate("Lesson", "it was saved by a newer Can I Win, in format "
                                                    "version %1; this one reads up to version %2"),
                                version, lessonVersion));
    return version;
}

Rules readRules(const JsonField& field) {
    Copies copies;
    if (field["copies"].isText() && field["copies"].text() == "unlimited")
        copies = Copies::unlimited();
    else if (field["copies"])
        copies = Copies(field["copies"].integer({1, limits::copies}));
    if (field["numbers"] && field["max"])
        throw InputError(translate("Lesson", "rules has both max and numbers"));
    return {field["numbers"] ? Pool::of(field["numbers"].integers(anyNumber), copies)
                             : Pool::upTo(field["max"].integer(anyMax), copies),
            field["total"].integer(anyTotal), field["goal"].choice(Goal::Reach)};
}

Picks readPicks(const JsonField& field, const Rules& rules) {
    Picks picks = field.integers(anyNumber);
    try {
        rules.replay(picks);
    } catch (const InputError& error) {
        throw InputError(phrase(translate("Lesson", "in %1, %2"), field.path(), error.what()));
    }
    return picks;
}

std::set<Picks> readNodes(const JsonField& field, const Rules& rules) {
    std::set<Picks> nodes;
    for (const JsonField& item : field.items())
        nodes.insert(readPicks(item, rules));
    return nodes;
}

MapRange readMapRange(const JsonField& field, const GameFamily& family) {
    const MapRange range = field.mapRange();
    checkRange(family, range);
    return range;
}

MapState readMapState(const JsonField& field, const Rules& rules) {
    const GameFamily family = GameFamily::of(rules);
    MapState map{.range = field["range"] ? readMapRange(field["range"], family)
                                         : mapRangeFor(rules, RangeUse::File),
                 .zoom = {},
                 .layer = field["layer"].choice(Layer::Outcome),
                 .showsPatterns = field["patterns"].flag()};
    map.across = field["across"].choice(Across::Total);
    map.rows = field["rows"].choice(Rows::All);
    map.where = field["where"].text().trimmed();
    try {
        checkProjection(family, map.range, map.across, map.rows);
        map.depth(family);
    } catch (const ConditionError& error) {
        throw InputError(
            phrase(translate("Lesson", "in %1, %2"), field["where"].path(), error.what()));
    } catch (const InputError& error) {
        throw InputError(phrase(translate("Lesson", "in %1, %2"), field.path(), error.what()));
    }
    if (const JsonField zoom = field["zoom"]; map.across == Across::Slack && zoom["slack"]) {
        constexpr Range anySlack{-2 * limits::total, 2 * limits::total};
        map.zoom = {zoom["max"].range(anyMax), zoom["slack"].range(anySlack)};
        if (map.zoom->maxes.first > map.zoom->maxes.last ||
            map.zoom->totals.first > map.zoom->totals.last)
            throw InputError(
                phrase(translate("Lesson", "a range in %1 runs backwards"), zoom.path()));
    } else if (zoom) {
        map.zoom = readMapRange(zoom, family);
        map.zoom->totals =
            MapProjection(family, map.range, map.across, Rows::All).gridAround(*map.zoom).totals;
    }
    map.fillColumns(family);
    for (const JsonField& item : field["marked"].items())
        map.marked.insert(item.cell());
    return map;
}

TreeState readTreeState(const JsonField& field, const Rules& rules) {
    return {field["root"] ? std::optional(readPicks(field["root"], rules)) : std::nullopt,
            field["form"].choice(TreeForm::Every),
            readNodes(field["expanded"], rules),
            field["masks"].flag(),
            field["outline"].flag(),
            field["depth"] ? std::optional(field["depth"].integer(anyCount)) : std::nullopt,
            field["repeats"].flag()};
}

TraceState readTraceState(const JsonField& field) {
    TraceState trace{field["engine"].choice(Engine::MemoHash),
                     field["order"].choice(textbook::Order::Ascending),
                     static_cast<std::size_t>(field["step"] ? field["step"].integer(anyCount) : 0),
                     field["compare"].flag()};
    for (const int stop : field["stops"].integers(anyCount))
        trace.stops.insert(static_cast<std::size_t>(stop));
    if (field["versus"])
        trace.versus = field["versus"].choice(Engine::Sweep);
    if (trace.versus == Engine::Sweep)
        throw InputError(translate("Lesson", "trace.versus cannot be sweep, which makes no calls"));
    if (trace.engine == Engine::Sweep)
        throw InputError(translate("Lesson", "trace.engine cannot be sweep, which has no trace"));
    return trace;
}

Answers readAnswers(const JsonField& field, const Rules& rules) {
    Answers answers{field["hidden"].flag(),
                    {},
                    readNodes(field["revealed_nodes"], rules),
                    false,
                    field["revealed_review"].flag()};
    for (const JsonField& item : field["revealed_cells"].items())
        answers.revealedCells.insert(item.cell());
    return answers;
}

/// A slide's `labels`. Throws an Error that names the path.
Labels readLabels(const JsonField& field, const GameFamily& family) {
    Labels labels;
    for (const auto& [host, name] : namesOf(LabelHost{}))
        for (const JsonField& item : field[name].items()) {
            const JsonField at = item["at"];
            // A tile or a single pick is as likely to be written as a number.
            const QString place = at.isText() || host == LabelHost::Map
                                      ? at.text()
                                      : concat(at.integer({1, limits::listedNumber}));
            Label label{parseAnchor(host, place, at.path(), family), item["text"].text()};
            if (const std::vector<JsonField> offset = item["offset"].items(); offset.size() == 2)
                label.offset = {offset[0].number(-1, 1), offset[1].number(-1, 1)};
            else if (item["offset"])
                throw InputError(
                    phrase(translate("Lesson", "%1 must be two numbers, across and down"),
                           item["offset"].path()));
            labels.push_back(std::move(label));
        }
    checkLabels(labels);
    return labels;
}

FigureWords readFigureWords(const JsonField& field) {
    const std::vector<JsonField> players = field["players"].items();
    if (field["players"] && players.size() != 2)
        throw InputError(
            phrase(translate("Lesson", "%1 must be a list of two names"), field["players"].path()));
    return {
        {field["x_label"].text(), field["y_label"].text(),
         players.empty() ? Notation().players : std::array{players[0].text(), players[1].text()},
         field["matches"].text()},
        field["title"] ? std::optional(field["title"].text()) : std::nullopt,
        field["caption"].text()};
}

Slide readSlide(const JsonField& file) {
    Slide slide;
    slide.title = file["title"].text();
    slide.notes = file["notes"].text();
    slide.markup = file["markup"].choice(Markup::Plain);
    slide.privateNotes = file["private_notes"].text();
    slide.rules = readRules(file["rules"]);
    slide.line = readPicks(file["picks"], slide.rules);
    const int length = static_cast<int>(slide.line.size());
    slide.played =
        static_cast<std::size_t>(file["played"] ? file["played"].integer({0, length}) : length);
    slide.seats = {file["players"]["first"].choice(Seat::Human),
                   file["players"]["second"].choice(Seat::Perfect)};
    slide.map = readMapState(file["map"], slide.rules);
    slide.tab = file["tab"].choice(Tab::Tree);
    slide.tree = readTreeState(file["tree"], slide.rules);
    slide.trace = readTraceState(file["trace"]);
    slide.answers = readAnswers(file["answers"], slide.rules);
    slide.layout = file["layout"].choice(Layout::All);
    slide.showsValues = file["values"].flag();
    slide.labels = readLabels(file["labels"], GameFamily::of(slide.rules));
    slide.figure = readFigureWords(file["figure"]);
    if (const JsonField task = file["task"])
        slide.task = rowNamed(taskTable, task.text(), task.path()).kind;
    return slide;
}

} // namespace

Deck parseDeck(const QByteArray& json) {
    const JsonField file = JsonField::parse(json);
    if (versionOf(file) == 1)
        return {file["title"].text(), {readSlide(file)}};

    const std::vector<JsonField> slides = file["slides"].items();
    if (slides.empty() || slides.size() > limits::slides)
        throw InputError(
            phrase(translate("Lesson", "slides must be a list of 1 to %1 slides, and has %2"),
                   limits::slides, slides.size()));
    Deck deck{file["title"].text(), {}};
    for (const JsonField& field : slides) {
        try {
            deck.slides.push_back(readSlide(field));
        } catch (const Error& error) {
            throw InputError(phrase(translate("Lesson", "on slide %1, %2"), deck.slides.size() + 1,
                                    error.what()));
        }
    }
    return deck;
}

Deck loadDeck(const QString& path) {
    return parseFile(path, limits::lessonFileBytes, translate("Lesson", "a lesson file"),
                     parseDeck);
}

} // namespace caniwin
