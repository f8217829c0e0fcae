#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/output_guard.h"
#include "app/shared/roff.h"
#include "app/shared/terminal.h"
#include "core/io/language.h"

namespace caniwin::cli {
namespace {

void addLanguageOption(Command& command) {
    for (Command& subcommand : command.subcommands)
        addLanguageOption(subcommand);
    if (!command.subcommands.empty())
        return;
    command.options.push_back({"--language", "CODE", languageCodes().join('|') + " (default: en)"});
    command.run = [run = command.run](const Arguments& arguments) {
        chooseLanguage(arguments.has("--language") ? arguments["--language"] : "en");
        return run(arguments);
    };
}

std::vector<Command> allCommands() {
    std::vector commands{solveCommand(),     judgeCommand(),   mapCommand(),
                         findCommand(),      analyzeCommand(), exportCommand(),
                         worksheetCommand(), traceCommand(),   gradeCommand()};
    for (Command& command : commands)
        addLanguageOption(command);
    return commands;
}

ExitCode runReportingErrors(QByteArrayList words) {
    try {
        if (words.size() == 1 && words.front() == roff::flag) {
            print(manualSections(allCommands()));
            return ExitCode::Success;
        }
        const Command program{
            "caniwin-cli",
            "Solve, explain and draw the Can I Win game. Two players take turns picking from\n"
            "1..MAX, each number once; whoever brings the sum to TOTAL or past it wins.\n",
            {},
            {},
            allCommands()};
        const Request request = parse(program, std::move(words));
        if (request.command == nullptr) {
            print(request.reply);
            return ExitCode::Success;
        }
        checkOutputs(request.arguments);
        return request.command->run(request.arguments);
    } catch (const Cancelled&) {
        return ExitCode::Interrupted;
    } catch (const WriteError& error) {
        tell(error.what());
        return ExitCode::Failure;
    } catch (const Error& error) {
        tell(error.what());
        return ExitCode::BadInput;
    } catch (const std::bad_alloc&) {
        tell("the system ran out of memory");
        return ExitCode::BadInput;
    } catch (const std::exception& error) {
        tell(error.what());
        return ExitCode::Failure;
    }
}

} // namespace
} // namespace caniwin::cli

int main(int argc, char** argv) {
    const caniwin::TerminalSetup terminal;
    return static_cast<int>(
        caniwin::cli::runReportingErrors(caniwin::commandLineWords(argc, argv)));
}
