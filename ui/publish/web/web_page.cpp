#include "ui/publish/web/web_page.h"

#include "core/analysis/trace/narration.h"
#include "core/io/language.h"
#include "core/io/maths.h"
#include "core/lesson/presses.h"
#include "core/lesson/slide_task.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/web/web_figures.h"
#include "ui/publish/web/web_games.h"
#include "ui/publish/web/web_task.h"
#include "ui/publish/web/web_words.h"

#include <QCryptographicHash>
#include <QFile>

/// The linker leaves a static library's resources out unless they are named, outside any namespace.
static void loadWebResources() {
    Q_INIT_RESOURCE(web);
}

namespace caniwin {

namespace {

QString webResource(const QString& name) {
    loadWebResources();
    QFile file(":/web/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw WriteError(phrase(translate("Web", "this build lacks the web page's %1"), name));
    return QString::fromUtf8(file.readAll());
}

/// `attributes` are our own; `text` may be anyone's.
QString textElement(const QString& tag, const QString& attributes, const QString& text) {
    return text.isEmpty()
               ? QString()
               : QString("<%1 dir=\"auto\" %2>%3</%1>\n").arg(tag, attributes, htmlOfSetText(text));
}

QString coloursOf(const Theme& theme) {
    const std::vector<std::pair<QString, QColor>> colours{
        {"window", theme.window},      {"background", theme.background},
        {"surface", theme.surface},    {"line", theme.line},
        {"text", theme.text},          {"muted", theme.mutedText},
        {"accent", theme.accent},      {"danger", theme.danger},
        {"first", theme.first.fill},   {"on-first", theme.first.onFill},
        {"second", theme.second.fill}, {"on-second", theme.second.onFill}};
    QString rule = ":root {";
    for (const auto& [name, colour] : colours)
        rule += QString(" --%1: %2;").arg(name, colour.name());
    for (const auto& role : namesOf(CodeRole{}))
        rule += phrase(" --%1: %2;", role.name, colourOf(role.value, theme).name());
    return rule + " }\n";
}

std::vector<Json> tileLabels(const Slide& slide) {
    std::vector<Json> labels;
    for (const Label& label : labelsOn(LabelHost::Board, slide.labels))
        labels.push_back(Json::object({{"number", std::get<int>(label.at)}, {"text", label.text}}));
    return labels;
}

/// What a browser keeps a student's work under: the games and tasks, and none of the words.
/// Students have work stored, so what goes into it must never change.
QString structureOf(const Deck& deck) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Slide& slide : deck.slides) {
        const Pool& pool = slide.rules.pool();
        const Json game = std::vector<Json>{pool.numbers(), pool.copies().count(),
                                            slide.rules.total(), slide.rules.goal(), slide.picks()};
        const Json map = std::vector<Json>{slide.map.range, slide.map.where};
        const Json search = std::vector<Json>{slide.trace.order, slide.trace.step};
        hash.addData(Json::object({{"game", game.onlyIf(!slide.isWordsAlone())},
                                   {"layout", slide.layout},
                                   {"map", map.onlyIf(slide.layout == Layout::Map)},
                                   {"task", slide.task},
                                   {"search", search.onlyIf(slide.task.has_value())}})
                         .text());
    }
    return QString::fromLatin1(hash.result().toHex().left(16));
}

class WebPageWriter {
public:
    explicit WebPageWriter(const LessonExport& lesson)
        : lesson_(lesson),
          style_{.theme = Theme::forPrint(lesson.page.palette), .monitor = lesson.page.monitor} {
        for (std::size_t index = 0; index < lesson.deck.slides.size(); ++index)
            addSlide(index);
    }

    QByteArray contents() const {
        QString script;
        for (const char* name :
             {"elements.js", "taps.js", "memory.js", "game.js", "keys.js", "board.js", "task.js",
              "map.js", "slide.js", "summary.js", "page.js"})
            script += webResource(name);
        const Json data = Json::object({{"structure", structureOf(lesson_.deck)},
                                        {"formerId", formerIdentity()},
                                        {"labelTexts", labelTexts_},
                                        {"slides", slides_},
                                        {"words", webWords()},
                                        {"games", games_.games()},
                                        {"cellGames", games_.cells()},
                                        {"largestOpened", WebGames::largestOpened},
                                        {"maps", figures_.maps().maps.items()},
                                        {"runs", figures_.maps().runs.items()},
                                        {"cells", figures_.maps().cells.items()}});
        const QString title =
            lesson_.title().isEmpty() ? translate("Web", "Can I Win?") : lesson_.title();
        // One pass, so that nothing which a user typed is read as a placeholder.
        return webResource("page.html")
            .arg(plainOfSetText(setMaths(title)).toHtmlEscaped(),
                 coloursOf(style_.theme) + webResource("page.css") + figures_.pictures().styles(),
                 sections_, figures_.pictures().definitions(),
                 data.text("").replace('<', "\\u003c"), script, languageTag())
            .toUtf8();
    }

private:
    /// The states of the answers that a slide can be in, the first at the start.
    using AnswerStates = std::vector<WebFigures::AnswerState>;

