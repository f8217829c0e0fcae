#include "app/shared/command.h"

#include <CLI/CLI.hpp>

namespace caniwin::cli {
namespace {

void declare(CLI::App* app, const Command& command, Arguments& arguments, const Command*& chosen) {
    for (const Option& option : command.options) {
        const std::string key = option.name.substr(0, option.name.find(','));
        const auto store = [&arguments, key](const std::string& text) {
            arguments.given[key] = text;
        };
        if (key.ends_with("..."))
            app->add_option(key.substr(0, key.find('.')), arguments.list, option.help)
                ->type_name("");
        else if (key.starts_with('-') && option.value.empty())
            app->add_flag_callback(
                   option.name, [store] { store({}); }, option.help)
                ->disable_flag_override();
        else if (option.isRepeatable)
            app->add_option(
                   option.name,
                   [&arguments, key](const CLI::results_t& texts) {
                       arguments.repeated[key] = texts;
                       return true;
                   },
                   option.help)
                ->type_name(option.value)
                ->take_all();
        else
            app->add_option_function<std::string>(option.name, store, option.help)
                ->type_name(option.value);
    }
    for (const Command& subcommand : command.subcommands)
        declare(app->add_subcommand(subcommand.name, subcommand.summary), subcommand, arguments,
                chosen);
    if (command.subcommands.empty())
        app->callback([&chosen, &command] { chosen = &command; });
    else
        app->require_subcommand(1);
}

const Option* optionNamed(const Command& command, const std::string& name) {
    const auto isNamed = [&name](const Option& option) {
        return name.starts_with('-') &&
               concat(",", option.name, ",").find(concat(",", name, ",")) != std::string::npos;
    };
    const auto found = std::ranges::find_if(command.options, isNamed);
    return found == command.options.end() ? nullptr : &*found;
}

/// CLI11 gives an option that lacks a value the next word, even a flag such as --hide-answers. So
/// `--title=` gets its empty value as a word, and a flag in a value's place is refused.
void settleValues(const Command* command, std::vector<std::string>& words) {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        if (const auto inner = std::ranges::find(command->subcommands, *word, &Command::name);
            inner != command->subcommands.end())
            command = &*inner;
        const std::string name = word->substr(0, word->find('='));
        const Option* option = optionNamed(*command, name);
        if (option == nullptr || option->value.empty())
            continue;
        if (*word == name + "=") {
            *word = name;
            word = words.insert(word + 1, "");
        } else if (*word == name && word + 1 != words.end()) {
            ++word;
            if (optionNamed(*command, word->substr(0, word->find('='))) != nullptr)
                throw InputError(phrase("%1 needs a value before the option %2", name, *word));
        }
    }
}

} // namespace

Request parse(const Command& program, std::vector<std::string> words) {
    CLI::App app(program.summary, program.name);
    app.set_version_flag("--version", program.name + " " CANIWIN_VERSION);
    Request request;
    Arguments& arguments = request.arguments;
    declare(&app, program, arguments, request.command);

    const std::vector<Command>& commands = program.subcommands;
    if (words.empty() && !commands.empty())
        throw InputError("give a command\n\n" + app.help());
    const auto named = commands.empty()
                           ? commands.end()
                           : std::ranges::find(commands, words.front(), &Command::name);
    if (!commands.empty() && named == commands.end() && !words.front().starts_with('-'))
        throw InputError(concat("there is no command ", excerpt(words.front()), "; see --help"));
    // CLI11 would take brackets and commas in these words for its own syntax.
    if (const auto dashes = std::ranges::find(words, "--");
        dashes != words.end() && named != commands.end() && named->trailing == Trailing::Command) {
        arguments.trailing.emplace(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }
    settleValues(&program, words);

    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::Success& question) {
        std::ostringstream text;
        app.exit(question, text, text);
        return {.reply = text.str()};
    } catch (const CLI::ParseError& error) {
        throw InputError(concat(error.what(), "; see --help"));
    }
    return request;
}

} // namespace caniwin::cli
