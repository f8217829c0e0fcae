#include "ui/figures/drawing/code_colours.h"

#include <QRegularExpression>

#include <map>

namespace caniwin {

namespace {

/// Its groups are a comment or string that stays open, a comment, a literal and a keyword.
QRegularExpression codePattern(const QString& open, const QString& comment, QString keywords) {
    const QString literal = R"("{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|)"
                            R"(\b(?:\d[\w.]*|[Tt]rue|[Ff]alse|None|null|nullptr|undefined)\b)";
    keywords += " break class continue else for if return try while";
    return QRegularExpression(
        phrase(R"((%1)|(%2)|(%3)|\b(%4)\b)", open, comment, literal, keywords.replace(' ', '|')));
}

const QRegularExpression& codePatternOf(Syntax syntax) {
    const auto likeC = [](const QString& keywords) {
        return codePattern(R"(/\*(?!.*\*/).*)", R"(//.*|/\*.*?\*/)",
                           keywords + " case catch default do new static switch this throw void");
    };
    static const std::map<Syntax, QRegularExpression> patterns{
        {Syntax::Python, codePattern(R"("{3}(?!.*"{3}).*|'{3}(?!.*'{3}).*)", "#.*",
                                     "and as assert def del elif except finally from global import "
                                     "in is lambda nonlocal not or pass raise with yield")},
        {Syntax::Cpp,
         likeC("and auto bool char const constexpr define delete double enum include int long "
               "namespace not or private public short struct template typename unsigned using")},
        {Syntax::Java, likeC("boolean byte char double enum extends final implements import int "
                             "interface long package private protected public short throws var")},
        {Syntax::JavaScript, likeC("const export function import in let of typeof var")}};
    return patterns.at(syntax);
}

} // namespace

std::vector<CodeRun> runsOfCode(const QString& line, Syntax syntax, OpenCode& open) {
    static const QStringList openers{"", "/*", R"(""")", "'''"};
    // The line is read as if it had opened that itself.
    const QString opener = openers.value(static_cast<int>(std::exchange(open, OpenCode::Nothing)));
    const QString text = opener + line;
    std::vector<CodeRun> runs;
    qsizetype done = opener.size();
    const auto addUpTo = [&](qsizetype end, CodeRole role) {
        if (end > done)
            runs.push_back({text.mid(done, end - done), role});
        done = std::max(done, end);
    };
    for (const QRegularExpressionMatch& match : codePatternOf(syntax).globalMatch(text)) {
        if (match.hasCaptured(1))
            open = syntax != Syntax::Python
                       ? OpenCode::Comment
                       : static_cast<OpenCode>(openers.indexOf(match.captured().left(3)));
        addUpTo(match.capturedStart(), CodeRole::Plain);
        addUpTo(match.capturedEnd(), match.hasCaptured(4) ? CodeRole::Keyword
                                     : match.hasCaptured(2) || open == OpenCode::Comment
                                         ? CodeRole::Comment
                                         : CodeRole::Literal);
    }
    addUpTo(text.size(), CodeRole::Plain);
    return runs;
}

QColor colourOf(CodeRole role, const Theme& theme) {
    // Green, since blue and orange are the players'.
    const QColor literal = theme.palette != Palette::Colour ? theme.text
                           : theme.isDark                   ? 0x7FD6A4
                                                            : 0x17703E;
    return role == CodeRole::Keyword   ? theme.accent
           : role == CodeRole::Literal ? literal
           : role == CodeRole::Comment ? theme.mutedText
                                       : theme.text;
}

} // namespace caniwin
