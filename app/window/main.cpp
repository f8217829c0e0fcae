#include "app/window/application.h"
#include "app/window/launch.h"
#include "core/io/row_cache.h"
#include "ui/views/window/main_window.h"

#include <QStandardPaths>

#include <csignal>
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

int openWindow(const Launch& launch, char* programName) {
    int argumentCount = 1;
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    Application application(argumentCount, &programName);
    qInstallMessageHandler(usual);
    QCoreApplication::setOrganizationName("caniwin");
    QCoreApplication::setApplicationName("caniwin");
    QGuiApplication::setDesktopFileName("caniwin");

    SolveOptions options;
    options.keptRows = std::make_shared<RowCache>(
        QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/rows");
    MainWindow window(Random::freshSeed(), options);
    if (launch.rules)
        window.document().game().start(*launch.rules, launch.moves);
    else
        window.lessons().file().recallGame();
    window.show();
    if (!launch.lessonPath.isEmpty())
        window.lessons().open(launch.lessonPath);
    application.protect(window);
    window.lessons().startRecovery(
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"));
    return QApplication::exec();
}

} // namespace
} // namespace caniwin

int main(int argc, char** argv) {
#if defined(SIGXFSZ)
    // A file-size cap then shows as a failed write, with a message.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        const caniwin::Launch launch = caniwin::parseLaunch({argv + 1, argv + argc});
        if (!launch.reply.empty())
            return std::fputs(launch.reply.c_str(), stdout) >= 0 && std::fflush(stdout) == 0 ? 0
                                                                                             : 1;
        if (caniwin::hasDisplay())
            return caniwin::openWindow(launch, argv[0]);
        std::fputs(caniwin::noDisplay, stderr);
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "caniwin: %s\n", error.what());
        return 2;
    }
}
