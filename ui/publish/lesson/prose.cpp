#include "ui/publish/lesson/prose.h"

#include "core/io/maths.h"
#include "core/io/text.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTextList>
#include <QUrl>

#include <map>

namespace caniwin {

namespace {

Prose::Span spanOf(const QTextFragment& fragment) {
    const QTextCharFormat format = fragment.charFormat();
    const QUrl link(format.anchorHref());
    const bool isSafe = QStringList{"http", "https", "mailto"}.contains(link.scheme());
    return {format.isImageFormat() ? format.stringProperty(QTextFormat::ImageAltText)
                                   : fragment.text(),
            format.fontWeight() > QFont::Normal, format.fontItalic(), format.fontFixedPitch(),
            isSafe ? link.toString(QUrl::FullyEncoded) : QString()};
}

Prose::Block blockOf(const QTextBlock& parsed) {
    using Kind = Prose::Kind;
    const QTextBlockFormat format = parsed.blockFormat();
    Prose::Block block{Kind::Paragraph, {}, format.indent()};
    // Qt hands the language on from code in a list to the items after it.
    if (format.hasProperty(QTextFormat::BlockCodeLanguage) && parsed.textList() == nullptr)
        return {
            Kind::Code, {{parsed.text().replace('\t', "    "), false, false, true}}, block.depth};
    if (const QTextList* list = parsed.textList()) {
        block.depth = list->format().indent();
        block.item = list->format().style() == QTextListFormat::ListDecimal
                         ? list->itemNumber(parsed) + 1
                         : 0;
    } else if (format.headingLevel() > 0) {
        block.kind = Kind::Heading;
    } else if (format.intProperty(QTextFormat::BlockQuoteLevel) > 0) {
        block.kind = Kind::Quotation;
    }
    for (auto each = parsed.begin(); !each.atEnd(); ++each)
        block.spans.push_back(spanOf(each.fragment()));
    return block;
}

const QRegularExpression& fencedCode() {
    static const QRegularExpression fenced(R"((?ms)^( *(`{3,}|~{3,})[^`\n]*$.*?^ *\2[`~]* *)$)");
    return fenced;
}

/// Qt 6.4 counts every list from 1, even one that goes on after a block of code.
void startListsAsTyped(std::vector<Prose::Block>& blocks, QString text) {
    static const QRegularExpression number(R"((?m)^[ \t>]*(\d{1,9})[.)](?=\s|$))");
    QList<int> typed;
    for (const QRegularExpressionMatch& match : number.globalMatch(text.remove(fencedCode())))
        typed << std::max(1, match.captured(1).toInt());
    const auto isNumbered = [](const Prose::Block& block) { return block.item > 0; };
    if (typed.size() != std::ranges::count_if(blocks, isNumbered))
        return;
    std::map<int, int> skippedAt;
    for (qsizetype index = 0; Prose::Block & block : blocks) {
        if (block.item == 1)
            skippedAt[block.depth] = typed[index] - 1;
        if (isNumbered(block)) {
            *block.item += skippedAt[block.depth];
            ++index;
        }
    }
}

/// A formula's number stands between these while Markdown, which has other uses for its signs, is
/// read.
constexpr QChar formulaStart(0xE000);
constexpr QChar formulaEnd(0xE001);

void putFormulasBack(Prose::Span& span, const QStringList& formulas) {
    static const QRegularExpression inText(concat(formulaStart, R"((\d+))", formulaEnd));
    static const QRegularExpression inLink(R"(%EE%80%80(\d+)%EE%80%81)");
    for (QString* text : {&span.text, &span.link}) {
        const bool isLiteral = span.isCode || text == &span.link;
        qsizetype shift = 0;
        for (const auto& match :
             (text == &span.link ? inLink : inText).globalMatch(QString(*text))) {
            const QString typed = formulas.value(match.captured(1).toInt());
            const QString shown = isLiteral ? typed : setMaths(typed);
            text->replace(match.capturedStart() + shift, match.capturedLength(), shown);
            shift += shown.size() - match.capturedLength();
        }
    }
}

QString htmlOf(const Prose::Span& span) {
    QString html = htmlOfSetText(span.text);
    for (const auto& [isOn, tag] :
         {std::pair(span.isCode, "code"), {span.isItalic, "em"}, {span.isBold, "strong"}})
        if (isOn)
            html = QString("<%1>%2</%1>").arg(tag, html);
    return span.link.isEmpty() ? html
                               : QString(R"(<a href="%1" rel="noreferrer">%2</a>)")
                                     .arg(span.link.toHtmlEscaped(), html);
}

} // namespace

QString Prose::Block::text() const {
    QString all;
    for (const Span& span : spans)
        all += span.text;
    return all;
}

Prose::Prose(const QString& text, Markup markup) {
    if (text.isEmpty())
        return;
    if (markup == Markup::Plain) {
        for (QString line : text.split('\n'))
            blocks.push_back({Kind::Line, {{line.replace('\t', "    ")}}});
        return;
    }
    // md4c's flags for bare links. Qt's GitHub dialect would also make an underline of _this_.
    constexpr int bareLinks = 0x0004 | 0x0008 | 0x0400;
    QTextDocument document;
    // Without blank lines around it, Qt makes code in a list into items.
    QStringList formulas;
    QString guarded = replaceFormulas(text, [&formulas](const QString& typed) {
        formulas << typed;
        return concat(formulaStart, formulas.size() - 1, formulaEnd);
    });
    document.setMarkdown(guarded.replace(fencedCode(), "\n\\1\n"),
                         QTextDocument::MarkdownFeatures::fromInt(bareLinks) |
                             QTextDocument::MarkdownNoHTML);
    for (QTextBlock parsed = document.begin(); parsed.isValid(); parsed = parsed.next())
        if (Block block = blockOf(parsed); !block.spans.empty() || block.item)
            blocks.push_back(std::move(block));
    startListsAsTyped(blocks, text);
    for (Block& block : blocks)
        for (Span& span : block.spans)
            putFormulasBack(span, formulas);
}

bool Prose::isRunningText() const {
    return std::ranges::all_of(blocks, [](const Block& block) {
        return block.kind <= Kind::Paragraph && block.depth == 0;
    });
}

QString Prose::text() const {
    QStringList all;
    for (const Block& block : blocks)
        all << block.text();
    return plainOfSetText(all.join(' '));
}

QString Prose::html() const {
    QString html;
    // The tag of each list that is open, with an item open in it.
    QStringList lists;
    const auto closeListsTo = [&](int depth) {
        while (lists.size() > depth)
            html += "</li></" + lists.takeLast() + '>';
    };
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        const QString list = block->item > 0 ? "ol" : "ul";
        closeListsTo(block->item && lists.value(block->depth - 1) != list ? block->depth - 1
                                                                          : block->depth);
        if (block->item) {
            const bool isFirst = lists.size() < block->depth;
            const QString start =
                block->item > 1 ? QString(R"( start="%1")").arg(*block->item) : "";
            html += (isFirst ? '<' + list + start + R"( dir="auto">)" : QString("</li>")) + "<li>";
            if (isFirst)
                lists << list;
        }
        QString inside;
        if (block->kind == Kind::Code) {
            inside = block->text();
            while (block + 1 != blocks.end() && block[1].kind == Kind::Code)
                inside += '\n' + (++block)->text();
            html +=
                R"(<pre dir="ltr" tabindex="0"><code>)" + inside.toHtmlEscaped() + "</code></pre>";
            continue;
        }
        for (const Span& span : block->spans)
            inside += htmlOf(span);
        // A list takes its direction only from words that have none of their own.
        html += QString(lists.isEmpty() ? R"(<%1 dir="auto">%2</%1>)" : "<%1>%2</%1>")
                    .arg(block->kind == Kind::Heading     ? "h3"
                         : block->kind == Kind::Quotation ? "blockquote"
                                                          : "p",
                         inside);
    }
    closeListsTo(0);
    return html;
}

} // namespace caniwin
