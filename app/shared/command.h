#pragma once

#include "core/base/names.h"
#include "core/io/paths.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace caniwin::cli {

enum class ExitCode : std::uint8_t { Success = 0, Failure = 1, BadInput = 2, Interrupted = 130 };

struct Option {
    /// "--json" or "--output,-o"; a name without dashes, such as "MAX", is positional, and
    /// "FILE..." takes any number of words.
    std::string name;
    /// What the help calls its value. Empty for a flag, and for a positional.
    std::string value;
    std::string help;
    bool isRepeatable = false;
};
using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// What was typed, as text, under each option's first name.
struct Arguments {
    std::map<std::string, std::string> given;
    /// For a name such as "FILE...".
    std::vector<std::string> list;
    /// Everything after "--", untouched.
    std::optional<std::vector<std::string>> trailing;
    /// Every value of an option that may be repeated.
    std::map<std::string, std::vector<std::string>> repeated = {};

    bool has(const std::string& name) const { return given.contains(name); }

    /// Throws an InputError if it was not given.
    const std::string& operator[](const std::string& name) const {
        if (!has(name))
            throw InputError(concat(name, " is missing; see --help"));
        return given.at(name);
    }

    QString path(const std::string& name) const { return pathFromSystem((*this)[name]); }

    template <class Enum>
    Enum choice(const std::string& name, Enum otherwise) const {
        return has(name) ? parseName<Enum>(given.at(name), name) : otherwise;
    }
};

enum class Trailing : std::uint8_t { Positionals, Command };

/// A subcommand, declared without CLI11 so that only parser.cpp has to include that.
struct Command {
    std::string name;
    std::string summary;
    Options options;
    /// Throwing an Error prints its message and sets the exit code.
    std::function<ExitCode(const Arguments&)> run;
    std::vector<Command> subcommands = {};
    /// What the words after "--" are.
    Trailing trailing = Trailing::Positionals;
};

/// A subsection of the manual page for each command, in roff.
std::string manualSections(const std::vector<Command>& commands);

/// An entry of the manual page for each option, in roff.
std::string manualEntries(const Options& options);

struct Request {
    /// Null for --help and --version, which have a reply.
    const Command* command = nullptr;
    Arguments arguments = {};
    std::string reply = {};
};

/// Parses the words after the program's name. Throws an InputError.
Request parse(const Command& program, std::vector<std::string> words);

} // namespace caniwin::cli
