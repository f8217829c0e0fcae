#include "app/shared/command.h"
#include "app/shared/roff.h"

namespace caniwin::cli {
namespace {

std::string termOf(const Option& option) {
    std::string term = option.name;
    if (const std::size_t comma = term.find(','); comma != std::string::npos)
        term.insert(comma + 1, " ");
    return option.value.empty() ? term : concat(term, " ", option.value);
}

std::string sectionsOf(const Command& command, const std::string& name) {
    std::string usage = concat("caniwin-cli ", name);
    for (const Option& option : command.options)
        if (!option.name.starts_with('-'))
            usage += concat(" [", option.name, "]");
    usage += command.subcommands.empty() ? " [OPTIONS]" : " SUBCOMMAND";
    std::string sections = concat(roff::subsection(name), roff::text(command.summary), ".PP\n",
                                  roff::text(usage), manualEntries(command.options));
    for (const Command& subcommand : command.subcommands)
        sections += sectionsOf(subcommand, concat(name, " ", subcommand.name));
    return sections;
}

} // namespace

std::string manualEntries(const Options& options) {
    std::string entries;
    for (const Option& option : options)
        entries += roff::entry(termOf(option), option.help);
    return entries;
}

std::string manualSections(const std::vector<Command>& commands) {
    std::string sections;
    for (const Command& command : commands)
        sections += sectionsOf(command, command.name);
    return sections;
}

} // namespace caniwin::cli
