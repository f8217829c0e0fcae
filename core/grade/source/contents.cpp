#include "core/grade/source/contents.h"

#include "core/grade/source/languages.h"
#include "core/grade/source/listing.h"

#include <QRegularExpression>

#include <map>

namespace caniwin {

namespace {

/// How a language's text is searched. In the patterns NAME is the solution's name.
struct Grammar {
    Grammar(const QString& commentsAndStrings, const QString& defines, const QString& imports)
        : inert(commentsAndStrings), definition(withName(defines)), reference(withName(imports)) {}

    static QRegularExpression withName(QString pattern) {
        return QRegularExpression(pattern.replace("NAME", solutionNamePattern),
                                  QRegularExpression::MultilineOption);
    }

    QRegularExpression inert;
    QRegularExpression definition;
    QRegularExpression reference;
};

const Grammar& grammarOf(Syntax syntax) {
    // A string that is only the name may be a key, as in exports["canIWin"], so it stays.
    const QString quoted = R"("(?!NAME")(?:[^"\\\n]++|\\.)*+"|'(?!NAME')(?:[^'\\\n]++|\\.)*+')";
    const QString strings = QString(quoted).replace("NAME", solutionNamePattern);
    const QString likeC = R"(//.*|(?<!\\)/\*[\s\S]*?\*/|(?<!\d))" + ("(?:" + strings + ')');
    // Not where it only renames another file's.
    const QString assigned =
        R"(\bNAME\d*(?:['"]\]|\s*:[^=\n]+)?\s*=(?![=>]))"
        R"((?!\s*+(?!lambda|function|async|\().*(?:NAME|\brequire\b|\bgetattr\b))|)"
        R"(\bas\s+NAME\b|\bsetattr\([^,]+,\s*['"]NAME)";
    const QString parameters = R"((?:[^()]|\([^()]*\))*\))";
    // A type comes before it, and it is more than a declaration.
    const QString typed =
        R"((?:\b(?!return\b|else\b|assert\b|new\b|do\b|void\b)\w+(?:\s+[*&]?|>\s)|\)\)\s)\s*(?:\w+::)*NAME\w*\s*)"
        R"((?:=\s*\[|\((?!)" +
        parameters +
        R"((?:\s|const|override|noexcept|= *0|throws [\w, ]+)*;(?!\s*\{)))|\(NAME\)\s*\()" +
        parameters + R"(\s*\{)";
    static const std::map<Syntax, Grammar> grammars{
        {Syntax::Python,
         {R"(#.*|"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|)" + strings, R"(\bdef\s*NAME\w*|)" + assigned,
          R"(^[^#\n]*\b(?:import|import_module|__import__)\b(?: *\([^)]*\)|(?:\\\n|[^#\n])*))"}},
        {Syntax::Cpp, {likeC, typed, R"(^\s*#\s*include\s*["<][^">\n]*)"}},
        {Syntax::Java, {likeC, typed, R"(\w+)"}},
        {Syntax::JavaScript,
         {likeC,
          R"(\bfunction[\s*]+NAME\w*|\bNAME\w*['"]?\s*:|:\s*NAME\s*\}\s*=|\bNAME\w*\s*\()" +
              parameters +
              R"(\s*\{|)"
              R"(\b(?:var|let|const)\s+NAME\w*\s*=\s*(?:function|\()|exports\s*=\s*\{[^}]*\bNAME|)" +
              assigned,
          R"(\b(?:require|import|from)\b[^'"`;]*['"`].*)"}}};
    return grammars.at(syntax);
}

std::set<QString> capturesIn(const QString& text, const QRegularExpression& pattern) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found.insert(match.captured(match.lastCapturedIndex()));
    return found;
}

std::set<QString> referencesIn(const QString& text, const Grammar& grammar) {
    // A file's name may hold a space or a dash, and a module's may not.
    static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression step(R"([^/\\.'"`<>]+)");
    std::set<QString> words;
    for (const QString& reference : capturesIn(text, grammar.reference)) {
        words.merge(capturesIn(reference, word));
        words.merge(capturesIn(reference, step));
    }
    return words;
}

bool isBlank(const QString& code) {
    static const QRegularExpression head =
        Grammar::withName(R"(\bNAME\s*\([^()]*\)[^:{;\n]*\s*[:{])");
    static const QRegularExpression noBody(R"(\G\s*(?:\}|\z|^\S))",
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch found = head.match(code);
    return found.hasMatch() && noBody.match(code, found.capturedEnd()).hasMatch();
}

} // namespace

Contents contentsOfSource(const QString& path) {
    // A string that a notebook's cell leaves open ends with that cell.
    std::map<int, QString> cells;
    for (const ListedLine& line : listingOf(path))
        cells[line.place.cell] += line.text + '\n';
    if (cells.empty())
        return {Contents::Solution::Perhaps};
    const Syntax syntax = languageOf(path)->syntax;
    const Grammar& grammar = grammarOf(syntax);
    QString text;
    QString code;
    for (auto& [number, cell] : cells) {
        text += cell;
        code += cell.replace(grammar.inert, " ");
    }

    static const QRegularExpression unnamed(
        R"((?:\bexport\s+default|\bmodule\.exports\s*=)\s*(?!\s|\{|require\b))");
    static const QRegularExpression plainName = Grammar::withName(R"(NAME_?[vV]?\d*\b)");
    Contents contents{.isBlank = isBlank(code),
                      .references = referencesIn(syntax == Syntax::Java ? code : text, grammar)};
    if (syntax == Syntax::JavaScript && code.contains(unnamed))
        contents.solution = Contents::Solution::Perhaps;
    for (const QRegularExpressionMatch& definition : grammar.definition.globalMatch(code)) {
        contents.solution = Contents::Solution::Defined;
        contents.isPlainlyNamed |= definition.captured().contains(plainName);
    }
    if (syntax == Syntax::Cpp) {
        static const QRegularExpression declared(
            R"(\b(?!return\b|else\b)\w+[\s*&>]+(\w+)\s*\([^(){};]*\)[\s\w]*;)");
        static const QRegularExpression defined(R"((\w+)\s*\([^(){};]*\)[\s\w]*\{)");
        contents.declaredFunctions = capturesIn(code, declared);
        contents.definedFunctions = capturesIn(code, defined);
    } else if (syntax == Syntax::Java) {
        static const QRegularExpression package(R"(\bpackage\s+([\w.]+)\s*;)");
        static const QRegularExpression type(R"(\b(?:class|interface|enum|record)\s+(\w+))");
        contents.package = package.match(code).captured(1);
        contents.types = capturesIn(code, type);
        for (const QString& own : contents.types)
            contents.references.erase(own);
    }
    return contents;
}

} // namespace caniwin
