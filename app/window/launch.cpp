#include "app/window/launch.h"

#include "app/shared/game_options.h"
#include "core/io/language.h"
#include "core/lesson/slide.h"

#include <QRegularExpression>

namespace caniwin {

Launch parseLaunch(const QByteArrayList& words) {
    const cli::Command program{
        "caniwin",
        "See, play and teach the Can I Win game. Two players take turns picking from\n"
        "1..MAX, each number once; whoever brings the sum to TOTAL or past it wins.\n\n"
        "Give MAX and TOTAL, or a lesson file. With no arguments, the last work is back.\n"
        "caniwin-cli does the solving and exporting with no display.\n",
        cli::gameOptions() +
            cli::Options{cli::movesOption(),
                         {"--language", "CODE",
                          languageCodes().join('|') + " (default: as View > Language has it)"}},
        {}};
    Launch launch;
    auto [command, arguments, reply] = cli::parse(program, words);
    launch.reply = reply;
    if (const auto language = arguments.given.extract("--language"))
        launch.language = language.mapped().front();
    if (arguments.given.empty())
        return launch;
    if (arguments.has("MAX") && arguments.given.size() == 1 &&
        arguments["MAX"].contains(QRegularExpression("[^0-9,]"))) {
        launch.lessonPath = arguments.path("MAX");
        return launch;
    }
    if (arguments.has("MAX") != arguments.has("TOTAL"))
        throw InputError("give both MAX and TOTAL, or one lesson file; see --help");
    arguments.given.insert({{"MAX", {QByteArray::number(cellOf(Slide().rules).max)}},
                            {"TOTAL", {QByteArray::number(Slide().rules.total())}}});
    launch.rules = cli::rulesFrom(arguments);
    launch.moves = cli::picksFrom(arguments);
    launch.rules->replay(launch.moves);
    return launch;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace caniwin
