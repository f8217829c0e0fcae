#include "core/cases/markup.h"

#include <QRegularExpression>

#include <span>

namespace caniwin::cases {
namespace {

void overwrite(QString& text, const QString& pattern, char mark = ' ') {
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString(text))) {
        for (QChar& each :
             std::span(text.data() + match.capturedStart(), text.data() + match.capturedEnd()))
            each = each == u'\n' ? u'\n' : u' ';
        text[match.capturedStart()] = QLatin1Char(mark);
    }
}

} // namespace

void blankHtml(QString& text) {
    const QString tag =
        R"((?i)(<|\\u003c)\\?/?(%1)(\s++[\w:-]++(=(\\?"[^"]*+"|'[^']*+'|[^\s<>]++))?)"
        R"()*+\s*+/?(>|\\u003e))";
    overwrite(text, tag.arg(R"(br|p|div|pre|li|tr|h\d)"), '\r');
    overwrite(text, tag.arg(R"([a-z][\w-]*+)"));
    overwrite(text, "(?i)&#(61|x3d);", '=');
    overwrite(text, R"((&|\\u0026)(nbsp|#160|quot|#3[49]);)");
    overwrite(text, R"((&|\\u0026)#?\w{2,6};)", '&');
}

void blankMarkdownAndQuotes(QString& text) {
    overwrite(text, R"(\\{1,4}[nr]|\\{0,7}["'])", '\r');
    overwrite(text, R"(\\{1,4}(t|u00a0)|```\w*|[*`|]++|\b__|__\b)");
    overwrite(text, R"(Input\s*+:\s*+\K[(\[](?=[-\w ]++,[-\w ]++(,\s*+[a-zA-Z]++)?[)\]]))");
    overwrite(text, R"(Input\s*+:\s*+[-\w ,]++\K[)\]])");
}

void blankScripts(QString& text) {
    overwrite(text, R"((?is)<(script|style|svg)\b.*?(</\1>|\z))");
}

} // namespace caniwin::cases
