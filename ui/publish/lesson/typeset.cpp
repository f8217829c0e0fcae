#include "ui/publish/lesson/typeset.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>
#include <QTextLayout>

namespace caniwin {

namespace {

// In ems.
constexpr double listIndent = 1.35;
constexpr double codePadding = 0.5;
constexpr double boxInset = 0.65;

/// For each character, whether it lies in a stretch that reads against its paragraph.
std::vector<bool> contraryStretches(const QString& text, bool isRightToLeft) {
    std::vector<bool> isContrary(static_cast<std::size_t>(text.size()));
    std::optional<qsizetype> last;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar::Direction way = text[at].direction();
        if (way == QChar::DirL || way == QChar::DirR || way == QChar::DirAL)
            last = (way == QChar::DirL) == isRightToLeft ? std::optional(last.value_or(at))
                                                         : std::nullopt;
        else if (!text[at].isDigit() && !text[at].isMark())
            continue;
        if (last)
            std::fill(isContrary.begin() + std::exchange(*last, at), isContrary.begin() + at + 1,
                      true);
    }
    return isContrary;
}

} // namespace

Typeset::Typeset(const Prose& prose, const QRectF& room, const Type& type)
    : room_(room), type_(type), size_(type.size) {
    const double least = type.least > 0 ? type.least : type.size;
    for (set(prose); (isCut_ || wrapsCode_) && size_ > least; set(prose))
        size_ = std::max(least, size_ * 0.95);
    if (isCut_)
        endInEllipsis();
}

QRectF Typeset::rect() const {
    return {room_.topLeft(), QSizeF(room_.width(), lines_.empty() ? 0 : lines_.back().bottom)};
}

double Typeset::widthUsed() const {
    double widest = 0;
    for (const Line& line : lines_)
        if (!line.pieces.empty())
            widest = std::max(widest, line.pieces.back().offset + line.pieces.back().width);
    return std::min(widest + size_ * (boxInset + 0.1), room_.width());
}

QFont Typeset::fontOf(const Prose::Span& span, Prose::Kind kind) const {
    const Style style{.em = size_, .family = type_.family};
    QFont font =
        span.isCode ? style.fixedFont(kind == Prose::Kind::Code ? 0.85 : 0.92) : style.font();
    font.setWeight(span.isBold || kind == Prose::Kind::Heading ? QFont::Bold : type_.weight);
    font.setItalic(span.isItalic);
    // Some scripts have no italics, and would come out as boxes.
    if (span.isItalic && !canDraw(span.text.left(200), font))
        font.setItalic(false);
    return font;
}

void Typeset::set(const Prose& prose) {
    using Kind = Prose::Kind;
    lines_.clear();
    isCut_ = wrapsCode_ = false;
    const std::vector<Prose::Block>& blocks = prose.blocks;
    for (std::size_t index = 0; index < blocks.size() && !isCut_; ++index) {
        const Prose::Block& block = blocks[index];
        const bool isCode = block.kind == Kind::Code;
        const bool goesOn = index > 0 && block.kind == blocks[index - 1].kind &&
                            (isCode || block.kind == Kind::Line);
        const double gap = index == 0 || goesOn ? 0 : size_ * (block.depth > 1 ? 0.25 : 0.6);
        const double padding = isCode && !goesOn ? size_ * codePadding : 0;
        const std::size_t first = lines_.size();
        addLines(block, rect().height() + gap + padding);
        lines_[first].top -= padding;
        if (isCode && (index + 1 == blocks.size() || blocks[index + 1].kind != Kind::Code))
            lines_.back().bottom += size_ * codePadding;
        wrapsCode_ = wrapsCode_ || (isCode && lines_.size() > first + 1);
        for (; !lines_.empty() && lines_.back().bottom > room_.height() + 0.5; lines_.pop_back())
            isCut_ = true;
    }
}

void Typeset::addLines(const Prose::Block& block, double top) {
    const bool isCode = block.kind == Prose::Kind::Code;
    const QString text = block.text();
    QList<QTextLayout::FormatRange> formats;
    for (int start = 0; const Prose::Span& span : block.spans) {
        formats.push_back({start, static_cast<int>(span.text.size()), {}});
        formats.back().format.setFont(fontOf(span, block.kind));
        start += formats.back().length;
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    const QFont usual = fontOf({{}, false, false, isCode}, block.kind);
    QTextLayout layout(text, usual);
    layout.setTextOption(option);
    layout.setFormats(formats);

    const double indent = std::min(size_ * listIndent * block.depth, room_.width() / 2);
    const double inset = isCode || block.kind == Prose::Kind::Quotation ? size_ * boxInset : 0;
    const double height = usual.pixelSize() * 1.3;
    const bool isRightToLeft = !isCode && text.isRightToLeft();
    // What is left of a long line of code must not look like a statement of its own.
    const auto leading = std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); });
    const double hang = isCode
                            ? std::min(textWidth(QString(leading - text.begin() + 6, ' '), usual),
                                       room_.width() / 3)
                            : 0;
    layout.beginLayout();
    for (QTextLine broken = layout.createLine(); broken.isValid(); broken = layout.createLine()) {
        const double start = indent + inset + (broken.lineNumber() > 0 ? hang : 0);
        broken.setLineWidth(room_.width() - start - inset);
        Line& line = lines_.emplace_back(
            Line{block.kind, isRightToLeft, indent, top, top + height, top + height / 2});
        if (block.item && broken.lineNumber() == 0) {
            const QString mark =
                (isRightToLeft ? "\u200F" : "") + (*block.item > 0 ? QString("%1.").arg(*block.item)
                                                   : block.depth > 1 ? "–"
                                                                     : "•");
            line.pieces.push_back({{mark},
                                   usual,
                                   indent - size_ * listIndent * (*block.item > 0 ? 1 : 0.8),
                                   textWidth(mark, usual)});
        }
        int end = broken.textStart() + broken.textLength();
        while (end > broken.textStart() && text[end - 1].isSpace())
            --end;
        addPieces(block, text.mid(broken.textStart(), end - broken.textStart()), broken.textStart(),
                  start);
        top += height;
        if (top > room_.height() + height)
            break;
    }
    layout.endLayout();
}

