#include "app/shared/command.h"
#include "app/shared/roff.h"

namespace caniwin::cli {
namespace {

QString termOf(const Option& option) {
    const QString term = QString(option.name).replace(",", ", ");
    return option.value.isEmpty() ? term : concat(term, " ", option.value);
}

QString sectionsOf(const Command& command, const QString& name) {
    QString usage = concat("caniwin-cli ", name);
    for (const Option& option : command.options)
        if (!option.name.startsWith('-'))
            usage += concat(" [", option.name, "]");
    usage += command.subcommands.empty() ? " [OPTIONS]" : " SUBCOMMAND";
    QString sections = concat(roff::subsection(name), roff::text(command.summary), ".PP\n",
                              roff::text(usage), manualEntries(command.options));
    for (const Command& subcommand : command.subcommands)
        sections += sectionsOf(subcommand, concat(name, " ", subcommand.name));
    return sections;
}

} // namespace

QString manualEntries(const Options& options) {
    QString entries;
    for (const Option& option : options)
        entries += roff::entry(termOf(option), option.help);
    return entries;
}

QString manualSections(const std::vector<Command>& commands) {
    QString sections;
    for (const Command& command : commands)
        sections += sectionsOf(command, command.name);
    return sections;
}

} // namespace caniwin::cli
