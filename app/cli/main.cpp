#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/shared/terminal.h"
#include "core/grade/class/outputs.h"
#include "core/io/language.h"

#include <QFileInfo>

namespace caniwin::cli {
namespace {

QStringList inputsOf(const Arguments& arguments) {
    QStringList inputs;
    for (const char* name : {"FILE", "--lesson", "--answers"})
        if (arguments.has(name))
            inputs << (arguments[name] == "-" ? "/dev/stdin" : arguments.path(name));
    for (const QByteArray& word :
         arguments.all("FILE...") + arguments.trailing.value_or(QByteArrayList()))
        if (const QString path = pathFromSystem(word); QFileInfo::exists(path))
            inputs << path;
    return inputs;
}

/// Throws an InputError if a file that the command would write is a source file, one of its inputs,
/// or another of its outputs.
void checkOutputs(const Arguments& arguments) {
    const QStringList inputs = inputsOf(arguments);
    QStringList earlier;
    for (const char* option : {"--key", "--output", "--csv"}) {
        if (!arguments.has(option) || arguments[option].isEmpty())
            continue;
        const QString path = arguments.path(option);
        checkReplacesNoSource(path);
        for (const QString& input : inputs)
            if (isSameFile(path, input))
                throw InputError(
                    phrase("%1 would replace %2, which this command reads", option, path));
        for (const QString& other : earlier)
            if (isSameFile(path, arguments.path(other)))
                throw InputError(phrase("%1 and %2 name the same file", other, option));
        earlier.emplace_back(option);
    }
}

void addLanguageOption(Command& command) {
    for (Command& subcommand : command.subcommands)
        addLanguageOption(subcommand);
    if (command.subcommands.empty())
        command.options.push_back(
            {"--language", "CODE", languageCodes().join('|') + " (default: en)"});
}

Command wholeProgram() {
    Command program{
        "caniwin-cli",
        "Solve, explain and draw the Can I Win game. Two players take turns picking from\n"
        "1..MAX, each number once; whoever brings the sum to TOTAL or past it wins.\n",
        {},
        {},
        {solveCommand(), judgeCommand(), mapCommand(), findCommand(), analyzeCommand(),
         exportCommand(), worksheetCommand(), traceCommand(), gradeCommand()}};
    addLanguageOption(program);
    return program;
}

ExitCode runReportingErrors(QByteArrayList words) {
    try {
        const Command program = wholeProgram();
        const Request request = parse(program, std::move(words));
        if (request.command == nullptr) {
            print(request.reply);
            return ExitCode::Success;
        }
        const Arguments& arguments = request.arguments;
        checkOutputs(arguments);
        chooseLanguage(arguments.has("--language") ? arguments["--language"] : "en");
        return request.command->run(arguments);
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