    /// What pages of the first release kept a student's work under. That work is found only while
    /// `slides_` and the games are written as they were then, so new data goes beside them.
    QString formerIdentity() const {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(lesson_.title().toUtf8());
        for (const Slide& slide : lesson_.deck.slides)
            hash.addData(
                Json(std::vector<Json>{slide.title, slide.picks(), slide.task, slide.layout})
                    .text());
        hash.addData(Json(games_.games()).text() + Json(slides_).text());
        return QString::fromLatin1(hash.result().toHex().left(16));
    }

    void addSlide(std::size_t index) {
        const Slide slide = firstStateOf(lesson_.deck.slides[index]);
        const Solved solved = Solved::onDemand(slide, lesson_.options, style_.monitor);
        const Answers answers = lesson_.pageOf(slide).answers;
        AnswerStates states{{"shown", {}}};
        if (answers.areHidden)
            states.emplace(states.begin(), "hidden", answers);

        const std::optional<Exercise> asked =
            slide.task ? std::optional(taskOf(slide, index + 1, lesson_.options, style_.monitor,
                                              solved.solutionFor))
                       : std::nullopt;
        const SlideText text(slide, asked ? &*asked : nullptr);
        addWords(slide, text);
        const bool isTaskOnBoard = slide.task && isAskedOnBoard(*slide.task);
        std::vector<SlideFigure::Part> parts;
        if (!slide.task || isTaskOnBoard)
            parts = lesson_.figureOf(index, slide, solved)->partsIn({0, 0, 1'920, 1'080}, style_);
        const auto isBoard = [](const SlideFigure::Part& part) {
            return part.view == View(Layout::Board);
        };
        if (isTaskOnBoard && std::ranges::none_of(parts, isBoard))
            parts.push_back({Layout::Board, makeFigure("board", slide, solved), {}, {}});
        if (isTaskOnBoard)
            std::ranges::stable_partition(parts, isBoard);
        const auto game =
            std::ranges::any_of(parts, isBoard) ? addGame(slide, solved) : std::nullopt;
        const Json task = slide.task && (game || !isAnsweredBy(Answering::Game, *slide.task))
                              ? addTask(*asked, text.choices, solved)
                              : Json();

        std::vector<Json> steps;
        bool opensCells = false;
        for (const SlideFigure::Part& part : parts) {
            if (part.view == View(Tab::Algorithms) && slide.showsTrace())
                steps = addTrace(slide, solved, states);
            else if (isBoard(part))
                addBoard(part, slide, game.has_value(), states);
            else
                addFigure(part.view == View(Layout::Map) ? "map" : "view", pictures(part, states));
            if (const MapFigure* map = part.figure->asMap())
                opensCells = games_.addCells(map->content(), lesson_.options, style_.monitor);
        }
        // Plain notes that a projector leaves out are for reading afterwards.
        const QString rest = slide.markup == Markup::Plain
                                 ? slide.notes.trimmed().mid(slide.shownNotes().size()).trimmed()
                                 : QString();
        sections_ += "</div>\n" + textElement("p", R"(class="rest plain")", rest) +
                     textElement("p", R"(class="foot muted")", text.foot) + "</section>\n";
        QStringList& texts = labelTexts_.emplace_back();
        for (const Label& label : labelsOn(LabelHost::Board, slide.labels))
            texts << plainOfSetText(setMaths(label.text));
        slides_.push_back(Json::object(
            {{"isHidden", answers.areHidden && !slide.isWordsAlone()},
             {"showsValues",
              slide.showsValues || (asked && isAnsweredBy(Answering::Pick, asked->kind))},
             {"game", game ? Json(*game) : Json()},
             {"computerStarts", !asked && slide.played % 2 == 0 &&
                                    slide.seats.first != Seat::Human &&
                                    slide.seats.second == Seat::Human},
             {"labels", tileLabels(slide)},
             {"opensCells", opensCells},
             {"steps", steps},
             {"task", task}}));
    }

