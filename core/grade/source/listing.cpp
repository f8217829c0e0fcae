#include "core/grade/source/listing.h"

#include "core/grade/run/process.h"
#include "core/io/file_text.h"
#include "core/io/files.h"
#include "core/io/json_field.h"

#include <QRegularExpression>

namespace caniwin {

QString sourceText(const QString& path) {
    // A stray byte is nearly always in a comment. Code that went through a web page or a word
    // processor is indented with no-break spaces.
    return parseFile(path, limits::sourceFileBytes,
                     translate("Grading", "a solution", "The kind of file that is too large"),
                     [](const QByteArray& bytes) {
                         return textOfFile(bytes, BadBytes::Replace).replace(QChar::Nbsp, u' ');
                     });
}

std::vector<ListedLine> listingOf(const QString& path) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    std::vector<ListedLine> lines;
    const auto add = [&lines](const QString& text, int cell) {
        int number = 0;
        for (const QString& line : text.split(lineEnd))
            lines.push_back({{++number, cell}, line});
    };
    try {
        const QString text = sourceText(path);
        if (!path.endsWith(".ipynb", Qt::CaseInsensitive)) {
            add(text, 0);
            return lines;
        }
        int number = 0;
        for (const JsonField& cell : JsonField::parse(text.toUtf8())["cells"].items()) {
            ++number;
            if (cell["cell_type"].text() != u"code")
                continue;
            QString code;
            for (const JsonField& part :
                 cell["source"].isText() ? std::vector{cell["source"]} : cell["source"].items())
                code += part.text();
            add(code, number);
        }
    } catch (const Error&) {
        // Grading says what is wrong with it.
    }
    return lines;
}

QString quotedLine(const QString& path, SourcePlace place) {
    constexpr qsizetype longest = 300;
    const std::vector<ListedLine> lines = listingOf(path);
    const auto line = std::ranges::find(lines, place, &ListedLine::place);
    return line == lines.end()
               ? QString()
               : printableLines(line->text.trimmed().left(longest).toUtf8()).value(0);
}

} // namespace caniwin
