#include "app/cli/command.h"
#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace caniwin::cli {
namespace {

void declare(CLI::App& parent, const Command& command, Arguments& arguments,
             const Command*& chosen) {
    CLI::App* app = parent.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) {
        const std::string key = option.name.substr(0, option.name.find(','));
        const auto store = [&arguments, key](const std::string& text) {
            arguments.given[key] = text;
        };
        if (key.starts_with('-') && option.value.empty())
            app->add_flag_callback(
                   option.name, [store] { store({}); }, option.help)
                ->disable_flag_override();
        else
            app->add_option_function<std::string>(option.name, store, option.help)
                ->type_name(option.value);
    }
    for (const Command& subcommand : command.subcommands)
        declare(*app, subcommand, arguments, chosen);
    if (command.subcommands.empty())
        app->callback([&chosen, &command] { chosen = &command; });
    else
        app->require_subcommand(1);
}

} // namespace

ExitCode parseAndRun(const std::vector<Command>& commands, std::vector<std::string> words) {
    CLI::App app("Solve, explain and draw the Can I Win game. Two players take turns picking from\n"
                 "1..MAX, each number once; whoever brings the sum to TOTAL or past it wins.\n",
                 "caniwin-cli");
    app.set_version_flag("--version", "caniwin-cli " CANIWIN_VERSION);
    app.require_subcommand(1);
    Arguments arguments;
    const Command* chosen = nullptr;
    for (const Command& command : commands)
        declare(app, command, arguments, chosen);

    if (words.empty())
        throw InputError("give a command\n\n" + app.help());
    const auto named = std::ranges::find(commands, words.front(), &Command::name);
    if (named == commands.end() && !words.front().starts_with('-'))
        throw InputError(concat("there is no command ", excerpt(words.front()), "; see --help"));
    // CLI11 would take brackets and commas in these words for its own syntax.
    if (const auto dashes = std::ranges::find(words, "--");
        dashes != words.end() && named != commands.end() && named->trailing == Trailing::Command) {
        arguments.trailing.emplace(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }

    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        print(text.str());
        return ExitCode::Success;
    } catch (const CLI::ParseError& error) {
        throw InputError(concat(error.what(), "; see --help"));
    }
    return chosen->run(arguments);
}

} // namespace caniwin::cli
