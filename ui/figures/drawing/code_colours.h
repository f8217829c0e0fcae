#pragma once

#include "core/grade/source/languages.h"
#include "ui/figures/theme.h"

namespace caniwin {

enum class CodeRole : std::uint8_t { Plain, Keyword, Literal, Comment };

/// The web page's style sheet goes by these.
constexpr auto namesOf(CodeRole /*tag*/) {
    return std::to_array<Named<CodeRole>>({{CodeRole::Plain, "plain"},
                                           {CodeRole::Keyword, "keyword"},
                                           {CodeRole::Literal, "literal"},
                                           {CodeRole::Comment, "comment"}});
}

struct CodeRun {
    QString text;
    CodeRole role = CodeRole::Plain;
};

/// What a line leaves open for the next.
enum class OpenCode : std::uint8_t { Nothing, Comment, DoubleQuotes, SingleQuotes };

/// One whole line, in order. `open` goes from each line to the next.
std::vector<CodeRun> runsOfCode(const QString& line, Syntax syntax, OpenCode& open);

QColor colourOf(CodeRole role, const Theme& theme);

} // namespace caniwin
