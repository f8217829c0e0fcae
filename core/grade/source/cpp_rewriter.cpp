#include "core/grade/source/cpp_rewriter.h"

#include "core/io/text.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace caniwin {

namespace {

/// The variables in an outline such as "static int a = 1 , * b , c []". None if it declares none.
QStringList variablesIn(const QString& outline) {
    static const QRegularExpression first(
        R"(^(?!(?:return|else|do|delete|throw|case|goto|using|typedef|class|struct|enum)\b))"
        R"((?:(?:\w+|::|[*&]) )*(?:\w+|[*&]) (?!(?:int|long|bool|char)\b)(\w+)(?: = | [[{(]|$))");
    static const QRegularExpression later(R"(^[*& ]*(\w+))");
    QStringList names;
    for (const QString& part : outline.split(" , ")) {
        const QRegularExpressionMatch match = (names.isEmpty() ? first : later).match(part);
        if (!match.hasMatch())
            break;
        names << match.captured(1);
    }
    return names;
}

class CppRewriter {
public:
    CppRewriter(const QString& source, Recorded variables)
        : source_(source), variables_(variables) {
        readTokens();
        for (Index name = 1; name < tokens_.size(); ++name)
            if (at(name + 1) == u"(" && isAny(after(name + 1), {"{", "const", "noexcept", "->"}) &&
                isWord(name) && (followsAType(name) || isAny(name - 1, {"*", "&", ">", "::"})) &&
                !isAny(name, {"if", "for", "while", "switch", "constexpr"}))
                functions_ << at(name);
        rewriteScope(0, {});
    }

    QString text() const {
        QString text = source_;
        for (const auto& token : std::views::reverse(tokens_))
            text.insert(token.start + token.text.size(), token.suffix)
                .insert(token.start, token.prefix);
        return text;
    }

private:
    using Index = qsizetype;
    struct Token {
        QString text;
        qsizetype start = 0;
        /// The bracket that closes it, or else itself.
        Index last = 0;
        QString prefix = {};
        QString suffix = {};
    };

    /// The first is an empty one, which opens the whole file.
    void readTokens() {
        static const QRegularExpression pattern(
            R"(//.*|/\*[\s\S]*?\*/|(?m:^[ \t]*#(?:.*\\\r?\n)*.*)|)"
            R"((\d[\w'.]*|\w+|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|::|->|[<>=!]=|\S))");
        QList<Index> open;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(source_)) {
            if (!match.hasCaptured(1))
                continue;
            const Index index = tokens_.size();
            tokens_ << Token{match.captured(), match.capturedStart(), index};
            if (isAny(index, {"(", "[", "{"}))
                open << index;
            else if (isAny(index, {")", "]", "}"}) && !open.isEmpty())
                tokens_[open.takeLast()].last = index;
        }
        tokens_.first().last = tokens_.size();
    }

    QString at(Index index) const { return tokens_.value(index).text; }
    bool isAny(Index index, const QStringList& texts) const { return texts.contains(at(index)); }
    bool isWord(Index index) const {
        return at(index).startsWith('_') || (!at(index).isEmpty() && at(index)[0].isLetter());
    }
    bool followsAType(Index index) const {
        return isWord(index - 1) && !isAny(index - 1, {"return", "else", "do", "not", "and", "or"});
    }
    /// Past the token, or past all that it encloses.
    Index after(Index index) const { return tokens_[index].last + 1; }

    /// The first of those at this depth, or else the end of what encloses them.
    Index find(Index index, const QStringList& stops) const {
        while (index < tokens_.size() && !isAny(index, stops) && !isAny(index, {")", "]", "}"}))
            index = after(index);
        return index;
    }

    /// With spaces between the tokens, and nothing inside brackets or of templates.
    QString outline(Index first, Index end) const {
        static const QRegularExpression detail(
            R"(\b(?:public|private|protected) : | <(?:[\w:,*&+= -]|\(\))* >(?!=))");
        QStringList words;
        for (Index index = first; index < end; index = after(index))
            words << at(index) + (after(index) > index + 1 ? at(tokens_[index].last) : "");
        QString text = words.join(' ');
        while (text.contains(detail))
            text.remove(detail);
        return text;
    }

    /// A file, a namespace or a class. Returns the variables that its functions see.
    QStringList rewriteScope(Index open, QStringList visible) {
        std::vector<std::pair<Index, Index>> headsAndBodies;
        for (Index first = open + 1; first < tokens_[open].last;) {
            const Index end = find(first, {"{", ";"});
            visible << variablesIn(outline(first, end));
            if (at(end) == u"{")
                headsAndBodies.emplace_back(first, end);
            first = end < tokens_.size() ? after(end) : end;
        }
        visible.removeIf([this](const QString& name) { return functions_.contains(name); });
        static const QRegularExpression type(R"(\b(?:class|struct|namespace)\b ?(\w*)[^(=]*$)");
        // The last has a constructor's list of members.
        static const QRegularExpression leftAlone(R"(\b(?:enum|conste\w+|operator)\b| = |\(\) :)");
        for (const auto& [first, body] : headsAndBodies) {
            const QString head = outline(first, body);
            const Index parameters = find(first, {"(", "{"});
            if (head.contains(leftAlone))
                continue;
            if (const auto match = type.match(head); match.hasMatch())
                members_[match.captured(1)] = rewriteScope(body, visible);
            else if (parameters < body && at(parameters - 2) == u"::")
                rewriteFunction(at(parameters - 1), head, parameters, body,
                                visible + members_[at(parameters - 3)]);
            else if (parameters < body)
                rewriteFunction(at(parameters - 1), head, parameters, body, visible);
        }
        return visible;
    }