    /// Opens the slide's section, and then the element for its views.
    void addWords(const Slide& slide, const SlideText& text) {
        constexpr std::array forms{"above", "beside", "title", "page"};
        const SlideLayout layout(text, {0, 0, 1'024, 768});
        figures_.beginSlide(slides_.size(), slide, layout.form);

        // The list of slides needs a name for each.
        sections_ += QString("<section class=\"%1\">\n")
                         .arg(forms.at(static_cast<std::size_t>(layout.form))) +
                     (text.title.isEmpty()
                          ? textElement("h2", R"(tabindex="-1" class="unseen")",
                                        phrase(translate("Web", "Slide %1"), slides_.size() + 1))
                          : textElement("h2", R"(tabindex="-1")", setMaths(text.title)));
        if (slide.markup == Markup::Plain) {
            sections_ += textElement("p", R"(class="notes plain")", slide.shownNotes());
        } else if (!text.words.isEmpty()) {
            const Prose notes(keepingTitleLines(slide, slide.notes), slide.markup);
            sections_ += R"(<div class="notes">)" + notes.html() + "</div>\n";
            lesson_.warnOf(slides_.size(), notes.warnings);
        }
        sections_ += R"(<div class="views">)";
    }

    void addFigure(const QString& kind, const QString& inside) {
        sections_ += QString("<figure class=\"%1\">\n%2</figure>\n").arg(kind, inside);
    }

    QString pictures(const SlideFigure::Part& part, const AnswerStates& states) {
        QString all;
        for (const auto& state : states)
            all += figures_.add(part.view, part.figure, state,
                                &state == &states.front() ? "" : " hidden");
        return all;
    }

    /// The slide's step, then the stops that follow it. Returns what is said at each.
    std::vector<Json> addTrace(const Slide& slide, const Solved& solved,
                               const AnswerStates& states) {
        const TextbookRun run = TextbookRun::of(slide.rules, slide.trace.engine, slide.trace.order);
        const TracePtr trace = solved.trace(run, style_.monitor);
        const TraceSource recorded = [&trace](const auto&... /*asked*/) { return TracePtr(trace); };
        std::set<std::size_t> stops{std::min(slide.trace.step, trace->lastStep())};
        for (const std::size_t stop : slide.trace.stops)
            if (stop > slide.trace.step)
                stops.insert(std::min(stop, trace->lastStep()));

        std::vector<Json> steps;
        QString all;
        for (const std::size_t stop : stops) {

            const TraceMoment moment(trace, stop);
            std::vector<std::pair<const char*, Json>> sentences;
            for (const auto& state : states) {
                // For a screen reader, which has no picture to go by.
                sentences.emplace_back(
                    state.first,
                    paragraph({sentence(stepNumber(moment)),
                               stepSentence(moment.showing(state.second), CallNames::Numbers)}));
                const QString attributes =
                    QString(R"( data-step="%1" data-number="%2"%3)")
                        .arg(steps.size())
                        .arg(stepNumber(moment).toHtmlEscaped())
                        .arg(steps.empty() && &state == &states.front() ? "" : " hidden");
                all += figures_.add(Tab::Algorithms, runFigure(run, stop, recorded), state,
                                    attributes);
            }
            steps.push_back(Json::object(sentences));
        }
        addFigure("trace", all);
        return steps;
    }

    /// Its index, unless it cannot be played.
    std::optional<std::size_t> addGame(const Slide& slide, const Solved& solved) {
        try {
            return games_.add(slide.rules, slide.picks(), solved.solutionFor, style_.monitor);
        } catch (const LimitError& error) {
            lesson_.warn(
                phrase(translate("Web", "the game of slide %1 is too large to be played on a web "
                                        "page, since %2, so its board is a picture"),
                       slides_.size() + 1, error.what()));
            return std::nullopt;
        }
    }

    /// The picture of a board that can be played is for paper, and for where scripts are off.
    void addBoard(const SlideFigure::Part& part, const Slide& slide, bool isPlayable,
                  const AnswerStates& states) {
        QString why =
            translate("Web", "This board is only a picture: its game is too large to play here.");
        if (isPlayable)
            why = translate("Web", "This board is only a picture, because scripts are off. Open "
                                   "the page in a browser that runs them to play.");
        else if (slide.rules.settledValue(slide.rules.replay(slide.picks())))
            why = translate("Web", "This board is only a picture: nothing is left to play for.");
        addFigure(isPlayable ? "board-place" : "view",
                  textElement("figcaption", R"(class="muted")", why) + pictures(part, states));
    }

    Json addTask(const Exercise& task, const QStringList& choices, const Solved& solved) {
        sections_ += "<div class=\"task\">\n" +
                     textElement("h3", R"(class="setting")",
                                 isAskedOnBoard(task.kind) ? QString() : task.setting) +
                     textElement("p", R"(class="prompt")", task.prompt);
        std::optional<TaskPicture> picture;
        if (!isAskedOnBoard(task.kind)) {
            picture.emplace(task, WebFigures::taskWidth());
            sections_ += figures_.addTask(task, *picture);
        }
        // For paper, and for where scripts are off.
        sections_ += textElement("p", R"(class="options")", choices.join("  ·  ")) + "</div>\n";
        return taskJson(task, picture ? &*picture : nullptr,
                        isAnsweredBy(Answering::Game, task.kind)
                            ? solved.solutionFor(task.position()).get()
                            : nullptr);
    }

    const LessonExport& lesson_;
    Style style_;
    WebFigures figures_{lesson_, style_};
    QString sections_;
    std::vector<Json> slides_;
    /// For each slide, its tiles' labels with their maths set.
    std::vector<QStringList> labelTexts_;
    WebGames games_;
};

} // namespace

QByteArray webPage(const LessonExport& lesson) {
    requireFonts();
    return WebPageWriter(lesson).contents();
}

} // namespace caniwin
