#include "ui/publish/lesson/prose.h"

#include "core/io/maths.h"
#include "ui/publish/lesson/markdown.h"

namespace caniwin {

namespace {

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

QString htmlOf(const Prose::Block& block) {
    QString html;
    for (const Prose::Span& span : block.spans)
        html += htmlOf(span);
    return html;
}

QString htmlOfCode(Prose::Blocks lines) {
    QString html;
    for (const Prose::Block& line : lines) {
        html += line.goesOn ? "\n" : "";
        for (const Prose::Span& span : line.spans)
            html += span.role == CodeRole::Plain
                        ? span.text.toHtmlEscaped()
                        : phrase("<span style=\"color:var(--%1)\">%2</span>", nameOf(span.role),
                                 span.text.toHtmlEscaped());
    }
    return R"(<pre dir="ltr" tabindex="0"><code>)" + html + "</code></pre>";
}

QString htmlOfTable(Prose::Blocks cells) {
    QString html;
    for (int row = 0, column = 0; const Prose::Block& cell : cells) {
        if (std::exchange(row, cell.row) != cell.row) {
            html += "</tr><tr>";
            column = 0;
        }
        html += QString("<td></td>").repeated(cell.column - std::exchange(column, cell.column + 1));
        html += phrase(R"(<%1 style="text-align:%2">%3</%1>)",
                       row == 0 && !cell.spans.empty() ? "th" : "td",
                       cell.alignment.testFlag(Qt::AlignRight)     ? "right"
                       : cell.alignment.testFlag(Qt::AlignHCenter) ? "center"
                                                                   : "left",
                       htmlOf(cell));
    }
    return R"(<div class="table" dir="ltr" tabindex="0"><table><tr>)" + html +
           "</tr></table></div>";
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
    if (markup == Markup::Markdown) {
        readMarkdown(text, *this);
        return;
    }
    for (QString line : text.split('\n'))
        blocks.push_back({Kind::Line, {{line.replace('\t', "    ")}}, !blocks.empty()});
}

Prose::Blocks Prose::firstGroupOf(Blocks blocks) {
    return {blocks.begin(), std::ranges::find(blocks.subspan(1), false, &Block::goesOn)};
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
    for (const Block& block : blocks) {
        if (block.goesOn && block.kind != Kind::Line)
            continue;
        const QString list = block.number ? "ol" : "ul";
        closeListsTo(block.startsItem && lists.value(block.depth - 1) != list ? block.depth - 1
                                                                              : block.depth);
        if (block.startsItem) {
            const bool isFirst = lists.size() < block.depth;
            const QString start =
                block.number.value_or(1) != 1 ? QString(R"( start="%1")").arg(*block.number) : "";
            html += (isFirst ? '<' + list + start + R"( dir="auto">)" : QString("</li>")) + "<li>";
            if (isFirst)
                lists << list;
        }
        const Blocks rest(&block, std::to_address(blocks.cend()));
        if (block.kind == Kind::Code)
            html += htmlOfCode(firstGroupOf(rest));
        else if (block.kind == Kind::Cell)
            html += htmlOfTable(firstGroupOf(rest));
        else
            // A list takes its direction only from words that have none of their own.
            html += QString(lists.isEmpty() ? R"(<%1 dir="auto">%2</%1>)" : "<%1>%2</%1>")
                        .arg(block.kind == Kind::Heading     ? "h3"
                             : block.kind == Kind::Quotation ? "blockquote"
                                                             : "p",
                             htmlOf(block));
    }
    closeListsTo(0);
    return html;
}

} // namespace caniwin
