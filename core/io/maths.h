#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

/// Formulas between dollar signs. setMaths() turns an author's text into set text, in which an
/// invisible mark follows each character that is italic, raised or lowered. Set text is joined,
/// wrapped and cut as any other, and is drawn as maths wherever it ends up.
namespace caniwin {

enum class Level : std::uint8_t { Line, Raised, Lowered };

struct TextRun {
    QString text;
    bool isItalic = false;
    Level level = Level::Line;
};

/// A formula that cannot be set stays as it was typed.
QString setMaths(const QString& typed);
/// Replaces each formula, with its dollar signs, and each \$.
QString replaceFormulas(const QString& typed, const std::function<QString(const QString&)>& by);
/// Names the first formula that cannot be set.
std::optional<QString> mathsWarning(const QString& typed);

bool hasMathsMarks(const QString& set);
std::vector<TextRun> runsOf(const QString& set);
/// Escaped, with i, sup and sub elements.
QString htmlOfSetText(const QString& set);
/// For where there are no styles: "2^n".
QString plainOfSetText(const QString& set);

} // namespace caniwin
