#include "core/io/maths.h"

#include "core/io/text.h"

#include <QHash>
#include <QRegularExpression>

namespace caniwin {
namespace {

/// The marks are the variation selectors after this one, which stay with the character before them.
constexpr char16_t noMark = 0xFE03;

bool isMathsMark(QChar character) {
    return character.unicode() > noMark && character.unicode() <= noMark + 5;
}

/// What each command stands for. Those that are missing here and in `operatorNames` are unknown.
const QHash<QString, QString>& mathsCommands() {
    static const QHash<QString, QString> commands = [] {
        const QStringList words =
            QString("alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ "
                    "iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ "
                    "phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π "
                    "Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < "
                    "gt > approx ≈ equiv ≡ mid ∣ nmid ∤ in ∈ notin ∉ subset ⊂ subseteq ⊆ to → "
                    "rightarrow → leftarrow ← Rightarrow ⇒ iff ⇔ cdot · times × div ÷ pm ± cup ∪ "
                    "cap ∩ setminus ∖ oplus ⊕ land ∧ lor ∨ neg ¬ sum ∑ prod ∏ infty ∞ emptyset ∅ "
                    "forall ∀ exists ∃ ldots … dots … cdots ⋯ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ "
                    "{ { } } $ $ % % & & # # _ _ | ‖")
                .split(' ');
        QHash<QString, QString> all;
        for (qsizetype index = 0; index < words.size(); index += 2)
            all.insert(words[index], words[index + 1]);
        return all;
    }();
    return commands;
}

/// Reads one formula, without its dollar signs.
class FormulaSetter {
public:
    explicit FormulaSetter(QString typed) : typed_(std::move(typed)) {}

    std::optional<QString> set() {
        while (at_ < typed_.size())
            readItem(Level::Line, 0);
        return isUnderstood_ ? std::optional(set_) : std::nullopt;
    }

private:
    void put(const QString& text, Level level, bool isItalic = false) {
        const int look = 2 * static_cast<int>(level) + (isItalic ? 1 : 0);
        for (const QChar character : text) {
            set_ += character;
            if (look > 0 && !character.isHighSurrogate())
                set_ += QChar(noMark + look);
        }
    }

    /// It does not break, so a formula stays on one line.
    void space(Level level) {
        if (level == Level::Line && !set_.isEmpty() && !set_.endsWith(QChar::Nbsp))
            set_ += QChar::Nbsp;
    }

    void putSymbol(QChar symbol, Level level) {
        const bool isRelation = QStringView(u"=<>≤≥≠≈≡∣∤∈∉⊂⊆→←⇒⇔").contains(symbol);
        const bool isBetween = followsOperand_ && QStringView(u"+−±∗·×÷∪∩∖⊕∧∨").contains(symbol);
        if (isRelation || isBetween || (followsName_ && symbol.isLetterOrNumber()))
            space(level);
        const bool isGreek = symbol.script() == QChar::Script_Greek;
        put(symbol, level,
            isGreek ? symbol.isLower()
                    : symbol.isLetter() && symbol.script() == QChar::Script_Latin);
        if (isRelation || isBetween || symbol == u',')
            space(level);
        followsOperand_ = symbol.isLetterOrNumber() || QStringView(u")]}⌋⌉|!′…⋯∞").contains(symbol);
        followsName_ = followsName_ && level != Level::Line;
    }

    /// What stands in the braces that follow, as it is.
    QString readWords() {
        const qsizetype end = typed_.indexOf('}', at_);
        isUnderstood_ = isUnderstood_ && typed_.mid(at_, 1) == '{' && end >= 0;
        const QString words = typed_.mid(at_ + 1, end - at_ - 1);
        at_ = end < 0 ? typed_.size() : end + 1;
        return words;
    }

    void readCommand(Level level) {
        static const QRegularExpression word(R"(\G(?:[A-Za-z]+|.))");
        static const QStringList operatorNames{"log", "ln", "lg", "exp", "min", "max", "gcd"};
        const QString name = word.match(typed_, at_).captured();
        at_ += name.size();
        if (mathsCommands().contains(name)) {
            putSymbol(mathsCommands()[name][0], level);
        } else if (name == "text" || name == "mathrm") {
            put(readWords(), level);
            followsOperand_ = true;
        } else if (name == "bmod" || name == "mod" || operatorNames.contains(name)) {
            if (followsOperand_)
                space(level);
            put(name == "bmod" ? "mod" : name, level);
            if (name.endsWith("mod"))
                space(level);
            followsName_ = true;
            followsOperand_ = false;
        } else if (name == "pmod") {
            space(level);
            put(concat("(mod", QChar(QChar::Nbsp)), level);
            readItem(level, 1);
            putSymbol(u')', level);
        } else if (name == "," || name == ";" || name == " " || name == "quad") {
            space(level);
        } else {
            isUnderstood_ = isUnderstood_ && (name == "left" || name == "right");
        }
    }

