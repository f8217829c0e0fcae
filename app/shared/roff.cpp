#include "app/shared/roff.h"

#include <QStringList>

namespace caniwin::roff {
namespace {

QString escaped(QString words) {
    using Swap = std::pair<const char*, const char*>;
    for (const auto& [plain, name] :
         {Swap{"\\", "\\e"}, {"-", "\\-"}, {"\"", "\\(dq"}, {"'", "\\(aq"}, {"×", "\\(mu"}})
        words.replace(plain, name);
    return words;
}

} // namespace

QString text(const QString& words) {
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

QString subsection(const QString& title) {
    return ".SS " + escaped(title) + '\n';
}

QString entry(const QString& term, const QString& meaning) {
    return ".TP\n.B \"" + escaped(term) + "\"\n" + text(meaning);
}

} // namespace caniwin::roff
