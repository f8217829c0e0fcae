#include "core/grade/source/cpp_candidates.h"

#include <QRegularExpression>
#include <QStringList>

namespace caniwin {

namespace {

struct CppToken {
    QString text;
    int line = 0;
};

std::vector<CppToken> cppTokens(const QString& preprocessed) {
    static const QRegularExpression marker(R"(^# (\d+) ".*"([ \d]*)\s*$)");
    static const QRegularExpression token(
        R"(\d[\w']*|\w+|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|::|\S)");
    std::vector<CppToken> tokens;
    int number = 1;
    bool isSystem = false;
    for (const QString& line : preprocessed.split('\n')) {
        if (const auto match =
                line.startsWith('#') ? marker.match(line) : QRegularExpressionMatch();
            match.hasMatch()) {
            number = match.captured(1).toInt();
            isSystem = match.captured(2).contains('3');
            continue;
        }
        if (!isSystem && !line.startsWith('#'))
            for (const QRegularExpressionMatch& each : token.globalMatch(line))
                tokens.push_back({each.captured(), number});
        ++number;
    }
    return tokens;
}

struct CppScope {
    enum class Kind : std::uint8_t { Namespace, Class, Code };

    Kind kind = Kind::Code;
    QString name;
};

/// `head` is what stands before the opening brace.
CppScope scopeOpenedBy(const QStringList& head) {
    using enum CppScope::Kind;
    if (head.contains("(") || head.contains("=") || head.contains("enum"))
        return {};
    if (const qsizetype at = head.indexOf("namespace"); at >= 0)
        return {Namespace, head.mid(at + 1).join("")};
    if (const qsizetype at = std::max(head.lastIndexOf("class"), head.lastIndexOf("struct"));
        at >= 0)
        return {Class, head.value(at + 1)};
    return {head.contains("extern") ? Namespace : Code, {}};
}

/// Whether the list of parameters that starts here can be called with two numbers.
bool takesTwoNumbers(std::span<const CppToken> list) {
    static const QRegularExpression twoNumbers(
        R"(^\( (?:[\w:& ]+(?:= [^,]+)?), (?:[\w:& ]+(?:= [^,]+)?)(?:, [^,=]+= [^,]+)*\)$)");
    QStringList words;
    int depth = 0;
    for (const CppToken& token : list) {
        words << token.text;
        depth += token.text == u"(" ? 1 : token.text == u")" ? -1 : 0;
        if (depth == 0)
            break;
    }
    return twoNumbers.match(words.join(' ')).hasMatch();
}

Candidate candidateIn(std::span<const CppScope> scopes, const CppToken& name) {
    QStringList path;
    for (const CppScope& scope : scopes)
        if (!scope.name.isEmpty())
            path << scope.name;
    const QString place = QString::number(name.line);
    if (!scopes.empty() && scopes.back().kind == CppScope::Kind::Class)
        return {path.join("::"), name.text, place};
    return {{}, (path << name.text).join("::"), place};
}

} // namespace

std::vector<Candidate> cppCandidates(const QString& preprocessed) {
    const std::vector<CppToken> tokens = cppTokens(preprocessed);
    std::vector<Candidate> candidates;
    std::vector<CppScope> scopes;
    QStringList head;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const QString& text = tokens[at].text;
        // A method is counted where its class declares it, not where it is defined.
        if (startsAsSolutionName(text) && !head.isEmpty() && head.last() != u"::" &&
            !head.contains("=") &&
            std::ranges::count(scopes, CppScope::Kind::Code, &CppScope::kind) == 0 &&
            takesTwoNumbers(std::span(tokens).subspan(at + 1))) {
            const Candidate found = candidateIn(scopes, tokens[at]);
            std::erase_if(candidates, [&found](const Candidate& earlier) {
                return earlier.owner == found.owner && earlier.name == found.name;
            });
            candidates.push_back(found);
        }
        if (text == u"{")
            scopes.push_back(scopeOpenedBy(head));
        else if (text == u"}" && !scopes.empty())
            scopes.pop_back();
        if (text == u"{" || text == u"}" || text == u";")
            head.clear();
        else
            head << text;
    }
    keepBestNamed(candidates);
    return candidates;
}

} // namespace caniwin