    /// A symbol, a command, a group, or a script. There is one level of those.
    void readItem(Level level, int depth) {
        constexpr int deepest = 20;
        while (at_ < typed_.size() && typed_[at_].isSpace())
            ++at_;
        const QChar next = at_ < typed_.size() && depth < deepest ? typed_[at_++] : u'}';
        if (next == u'}' || !isUnderstood_ ||
            (level != Level::Line && (next == u'^' || next == u'_'))) {
            isUnderstood_ = false;
            at_ = typed_.size();
        } else if (next == u'{') {
            while (isUnderstood_ && !QStringView(typed_).mid(at_).trimmed().startsWith(u'}'))
                readItem(level, depth + 1);
            at_ = isUnderstood_ ? typed_.indexOf('}', at_) + 1 : typed_.size();
        } else if (next == u'^' || next == u'_') {
            readItem(next == u'^' ? Level::Raised : Level::Lowered, depth + 1);
        } else if (next == u'~') {
            space(level);
        } else if (next == u'\\') {
            readCommand(level);
        } else {
            putSymbol(next == u'-'    ? u'−'
                      : next == u'*'  ? u'∗'
                      : next == u'\'' ? u'′'
                                      : next,
                      level);
        }
    }

    QString typed_;
    qsizetype at_ = 0;
    QString set_;
    bool isUnderstood_ = true;
    bool followsOperand_ = false;
    bool followsName_ = false;
};

std::optional<QString> setFormula(const QString& typed) {
    const qsizetype signs = typed.startsWith("$$") ? 2 : 1;
    return typed == "\\$" ? "$" : FormulaSetter(typed.mid(signs, typed.size() - 2 * signs)).set();
}

} // namespace

QString replaceFormulas(const QString& typed, const std::function<QString(const QString&)>& by) {
    // Backticks and two stars are Markdown's, so a price before them starts no formula.
    static const QRegularExpression formula(
        R"(\\\$|(\$\$?)(?=\S)(?:\\.|(?!\*\*)[^$\\\n`])++(?<=\S)\1(?!\d))");
    return replaced(typed, formula, [&by](const auto& match) { return by(match.captured()); });
}

QString setMaths(const QString& typed) {
    return replaceFormulas(typed,
                           [](const QString& each) { return setFormula(each).value_or(each); });
}

std::optional<QString> mathsWarning(const QString& typed) {
    std::optional<QString> warning;
    replaceFormulas(typed, [&warning](const QString& each) {
        if (!warning && !setFormula(each))
            warning = phrase(translate("Maths", "the formula %1 shows as typed, because it has a "
                                                "command or a form that cannot be set"),
                             excerpt(each));
        return each;
    });
    return warning;
}

bool hasMathsMarks(const QString& set) {
    return std::ranges::any_of(set, isMathsMark);
}

std::vector<TextRun> runsOf(const QString& set) {
    std::vector<TextRun> runs;
    for (qsizetype at = 0; at < set.size();) {
        const QString character = set.mid(at, set[at].isHighSurrogate() ? 2 : 1);
        at += character.size();
        const int look = at < set.size() && isMathsMark(set[at]) ? set[at++].unicode() - noMark : 0;
        const TextRun run{{}, look % 2 == 1, static_cast<Level>(look / 2)};
        if (runs.empty() || runs.back().isItalic != run.isItalic || runs.back().level != run.level)
            runs.push_back(run);
        runs.back().text += character;
    }
    return runs;
}

QString htmlOfSetText(const QString& set) {
    QString html;
    for (const TextRun& run : runsOf(set)) {
        const QString text =
            run.isItalic ? "<i>" + run.text.toHtmlEscaped() + "</i>" : run.text.toHtmlEscaped();
        html += run.level == Level::Line
                    ? text
                    : QString("<%1>%2</%1>").arg(run.level == Level::Raised ? "sup" : "sub", text);
    }
    return html;
}

QString plainOfSetText(const QString& set) {
    std::vector<TextRun> levels;
    for (const TextRun& run : runsOf(set))
        if (!levels.empty() && levels.back().level == run.level)
            levels.back().text += run.text;
        else
            levels.push_back(run);
    QString plain;
    for (const auto& [text, isItalic, level] : levels)
        plain += level == Level::Line ? text
                                      : concat(level == Level::Raised ? "^" : "_",
                                               text.size() == 1 ? text : '(' + text + ')');
    return plain;
}

} // namespace caniwin
