#pragma once

#include "core/base/monitor.h"
#include "core/grade/run/confinement.h"
#include "core/grade/run/meter.h"

namespace caniwin {

enum class Dialect : std::uint8_t {
    Judge,  ///< Answers alone, which may be held back to the end.
    Driver, ///< A line for each case at once, as resources/drivers/README.md describes.
};

/// Run as it is, with no shell.
struct Program {
    QString path;
    QStringList arguments;
    /// The user's own command has none.
    std::optional<Confinement> confinement = {};
    Dialect dialect = Dialect::Judge;
};

struct ProgramRun {
    enum class Ending : std::uint8_t {
        Exited,
        Signalled,
        TimedOut,
        Flooded,
        Overfilled,
        Overgrown
    };

    Ending ending = Ending::Exited;
    /// The exit code, or the signal.
    int code = 0;
    /// As a Meter counts it.
    Seconds time{};
    QByteArray output;
    /// The start of standard error, as it came.
    QByteArray errors;
    /// The start and the end of standard error: a few whole lines of each, safe to print.
    QString firstErrors;
    QString lastErrors;

    bool succeeded() const { return ending == Ending::Exited && code == 0; }
    /// Follows "the program": "exited with code 3".
    QString howItEnded() const;
};

/// Throws the WriteError for a temporary folder that is full or missing.
[[noreturn]] void failForTemporaryFolder();

/// A program's output as lines with no control characters but tabs.
QStringList printableLines(const QByteArray& bytes);

/// Runs a program until it ends, runs out of time or floods its output, and then ends whatever it
/// started. While it waits the monitor gets the share of the time used. Throws an InputError if
/// the program cannot be started.
ProgramRun runProgram(const Program& program, const QByteArray& input, Seconds timeLimit,
                      const Monitor& monitor = {});

} // namespace caniwin
