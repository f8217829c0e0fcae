#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/shared_options.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/lesson/lesson_worksheet.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/render.h"
#include "ui/publish/worksheet/worksheet_pages.h"

namespace caniwin::cli {
namespace {

WorksheetSettings worksheetSettingsFrom(const Arguments& arguments) {
    WorksheetSettings settings;
    settings.seed =
        arguments.has("--seed") ? parseSeed(arguments["--seed"], "--seed") : Random::freshSeed();
    if (const auto exercises = arguments.integer("--exercises", {1, limits::worksheetExercises}))
        settings.exercises = *exercises;
    if (const auto versions = arguments.integer("--versions", {1, limits::worksheetVersions}))
        settings.versions = *versions;
    settings.difficulty = arguments.choice("--difficulty", settings.difficulty);
    if (arguments.has("--kinds")) {
        settings.kinds.clear();
        for (const QString& name : arguments["--kinds"].split(','))
            settings.kinds.insert(parseName<ExerciseKind>(name.trimmed(), "each of --kinds"));
    }
    return settings;
}

Worksheet worksheetFrom(const Arguments& arguments) {
    const auto warn = [](const QString& warning) { tell("warning: " + warning); };
    if (!arguments.has("--lesson")) {
        WorksheetSettings settings = worksheetSettingsFrom(arguments);
        if (!arguments.has("--seed"))
            settings.seed = chooseSeed(settings, warn);
        return makeWorksheet(settings);
    }
    for (const char* option : {"--seed", "--exercises", "--difficulty", "--versions", "--kinds"})
        if (arguments.has(option))
            throw InputError(
                phrase("%1 cannot go with --lesson, whose tasks are the exercises", option));
    return worksheetOf(loadDeck(arguments.path("--lesson")), warn, solveOptionsFrom(arguments));
}

QString pdfPathFrom(const Arguments& arguments, const QString& option) {
    QString path = arguments.path(option);
    formatOfPath(path, std::array{FileFormat::Pdf});
    checkSavable(path);
    return path;
}

ExitCode writeWorksheet(const Arguments& arguments) {
    const SheetPaper paper = arguments.choice("--paper", SheetPaper::A4);
    Worksheet worksheet = worksheetFrom(arguments);
    if (arguments.has("--title"))
        worksheet.title = arguments["--title"];
    const QString path = pdfPathFrom(arguments, "--output");
    std::set parts{SheetPart::Questions, SheetPart::Key};
    startDrawing();
    if (!canDraw(worksheet.title.left(400).simplified(), ExerciseBlock::style().font()))
        tell("warning: no installed font has every character of the title, so some are boxes");
    if (arguments.has("--key")) {
        const QString keyPath = pdfPathFrom(arguments, "--key");

        saveWhole(keyPath, worksheetPages(worksheet, paper, {SheetPart::Key}).pdf());
        parts.erase(SheetPart::Key);
    }
    saveWhole(path, worksheetPages(worksheet, paper, parts).pdf());
    return ExitCode::Success;
}

} // namespace

Command worksheetCommand() {
    const WorksheetSettings usual;
    return {
        "worksheet", "Write a PDF of exercises, with their key on its own pages",
        Options{
            {"--output,-o", "FILE", "The PDF to write"},
            {"--key", "FILE", "Put the key in this PDF, and not in the sheet"},
            {"--title", "TEXT", "The sheet's title (default: the lesson's, or the game's name)"},
            {"--lesson", "FILE", "Set this lesson's tasks, in place of exercises from a seed"},
            {"--seed", "N", "Chooses the exercises (default: a new seed, printed on the key)"},
            {"--exercises", "N",
             concat("How many, up to ", limits::worksheetExercises, " (default: ", usual.exercises,
                    ")")},
            {"--difficulty", "LEVEL",
             concat(allNames<Difficulty>("|"), " (default: ", nameOf(usual.difficulty), ")")},
            {"--versions", "N",
             concat("How many different sheets, up to ", limits::worksheetVersions,
                    " (default: 1)")},
            {"--kinds", "LIST",
             "Any of " + allNames<ExerciseKind>(",") + " (default: the first four)"},
            {"--paper", "PAPER", allNames<SheetPaper>("|") + " (default: a4)"}} +
            resourceOptions(),
        writeWorksheet};
}

} // namespace caniwin::cli