    /// Each of them that the body uses, and each member that it uses of those.
    QStringList usedIn(Index body, const QStringList& variables) const {
        QStringList used;
        for (Index index = body; index < tokens_[body].last; ++index) {
            if (!variables.contains(at(index)) || isAny(index - 1, {".", "::"}))
                continue;
            used << at(index);
            if (isAny(index + 1, {".", "->"}) && !isAny(index + 3, {"(", "<"}))
                used << at(index) + at(index + 1) + at(index + 2);
        }
        return used;
    }

    void rewriteFunction(const QString& name, const QString& head, Index parameters, Index body,
                         const QStringList& visible) {
        QStringList own;
        if (at(parameters) == u"(")
            for (const QString& each : outline(parameters + 1, after(parameters) - 1).split(" , "))
                own << variablesIn(each);
        QStringList shown = own;
        if (variables_ == Recorded::AllInSight)
            shown << usedIn(body, visible + own);
        shown.removeDuplicates();
        // An overload is another function, and real recursion shows in the recording anyway.
        const bool namesItself = functions_.count(name) == 1 && !usedIn(body, {name}).isEmpty();
        QString& opening = tokens_[body].suffix;
        opening = phrase(R"(caniwin_driver::Call caniwinCall({"%1", __LINE__, %2, "%3", %4})", name,
                         namesItself, own.join(','), head.split(' ').contains("bool"));
        for (const QString& variable : shown)
            opening += phrase(R"(, "%1", %1)", variable);
        opening += ");";
        // Neither 0 for a pointer nor a pointer that must be moved passes through a function.
        rewriteBlock(body, visible + own, !head.contains('*') && !head.contains("_ptr"));
    }

    void rewriteBlock(Index open, QStringList visible, bool takesResults) {
        for (Index index = open + 1; index < tokens_[open].last; ++index) {
            if (isAny(index - 1, {";", "{", "}"}))
                visible << variablesIn(outline(index, find(index, {";", "{"})));
            if (at(index) == u"{") {
                if (isAny(index - 2, {"struct", "class"}))
                    rewriteScope(index, {});
                else
                    rewriteBlock(index, visible, takesResults);
                index = tokens_[index].last;
            } else if (at(index) == u"[" && isAny(index - 1, {"=", "(", ",", "return"})) {
                index = rewriteLambda(index, visible);
            } else if (isAny(index, {"for", "do"}) ||
                       (at(index) == u"while" && at(after(index + 1)) != u";")) {
                tokens_[index].prefix += "if (caniwinCall.loops()) {} else ";
            } else if (at(index) == u"return" && takesResults && !isAny(index + 1, {";", "{"})) {
                tokens_[index].suffix += " caniwinCall.returnsAt(__LINE__), (";
                tokens_[find(index, {";"}) - 1].suffix += ")";
            } else if (at(index + 1) == u"(" && functions_.contains(at(index))) {
                rewriteCall(index);
            }
        }
    }

    /// Returns its last token.
    Index rewriteLambda(Index captures, const QStringList& visible) {
        const Index parameters = after(captures);
        const Index body = find(parameters, {"{", ";"});
        if (at(body) != u"{")
            return captures;
        const QString name = at(captures - 1) == u"=" ? at(captures - 2) : "lambda";
        functions_ << name;
        // One that is passed to itself is called by its first parameter's name.
        if (at(parameters + 1) == u"auto")
            functions_ << at(find(parameters + 1, {","}) - 1);
        rewriteFunction(name, outline(parameters, body), parameters, body, visible);
        return tokens_[body].last;
    }

    void rewriteCall(Index name) {
        Index first = name;
        while (isAny(first - 1, {".", "->", "::"}) && isWord(first - 2))
            first -= 2;
        if (followsAType(first) || isAny(first - 1, {".", "->", "::", ">"}))
            return;
        tokens_[first].prefix += "(caniwinCall.callsAt(__LINE__), ";
        tokens_[tokens_[name + 1].last].suffix += ")";
    }

    const QString& source_;
    Recorded variables_;
    QList<Token> tokens_{Token()};
    /// Once for each definition.
    QStringList functions_;
    std::map<QString, QStringList> members_;
};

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

QString rewrittenToRecord(const QString& source, Recorded variables) {
    return CppRewriter(source, variables).text();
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