void Typeset::addPieces(const Prose::Block& block, const QString& part, qsizetype from,
                        double offset) {
    const qsizetype to = from + part.size();
    Line& line = lines_.back();
    // Qt orders the letters within a piece, so a line in one style need not be split.
    const std::vector<bool> isContrary =
        block.spans.size() > 1 ? contraryStretches(part, line.isRightToLeft)
                               : std::vector<bool>(static_cast<std::size_t>(part.size()));
    std::vector<Prose::Span> ordered;
    std::ptrdiff_t stretch = 0;
    for (qsizetype start = 0; const Prose::Span& whole : block.spans) {
        const qsizetype end = std::min(start + whole.text.size(), to);
        for (qsizetype at = std::max(start, from); at < end;) {
            const auto first = isContrary.begin() + (at - from);
            const qsizetype length = std::find(first, first + (end - at), !*first) - first;
            Prose::Span span = whole;
            span.text = whole.text.mid(at - start, length);
            if (const bool readsLeftward = line.isRightToLeft != *first;
                !span.isCode && span.text.isRightToLeft() != readsLeftward)
                span.text.prepend(QChar(readsLeftward ? 0x200F : 0x200E));
            ordered.insert(*first ? ordered.begin() + stretch : ordered.end(), span);
            stretch = *first ? stretch : std::ssize(ordered);
            at += length;
        }
        start += whole.text.size();
    }
    for (const Prose::Span& span : ordered) {
        const QFont font = fontOf(span, block.kind);
        line.pieces.push_back({span, font, offset, textWidth(span.text, font)});
        offset += line.pieces.back().width;
    }
}

void Typeset::endInEllipsis() {
    while (!lines_.empty() && lines_.back().pieces.empty())
        lines_.pop_back();
    if (lines_.empty())
        return;
    std::vector<Piece>& pieces = lines_.back().pieces;
    while (pieces.size() > 1 && pieces.back().offset > room_.width() - size_ * 2)
        pieces.pop_back();
    Piece& last = pieces.back();
    last.span.text = QFontMetricsF(last.font).elidedText(last.span.text + "…", Qt::ElideRight,
                                                         room_.width() - last.offset);
    last.width = textWidth(last.span.text, last.font);
}

void Typeset::draw(QPainter& painter, const Theme& theme, const QColor& ink) const {
    for (std::size_t index = 0; index < lines_.size(); ++index)
        drawLine(painter, index, room_.top() + lines_[index].bottom, theme, ink);
}

void Typeset::drawLine(QPainter& painter, std::size_t index, double bottom, const Theme& theme,
                       const QColor& ink) const {
    const Line& line = lines_[index];
    const auto place = [&](double offset, double width, double top, double height) {
        return QRectF(line.isRightToLeft ? room_.right() - offset - width : room_.left() + offset,
                      bottom - line.bottom + top, width, height);
    };
    // A little taller than the line, so that no seam shows between two.
    const double height = line.bottom - line.top + 1;
    if (line.kind == Prose::Kind::Code)
        painter.fillRect(place(line.indent, room_.width() - line.indent, line.top, height),
                         theme.surface);
    else if (line.kind == Prose::Kind::Quotation)
        painter.fillRect(place(line.indent, size_ * 0.14, line.top, height), theme.line);
    for (const auto& [span, font, offset, width] : line.pieces) {
        const double spare = room_.width() - line.pieces.back().offset - line.pieces.back().width;
        // Type of another size stands on the same baseline.
        const double drop =
            line.kind == Prose::Kind::Code ? 0 : (qRound(size_) - font.pixelSize()) * 0.36;
        const QRectF rect = place(offset + (type_.isCentred ? spare / 2 : 0), width,
                                  line.middle + drop - size_ * 0.6, size_ * 1.2);
        if (span.isCode && line.kind != Prose::Kind::Code)
            painter.fillRect(rect.adjusted(-size_ * 0.1, 0, size_ * 0.1, 0), theme.surface);
        if (!span.link.isEmpty())
            painter.fillRect(QRectF(rect.left(), rect.bottom() - size_ * 0.1, width, size_ * 0.05),
                             theme.accent);
        drawFittedText(painter, rect, span.text, font, span.link.isEmpty() ? ink : theme.accent,
                       Qt::AlignLeft);
    }
}

} // namespace caniwin
