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

struct Block {
    qsizetype start = 0;
    qsizetype size = 0;

    /// Every line keeps its place.
    void blankIn(QString& source) const {
        static const QRegularExpression visible(R"(\S)");
        source.replace(start, size, source.mid(start, size).replace(visible, " "));
    }
};

/// Those outside all braces, each from what stands before its opening brace to its closing one.
std::vector<Block> outerBlocks(const QString& source, const QString& head) {
    const QRegularExpression piece(
        R"(//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])'|[{}]|()" + head + R"(\{))");
    std::vector<Block> blocks;
    qsizetype start = -1;
    int depth = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(source)) {
        if (match.capturedStart(1) >= 0 && depth == 0)
            start = match.capturedStart();
        depth += match.capturedStart(1) >= 0 || match.captured() == u"{" ? 1
                 : match.captured() == u"}"                              ? -1
                                                                         : 0;
        if (start >= 0 && depth == 0) {
            blocks.push_back({start, match.capturedEnd() - start});
            start = -1;
        }
    }
    return blocks;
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

QString withoutMain(QString source) {
    for (const Block& main :
         outerBlocks(source, R"(\b(?:int|signed|void|auto|int32_t)\s+main\s*\([^)]*\)[^{;]*)"))
        main.blankIn(source);
    return source;
}

QString withOneSolutionClass(QString source, std::vector<Candidate>& blanked) {
    static const QRegularExpression name(QString(R"(\b%1\b)").arg(solutionNamePattern));
    const std::vector<Block> classes =
        outerBlocks(source, R"(\b(?:class|struct)\s+Solution\b[^{;()]*)");
    const auto nameIn = [whole = source](const Block& block) {
        return name.match(whole.mid(block.start, block.size)).captured();
    };
    const auto kept = std::find_if(classes.rbegin(), classes.rend(),
                                   [&](const Block& each) { return !nameIn(each).isEmpty(); });
    if (kept == classes.rend())
        return source;
    // A method that is written outside its class belongs to the class before it.
    const qsizetype next = kept == classes.rbegin() ? source.size() : std::prev(kept)->start;
    for (const Block& method : outerBlocks(source, R"((?m)^[\w:<>,*& \t]*\bSolution::[^{;]*)"))
        if (method.start < kept->start || method.start > next)
            method.blankIn(source);
    for (const Block& other : classes) {
        if (&other == &*kept)
            continue;
        other.blankIn(source);
        if (!nameIn(other).isEmpty())
            blanked.push_back({"Solution", nameIn(other), {}});
    }
    return source;
}

} // namespace caniwin
