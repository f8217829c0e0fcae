#include "app/shared/command.h"

#include <QStringList>

namespace caniwin::cli {
namespace {

QString escaped(QString words) {
    using Swap = std::pair<const char*, const char*>;
    for (const auto& [plain, name] :
         {Swap{"\\", "\\e"}, {"-", "\\-"}, {"\"", "\\(dq"}, {"'", "\\(aq"}, {"×", "\\(mu"}})
        words.replace(plain, name);
    return words;
}

/// Running text, in short lines that roff cannot take for requests.
QString roffText(const QString& words) {
    constexpr qsizetype longestLine = 72;
    QString lines;
    QString line;
    for (const QString& word : escaped(words).simplified().split(' ')) {
        // Roff wants each sentence to start a line.
        if (line.size() + word.size() > longestLine || line.endsWith('.')) {
            lines += "\\&" + line + '\n';
            line.clear();
        }
        line += line.isEmpty() ? word : ' ' + word;
    }
    return lines + "\\&" + line + '\n';
}

QString roffSubsection(const QString& title) {
    return ".SS " + escaped(title) + '\n';
}

/// A term in bold, with its meaning indented beside it.
QString roffEntry(const QString& term, const QString& meaning) {
    return ".TP\n.B \"" + escaped(term) + "\"\n" + roffText(meaning);
}

QString termOf(const Option& option) {
    const QString term = QString(option.name).replace(",", ", ");
    return option.value.isEmpty() ? term : concat(term, " ", option.value);
}

} // namespace

QString manualOf(const Command& command, const QString& prefix) {
    QString manual;
    for (const Option& option : command.options)
        manual += roffEntry(termOf(option), option.help);
    for (const Command& subcommand : command.subcommands) {
        const QString name = prefix + subcommand.name;
        QString usage = concat("caniwin-cli ", name);
        for (const Option& option : subcommand.options)
            if (!option.name.startsWith('-'))
                usage += concat(" [", option.name, "]");
        usage += subcommand.subcommands.empty() ? " [OPTIONS]" : " SUBCOMMAND";
        manual += concat(roffSubsection(name), roffText(subcommand.summary), ".PP\n",
                         roffText(usage), manualOf(subcommand, name + ' '));
    }
    return manual;
}

} // namespace caniwin::cli
