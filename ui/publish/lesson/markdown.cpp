#include "ui/publish/lesson/markdown.h"

#include "core/io/maths.h"

#include <QTextDocument>
#include <QTextList>
#include <QTextTable>
#include <QUrl>

#include <map>
#include <ranges>

namespace caniwin {

namespace {

/// Text whose signs Markdown would take for its own is held back. Its number stands between these.
constexpr QChar heldStart(0xE000);
constexpr QChar heldEnd(0xE001);
/// Markdown takes it for a letter. It is then removed, with a space that follows.
constexpr QChar filler(0xE002);

/// The groups are the opening fence with its indent, the fence alone, the language, and the rest.
const QRegularExpression& fencedCode() {
    static const QRegularExpression fenced(
        R"((?ms)^( *(`{3,}|~{3,})) *([^`\s]*)[^`\n]*$(.*?^ *\2[`~]* *)$)");
    return fenced;
}

QString withFillers(const QString& text) {
    static const QString wideMark = R"([\x{3001}-\x{3020}\x{FF01}-\x{FF65}])";
    static const QString wideLetter = R"([\p{Han}\p{Hiragana}\p{Katakana}])";
    static const QRegularExpression places(phrase(
        // Emphasis does not end between a mark and a letter, and Chinese has no space to help it.
        R"((?:%1|[”’…—])(?=\*)|\*(?=%1|[“‘…—])|%3(?=\*+%2)|%2\*+(?=%3)|)"
        // A line break would become a space.
        R"(%1\**(?=\n)|(?:%2(?:\]\([^)\s]*\))?|[”…—])\**(?=\n[ \t>*\[“]*(?:%1|%2))|)"
        // Qt drops a picture that has no description.
        R"(!\[(?=\]\())",
        wideMark, wideLetter, R"([^[:^punct:]*\\])"));
    return replaced(text, places, [](const auto& match) { return match.captured() + filler; });
}

/// Markdown wants a blank line before a table or a list from 0, and three dashes to a column.
QString withBlocksSetOff(const QString& text) {
    static const QRegularExpression places(
        fencedCode().pattern() +
        R"(|(?<head>^[^\n]*\|[^\n]*\n)(?<rule>(?=[^\n]*\|)[ |:]*-[ |:-]*$)|^(?= *0[.)] ))");
    return replaced(text, places, [](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1)
                   ? match.captured()
                   : '\n' + match.captured("head") + match.captured("rule").replace('-', "---");
    });
}

/// Qt's time grows with the square of a list, so it gets a few hundred items at a time.
QStringList partsOf(const QString& text) {
    static const QRegularExpression item(fencedCode().pattern() + R"(|^(?:[-+*]|\d+[.)]) )");
    QStringList parts;
    qsizetype start = 0;
    for (int items = 0; const QRegularExpressionMatch& match : item.globalMatch(text))
        if (!match.hasCaptured(1) && ++items % 400 == 0) {
            parts << text.sliced(start, match.capturedStart() - start);
            start = match.capturedStart();
        }
    return parts << text.sliced(start);
}

std::optional<Syntax> syntaxNamed(const QString& name) {
    for (const Language& language : languages())
        if (name.compare(language.name, Qt::CaseInsensitive) == 0 ||
            language.suffixes.contains(name, Qt::CaseInsensitive))
            return language.syntax;
    return std::nullopt;
}

class MarkdownReader {
public:
    MarkdownReader(const QString& text, Prose& prose) : prose_(prose) {
        // md4c's flags. Qt's GitHub dialect would also make an underline of _this_.
        constexpr int bareLinks = 0x0004 | 0x0008 | 0x0400;
        constexpr int tables = 0x0100;
        for (const QString& part : partsOf(guarded(withBlocksSetOff(text)))) {
            QTextDocument document;
            // Otherwise Qt lays a paragraph out anew for each change of style in it.
            QTextCursor edit(&document);
            edit.beginEditBlock();
            document.setMarkdown(part,
                                 QTextDocument::MarkdownFeatures::fromInt(bareLinks | tables) |
                                     QTextDocument::MarkdownNoHTML);
            edit.endEditBlock();
            itemsIn_.clear();
            if (!prose_.blocks.empty() && prose_.blocks.back().depth > 0)
                itemsIn_[document.begin().textList()] = lastOuterNumber_;
            for (QTextBlock parsed = document.begin(); parsed.isValid(); parsed = parsed.next())
                add(parsed);
        }
        startListsAsTyped(text);
        prose_.warnings.removeDuplicates();
    }

private:
    using Kind = Prose::Kind;

