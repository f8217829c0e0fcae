// Each command as a whole process, on a small input and on a large one.
#include "core/io/files.h"
#include "tests/bench/long_lesson.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace caniwin::bench {
namespace {

const QTemporaryDir& folderOfInputs() {
    static const QTemporaryDir folder;
    if (!QFile::exists(folder.filePath("long.caniwin"))) {
        Random random(7);
        QByteArray cases;
        for (int count = 1; count <= 1'000'000; ++count) {
            cases += concat(random.between(1, 20), " ", random.between(0, 300), "\n").toUtf8();
            if (count == 50)
                saveFile(folder.filePath("few.txt"), cases);
        }
        saveFile(folder.filePath("many.txt"), cases);
        saveDeck(folder.filePath("short.caniwin"), lessonOf(10));
        saveDeck(folder.filePath("long.caniwin"), lessonOf(200));
    }
    return folder;
}

void runCommand(benchmark::State& state, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(folderOfInputs().path());
    process.setStandardOutputFile(QProcess::nullDevice());
    for ([[maybe_unused]] auto _ : state) {
        process.start(QCoreApplication::applicationDirPath() + "/caniwin-cli",
                      QProcess::splitCommand(arguments));
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            state.SkipWithError(process.readAllStandardError().constData());
    }
}

void registerCommands() {
    QStringList commands{"--version",
                         "solve 10 11",
                         "solve 32 400",
                         "judge few.txt",
                         "judge many.txt",
                         "map",
                         "map --total 0..49999 --format csv",
                         "map --total 0..49999 --format json",
                         "find picks>5",
                         "find slack%3==0 --max 1..28",
                         "analyze 10 40",
                         "analyze 28 290",
                         "trace 5 12",
                         "trace 20 200",
                         "worksheet -o a.pdf",
                         "worksheet --exercises 40 --versions 26 -o a.pdf"};
    for (const char* figure :
         {"map", "map --total 0..49999 --size 8000x4500", "board 10 40", "why 20 150", "tree 10 40",
          "tree 15 100 --depth 9 --form merged", "calls 5 12", "calls 20 200", "memo 20 200"})
        for (const char* format : {"png", "svg", "pdf"})
            commands << concat("export ", figure, " -o a.", format);
    for (const char* lesson : {"short", "long"})
        for (const char* form : {"-o a.pdf", "--as handout -o a.pdf", "-o a.html"})
            commands << concat("export lesson ", lesson, ".caniwin ", form);
    for (const QString& command : commands)
        benchmark::RegisterBenchmark(qUtf8Printable("command/" + command), runCommand, command)
            ->Iterations(1)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
}

Q_CONSTRUCTOR_FUNCTION(registerCommands)

} // namespace
} // namespace caniwin::bench
