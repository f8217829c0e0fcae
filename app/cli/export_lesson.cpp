#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/shared_options.h"
#include "core/io/files.h"
#include "ui/publish/lesson_forms.h"

#include <QFileInfo>

namespace caniwin::cli {

namespace {

/// The one that --as names, or else the first that writes such a file.
const LessonForm& lessonFormFrom(const Arguments& arguments) {
    const QString extension = QFileInfo(arguments.path("--output")).suffix().toLower();
    const auto form = arguments.has("--as")
                          ? std::ranges::find(lessonForms(), arguments["--as"], &LessonForm::name)
                          : std::ranges::find(lessonForms(), extension, &LessonForm::extension);
    if (form == lessonForms().end() && arguments.has("--as"))
        throw InputError(phrase("--as must be one of %1, not %2", allNames(lessonForms(), "|"),
                                excerpt(arguments["--as"])));
    if (form == lessonForms().end())
        throw InputError(phrase("a whole lesson cannot be written as %1: use .pdf or .html, or "
                                "choose one slide with --slide N",
                                excerpt(extension)));
    if (form->extension != extension)
        throw InputError(
            phrase("with --as %1 the file's name must end in .%2", form->name, form->extension));
    return *form;
}

ExitCode exportLesson(const Arguments& arguments) {
    LessonExport lesson{loadDeck(arguments.path("FILE")), pageFrom(arguments),
                        arguments.choice("--paper", SheetPaper::A4),
                        arguments.has("--private-notes") ? PrivateNotes::Included
                                                         : PrivateNotes::LeftOut};
    lesson.options = solveOptionsFrom(arguments);
    // A handout draws some slides twice.
    lesson.warn = [told = std::set<QString>()](const QString& warning) mutable {
        if (told.insert(warning).second)
            tell("warning: " + warning);
    };
    if (arguments.has("--private-notes") &&
        (arguments.has("--slide") || !lessonFormFrom(arguments).isOnPaper))
        throw InputError("only a handout has a place for private notes: add --as handout");

    lesson.hasEveryPress = arguments.has("--every-press");
    lesson.hasKey = !arguments.has("--no-key");
    if (lesson.hasEveryPress &&
        (arguments.has("--slide") || !lessonFormFrom(arguments).isProjected))
        throw InputError("--every-press is only for the slides' PDF");
    if (!lesson.hasKey && (arguments.has("--slide") || !lessonFormFrom(arguments).isOnPaper))
        throw InputError("only a handout has a key to leave out: add --as handout");

    if (arguments.has("--slide")) {
        if (arguments.has("--as"))
            throw InputError("give --slide or --as, not both");
        const auto index = static_cast<std::size_t>(
            *arguments.integer("--slide", {1, static_cast<int>(lesson.deck.slides.size())}) - 1);
        FigureOutput output(arguments);
        output.page() = lesson.pageOf(lesson.deck.slides[index]);
        output.save(*lesson.figureOf(index));
        return ExitCode::Success;
    }
    const LessonForm& form = lessonFormFrom(arguments);
    checkSavable(arguments.path("--output"));
    startDrawing();
    saveWhole(arguments.path("--output"), form.contents(lesson));
    return ExitCode::Success;
}

} // namespace

Command exportLessonCommand() {
    return {"lesson", "A lesson's slides, its handout, its web page, or one slide as a picture",
            Options{{"FILE", "", "The lesson"},
                    {"--as", "FORM", allNames(lessonForms(), "|") + " (default: by the extension)"},
                    {"--slide", "N", "Just this slide, from 1, as PNG, SVG or PDF"},
                    {"--every-press", "",
                     "Give the slides' PDF a page for each state that Page Down goes through"},
                    {"--no-key", "", "Leave the answers out of the handout"},
                    {"--private-notes", "", "Put the private notes in the handout"},
                    {"--paper", "PAPER",
                     "The handout's: " + allNames<SheetPaper>("|") + " (default: a4)"}} +
                pageOptions() + resourceOptions(),
            exportLesson};
}

} // namespace caniwin::cli