    QString guarded(const QString& text) {
        static const QRegularExpression starsInArithmetic(
            phrase(R"((?<=[%1)\]}%3])\*+(?=[%1(\[{%2]))", R"(A-Za-z0-9\p{Greek}²³ⁿ)",
                   QString(heldStart), QString(heldEnd)));
        const auto hold = [this](const QString& typed) {
            held_ << typed;
            return concat(heldStart, held_.size() - 1, heldEnd);
        };
        const QString marked =
            withFillers(replaced(replaceFormulas(text, hold), starsInArithmetic,
                                 [&hold](const auto& match) { return hold(match.captured()); }));
        // Without blank lines around it, Qt makes code in a list into items. Only the language
        // tells one block from the next, so each gets a number there.
        return replaced(marked, fencedCode(), [](const QRegularExpressionMatch& match) {
            return concat("\n", match.captured(1), match.captured(3), ":", match.capturedStart(),
                          match.captured(4), "\n");
        });
    }

    QString restored(const QString& text, bool setsMaths) {
        static const QRegularExpression mark(
            concat(heldStart, R"((\d+))", heldEnd, "|", filler, " ?"));
        return replaced(text, mark, [&](const QRegularExpressionMatch& match) {
            QString typed = match.hasCaptured(1) ? held_.value(match.captured(1).toInt()) : "";
            if (const auto warning = setsMaths ? mathsWarning(typed) : std::nullopt)
                prose_.warnings << *warning;
            return setsMaths ? setMaths(typed) : typed;
        });
    }

    Prose::Span spanOf(const QTextFragment& fragment) {
        const QTextCharFormat format = fragment.charFormat();
        const QString address = restored(format.anchorHref(), false);
        const QUrl link(address);
        const bool isSafe = QStringList{"http", "https", "mailto"}.contains(link.scheme());
        if (!isSafe && !address.isEmpty())
            prose_.warnings << phrase(translate("Lesson", "the link to %1 is not kept, because it "
                                                          "leads neither to the web nor to mail"),
                                      excerpt(address));
        if (format.isImageFormat())
            prose_.warnings << phrase(
                translate("Lesson", "the picture %1 is left out, because notes hold only words"),
                excerpt(restored(format.toImageFormat().name(), false)));
        const QString text = format.isImageFormat()
                                 ? format.stringProperty(QTextFormat::ImageAltText)
                                 : fragment.text();
        return {restored(text, !format.fontFixedPitch()), format.fontWeight() > QFont::Normal,
                format.fontItalic(), format.fontFixedPitch(),
                isSafe ? link.toString(QUrl::FullyEncoded) : QString()};
    }

    void addCode(const QTextBlock& parsed) {
        const QString language =
            parsed.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage);
        const bool goesOn = !prose_.blocks.empty() && prose_.blocks.back().kind == Kind::Code &&
                            language == language_;
        language_ = language;
        open_ = goesOn ? open_ : OpenCode::Nothing;
        const QString line = restored(parsed.text(), false).replace('\t', "    ");
        const std::optional<Syntax> syntax = syntaxNamed(language.section(':', 0, 0));
        Prose::Block block{Kind::Code, {}, goesOn, parsed.blockFormat().indent()};
        for (const CodeRun& run :
             syntax ? runsOfCode(line, *syntax, open_) : std::vector<CodeRun>{{line}})
            block.spans.push_back({.text = run.text, .isCode = true, .role = run.role});
        prose_.blocks.push_back(block);
    }

