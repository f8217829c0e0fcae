#pragma once

#include "core/io/parse.h"
#include "core/io/paths.h"
#include "core/io/text.h"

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
    QString name;
    /// What the help calls its value. Empty for a flag, and for a positional.
    QString value;
    QString help;
    bool isRepeatable = false;
};
using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// What was typed, as bytes since a file's name may not be text, under each option's first name.
struct Arguments {
    std::map<QString, QByteArrayList> given;
    /// Everything after "--", untouched.
    std::optional<QByteArrayList> trailing;

    bool has(const QString& name) const { return given.contains(name); }
    /// For a name such as "FILE...", and an option that may be repeated.
    QByteArrayList all(const QString& name) const {
        return has(name) ? given.at(name) : QByteArrayList();
    }

    /// Throws an InputError if it was not given.
    const QByteArray& bytesOf(const QString& name) const {
        if (!has(name))
            throw InputError(concat(name, " is missing; see --help"));
        return given.at(name).front();
    }

    QString operator[](const QString& name) const { return bytesOf(name); }
    QString path(const QString& name) const { return pathFromSystem(bytesOf(name)); }

    /// Empty if it was not given.
    std::optional<int> integer(const QString& name, Range allowed) const {
        return has(name) ? std::optional(parseInteger((*this)[name], name, allowed)) : std::nullopt;
    }

    template <class Enum>
    Enum choice(const QString& name, Enum otherwise) const {
        return has(name) ? parseName<Enum>(bytesOf(name), name) : otherwise;
    }
};

enum class Trailing : std::uint8_t { Positionals, Command };

/// A subcommand, declared without CLI11 so that only parser.cpp has to include that.
struct Command {
    QString name;
    QString summary;
    Options options;
    /// Throwing an Error prints its message and sets the exit code.
    std::function<ExitCode(const Arguments&)> run;
    std::vector<Command> subcommands = {};
    /// What the words after "--" are.
    Trailing trailing = Trailing::Positionals;
};

/// The part of its manual page that a program writes itself, in roff: an entry for each option, and
/// a subsection for each command.
QString manualOf(const Command& command, const QString& prefix = {});

struct Request {
    /// Null for --help, --help-roff and --version, which have a reply.
    const Command* command = nullptr;
    Arguments arguments = {};
    QString reply = {};
};

/// Parses the words after the program's name. Throws an InputError.
Request parse(const Command& program, QByteArrayList words);

} // namespace caniwin::cli
