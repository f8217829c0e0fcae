#include "app/shared/command.h"

#include <CLI/CLI.hpp>

namespace caniwin::cli {
namespace {

void declare(CLI::App* app, const Option& option, Arguments& arguments) {
    const QString key = option.name.section(',', 0, 0);
    const std::string name = QString(option.name).remove("...").toStdString();
    const std::string help = option.help.toStdString();
    const auto store = [&arguments, key](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            arguments.given[key] << QByteArray::fromStdString(text);
        return true;
    };
    if (key.startsWith('-') && option.value.isEmpty()) {
        const auto storeFlag = [store] { store({""}); };
        app->add_flag_callback(name, storeFlag, help)->disable_flag_override();
        return;
    }
    CLI::Option* added = app->add_option(name, store, help)->type_name(option.value.toStdString());
    if (key.endsWith("..."))
        added->expected(1, -1)->allow_extra_args();
    if (option.isRepeatable)
        added->take_all();
}

void declare(CLI::App* app, const Command& command, Arguments& arguments, const Command*& chosen) {
    for (const Option& option : command.options)
        declare(app, option, arguments);
    for (const Command& subcommand : command.subcommands)
        declare(
            app->add_subcommand(subcommand.name.toStdString(), subcommand.summary.toStdString()),
            subcommand, arguments, chosen);
    if (command.subcommands.empty())
        app->callback([&chosen, &command] { chosen = &command; });
    else
        app->require_subcommand(1);
}

const Option* optionNamed(const Command& command, const QString& name) {
    const auto isNamed = [&name](const Option& option) {
        return name.startsWith('-') && option.name.split(',').contains(name);
    };
    const auto found = std::ranges::find_if(command.options, isNamed);
    return found == command.options.end() ? nullptr : &*found;
}

/// CLI11 gives an option that lacks a value the next word, even a flag such as --hide-answers. So
/// `--title=` gets its empty value as a word, and a flag in a value's place is refused.
void settleValues(const Command* command, QByteArrayList& words) {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        if (const auto inner =
                std::ranges::find(command->subcommands, QString(*word), &Command::name);
            inner != command->subcommands.end())
            command = &*inner;
        const QByteArray name = word->split('=').first();
        const Option* option = optionNamed(*command, name);
        if (option == nullptr || option->value.isEmpty())
            continue;
        if (*word == name + "=") {
            *word = name;
            word = words.insert(word + 1, "");
        } else if (*word == name && word + 1 != words.end()) {
            ++word;
            if (optionNamed(*command, word->split('=').first()) != nullptr)
                throw InputError(phrase("%1 needs a value before the option %2", name, *word));
        }
    }
}

} // namespace

Request parse(const Command& program, QByteArrayList words) {
    // It is for the build, so --help leaves it out.
    if (words == QByteArrayList{"--help-roff"})
        return {.reply = manualOf(program)};

    CLI::App app(program.summary.toStdString(), program.name.toStdString());
    app.set_version_flag("--version", app.get_name() + " " CANIWIN_VERSION);
    Request request;
    Arguments& arguments = request.arguments;
    declare(&app, program, arguments, request.command);

    const std::vector<Command>& commands = program.subcommands;
    if (words.empty() && !commands.empty())
        throw InputError("give a command\n\n" + app.help());
    const auto named = commands.empty()
                           ? commands.end()
                           : std::ranges::find(commands, QString(words.front()), &Command::name);
    if (!commands.empty() && named == commands.end() && !words.front().startsWith('-'))
        throw InputError(concat("there is no command ", excerpt(words.front()), "; see --help"));
    // CLI11 would take brackets and commas in these words for its own syntax.
    if (const auto dashes = std::ranges::find(words, QByteArray("--"));
        dashes != words.end() && named != commands.end() && named->trailing == Trailing::Command) {
        arguments.trailing.emplace(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }
    settleValues(&program, words);

    try {
        std::vector<std::string> reversed;
        for (const QByteArray& word : words)
            reversed.insert(reversed.begin(), word.toStdString());
        app.parse(reversed);
    } catch (const CLI::Success& question) {
        std::ostringstream text;
        app.exit(question, text, text);
        return {.reply = concat(text.str())};
    } catch (const CLI::ParseError& error) {
        throw InputError(concat(error.what(), "; see --help"));
    }
    return request;
}

} // namespace caniwin::cli