    void add(const QTextBlock& parsed) {
        const QTextBlockFormat format = parsed.blockFormat();
        const QTextList* list = parsed.textList();
        Prose::Block block{Kind::Paragraph, {}, false, format.indent()};
        if (const QTextTable* table = QTextCursor(parsed).currentTable()) {
            const QTextTableCell cell = table->cellAt(parsed.position());
            // Qt 6.4 aligns no heading.
            const QTextTableCell aligned =
                table->cellAt(std::min(std::max(cell.row(), 1), table->rows() - 1), cell.column());
            block = {.kind = Kind::Cell,
                     .spans = {},
                     .goesOn = cell.row() + cell.column() > 0,
                     .row = cell.row(),
                     .column = cell.column(),
                     .alignment = aligned.firstCursorPosition().blockFormat().alignment()};
        } else if (list != nullptr) {
            block.depth = list->format().indent();
            block.startsItem = true;
            if (list->format().style() == QTextListFormat::ListDecimal)
                block.number = ++itemsIn_[list];
            if (block.depth == 1)
                lastOuterNumber_ = block.number.value_or(0);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            // Only now, since Qt hands the language on from code in a list to the items after it.
            addCode(parsed);
            return;
        } else if (format.headingLevel() > 0) {
            block.kind = Kind::Heading;
        } else if (format.intProperty(QTextFormat::BlockQuoteLevel) > 0) {
            block.kind = Kind::Quotation;
        }
        for (auto each = parsed.begin(); !each.atEnd(); ++each)
            block.spans.push_back(spanOf(each.fragment()));
        std::erase_if(block.spans, [](const Prose::Span& span) { return span.text.isEmpty(); });
        for (Prose::Span& span : block.spans)
            if (block.kind == Kind::Cell && span.isCode)
                span.text.replace("\\|", "|");
        if (!block.spans.empty() || block.startsItem || block.kind == Kind::Cell)
            prose_.blocks.push_back(block);
    }

    /// Qt 6.4 counts every list from 1, even one that goes on after a block of code.
    void startListsAsTyped(QString text) {
        static const QRegularExpression number(R"((?m)^[ \t>]*(\d{1,9})[.)](?=\s|$)(.{0,40}))");
        QList<QRegularExpressionMatch> typed;
        for (const QRegularExpressionMatch& match : number.globalMatch(text.remove(fencedCode())))
            typed << match;
        const auto isNumbered = [](const Prose::Block& block) { return block.number.has_value(); };
        // A wrapped line may start with a number too, and is told from an item by its words.
        qsizetype surplus = typed.size() - std::ranges::count_if(prose_.blocks, isNumbered);
        if (surplus < 0)
            return;
        std::map<int, int> skippedAt;
        auto line = typed.cbegin();
        for (Prose::Block& block : prose_.blocks | std::views::filter(isNumbered)) {
            for (; surplus > 0 && openingOf(line->captured(2)) != openingOf(block.text());
                 --surplus)
                ++line;
            if (block.number == 1)
                skippedAt[block.depth] = line->captured(1).toInt() - 1;
            *block.number += skippedAt[block.depth];
            ++line;
        }
    }

    static QString openingOf(QString words) {
        return words.removeIf([](QChar each) { return !each.isLetterOrNumber(); }).left(3);
    }

    Prose& prose_;
    QStringList held_;
    std::map<const QTextList*, int> itemsIn_;
    int lastOuterNumber_ = 0;
    /// Of the last line of code.
    QString language_;
    OpenCode open_ = OpenCode::Nothing;
};

} // namespace

void readMarkdown(const QString& text, Prose& into) {
    MarkdownReader(QString(text).replace("\r\n", "\n"), into);
}

} // namespace caniwin
