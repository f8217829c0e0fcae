#include "app/shared/terminal.h"
#include "app/window/application.h"
#include "app/window/launch.h"
#include "core/jobs/row_cache.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"

#include <QStandardPaths>

#include <cstdio>

namespace caniwin {
namespace {

constexpr auto noDisplay = "caniwin: there is no display to open a window on. caniwin-cli solves, "
                           "prints and exports without one.\n";

/// A display that is named but cannot be reached makes Qt abort while it starts.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qPrintable(message));
        return;
    }
    std::fputs(noDisplay, stderr);
    std::_Exit(1);
}

/// Returns how to start the window that is to take its place, if any is.
std::optional<Launch> runWindow(Application& application, const Launch& launch) {
    const QString missingFont = LanguageMenu::adopt(launch.language);
    SolveOptions options;
    options.keptRows =
        RowCache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/rows");
    MainWindow window(Random::freshSeed(), options);
    if (launch.rules)
        window.document().game().start(*launch.rules, launch.moves);
    else if (launch.lessonPath.isEmpty())
        recallGame(window.lessons().file());
    // The game that was asked for is no edit.
    window.lessons().file().slides().history().clear();
    window.document().setCoversPrivateNotes(launch.coversPrivateNotes);
    window.show();
    if (!launch.lessonPath.isEmpty())
        window.lessons().open(launch.lessonPath);
    if (!missingFont.isEmpty())
        window.document().say(missingFont);
    application.protect(window);
    window.lessons().startRecovery(
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"));
    QApplication::exec();
    if (!window.isToReopen())
        return std::nullopt;
    return Launch{.coversPrivateNotes = window.document().coversPrivateNotes()};
}

void runApplication(std::optional<Launch> launch, int argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    // macOS also sends each argument as a file to open, and Qt drops only those that it was given.
    Application application(argc, argv);
    qInstallMessageHandler(usual);
    QCoreApplication::setOrganizationName("caniwin");
    QCoreApplication::setApplicationName("caniwin");
    QGuiApplication::setDesktopFileName("caniwin");
    // A later window comes back to the last work.
    while (launch)
        launch = runWindow(application, *launch);
}

} // namespace
} // namespace caniwin

int main(int argc, char** argv) {
    const caniwin::TerminalSetup terminal;
    try {
        const caniwin::Launch launch = caniwin::parseLaunch(caniwin::commandLineWords(argc, argv));
        if (!launch.reply.isEmpty())
            return caniwin::showText(launch.reply, stdout) ? 0 : 1;
        if (!caniwin::hasDisplay()) {
            std::fputs(caniwin::noDisplay, stderr);
            return 1;
        }
        caniwin::runApplication(launch, argc, argv);
        return 0;
    } catch (const std::exception& error) {
        caniwin::showText(caniwin::concat("caniwin: ", error.what(), "\n"), stderr);
        return 2;
    }
}
