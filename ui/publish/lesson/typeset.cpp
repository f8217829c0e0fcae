#include "ui/publish/lesson/typeset.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>
#include <QTextLayout>
#include <numeric>

namespace caniwin {

namespace {

// In ems.
constexpr double listIndent = 1.35;
constexpr double codePadding = 0.5;
constexpr double boxInset = 0.65;
constexpr double columnGap = 1;
constexpr double rowGap = 0.4;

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

QString textOf(const std::vector<Prose::Span>& spans) {
    return Prose::Block{Prose::Kind::Line, spans}.text();
}

std::vector<Prose::Span> sliceOf(std::span<const Prose::Span> spans, qsizetype from,
                                 qsizetype length) {
    std::vector<Prose::Span> slice;
    for (auto span = spans.begin(); span != spans.end() && length > 0; ++span) {
        if (from < span->text.size()) {
            slice.push_back(*span);
            slice.back().text = span->text.mid(from, length);
            length -= slice.back().text.size();
        }
        from = std::max<qsizetype>(0, from - span->text.size());
    }
    return slice;
}

} // namespace

Typeset::Typeset(const Prose& prose, const QRectF& room, const Type& type)
    : room_(room), type_(type), size_(type.size) {
    const auto fitsAt = [&](double size) {
        size_ = size;
        set(prose);
        return !isCut_ && !wrapsCode_;
    };
    // Words that do not fit at the least size are spared the sizes between.
    if (!fitsAt(type.size) && type.least > 0 && type.least < type.size && fitsAt(type.least))
        for (double size = type.size * 0.95; !fitsAt(std::max(size, type.least));)
            size *= 0.95;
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
            widest =
                std::max({widest, line.rule, line.pieces.back().offset + line.pieces.back().width});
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
    lines_.clear();
    isCut_ = wrapsCode_ = false;
    for (Prose::Blocks rest = prose.blocks; !rest.empty() && !isCut_;) {
        const Prose::Blocks group = Prose::firstGroupOf(rest);
        const double gap = lines_.empty() ? 0 : size_ * (group.front().depth > 1 ? 0.25 : 0.6);
        if (group.front().kind == Prose::Kind::Cell)
            addTable(group, rect().height() + gap);
        else
            addLines(group, rect().height() + gap);
        for (; !lines_.empty() && lines_.back().bottom > room_.height() + 0.5; lines_.pop_back())
            isCut_ = true;
        rest = rest.subspan(group.size());
    }
}

void Typeset::addLines(Prose::Blocks group, double top) {
    const Prose::Block& opening = group.front();
    const bool isCode = opening.kind == Prose::Kind::Code;
    const double padding = isCode ? size_ * codePadding : 0;
    const double indent = std::min(size_ * listIndent * opening.depth, room_.width() / 2);
    const double inset = isCode || opening.kind == Prose::Kind::Quotation ? size_ * boxInset : 0;
    const std::size_t first = lines_.size();
    for (const Prose::Block& block : group) {
        const std::vector<Line> lines =
            linesOf(block, block.goesOn ? rect().height() : top + padding, indent + inset,
                    room_.width() - inset);
        wrapsCode_ = wrapsCode_ || (isCode && lines.size() > 1);
        for (const Line& line : lines)
            lines_.emplace_back(line).indent = indent;
        if (rect().height() > room_.height() + 0.5)
            break;
    }
    Line& line = lines_[first];
    line.top -= padding;
    lines_.back().bottom += padding;
    if (!opening.startsItem)
        return;
    const QString mark =
        (line.isRightToLeft ? "\u200F" : "") + (opening.number      ? concat(*opening.number, ".")
                                                : opening.depth > 1 ? "–"
                                                                    : "•");
    const QFont font = fontOf({}, opening.kind);
    line.pieces.insert(line.pieces.begin(),
                       {{mark},
                        font,
                        indent - size_ * listIndent * (opening.number ? 1 : 0.8),
                        textWidth(mark, font)});
}

/// What its words need, with its gap. If the table is too wide, the widest columns are narrowed.
std::vector<double> Typeset::columnWidths(Prose::Blocks cells) const {
    std::vector<double> widths(
        static_cast<std::size_t>(std::ranges::max(cells, {}, &Prose::Block::column).column) + 1);
    for (const Prose::Block& cell : cells) {
        if (cell.row * size_ > room_.height())
            break;
        double needed = size_ * (columnGap + 0.1);
        for (const Prose::Span& span : sliceOf(cell.spans, 0, 200))
            needed += textWidth(span.text, fontOf(span, cell.kind));
        double& width = widths[static_cast<std::size_t>(cell.column)];
        width = std::max(width, needed);
    }
    std::vector<double*> narrowestFirst;
    narrowestFirst.reserve(widths.size());
    for (double& width : widths)
        narrowestFirst.push_back(&width);
    std::ranges::sort(narrowestFirst, {}, [](const double* width) { return *width; });
    double left = room_.width();
    for (auto count = static_cast<double>(widths.size()); double* width : narrowestFirst) {
        *width = std::min(*width, left / count--);
        left -= *width;
    }
    return widths;
}

void Typeset::addTable(Prose::Blocks cells, double top) {
    const std::vector<double> widths = columnWidths(cells);
    while (!cells.empty() && rect().height() <= room_.height() + 0.5) {
        const std::size_t first = lines_.size();
        for (const int row = cells.front().row; !cells.empty() && cells.front().row == row;
             cells = cells.subspan(1)) {
            const Prose::Block& cell = cells.front();
            const auto width = widths.begin() + cell.column;
            const double start = std::accumulate(widths.begin(), width, size_ * columnGap / 2);
            const double end = start + *width - size_ * columnGap;
            const double share = cell.alignment.testFlag(Qt::AlignRight)     ? 1
                                 : cell.alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                                             : 0;
            for (std::size_t index = first; Line & line : linesOf(cell, top, start, end)) {
                const std::vector<Piece> pieces = std::exchange(line.pieces, {});
                if (index == lines_.size())
                    lines_.push_back(line);
                for (Piece piece : pieces) {
                    piece.offset += (end - pieces.back().offset - pieces.back().width) * share;
                    lines_[index].pieces.push_back(piece);
                }
                ++index;
            }
        }
        lines_.back().rule = std::reduce(widths.begin(), widths.end());
        lines_.back().bottom += size_ * rowGap / 2;
        top = lines_.back().bottom + size_ * rowGap / 2;
    }
}

std::vector<Typeset::Line> Typeset::linesOf(const Prose::Block& block, double top, double start,
                                            double end) const {
    // Qt's time grows with the square of a paragraph, so it gets this much at a time.
    constexpr qsizetype mostAtOnce = 800;
    const bool isCode = block.kind == Prose::Kind::Code;
    const QString whole = block.text();
    const QFont usual = fontOf({.text = {}, .isCode = isCode}, block.kind);
    const double height = usual.pixelSize() * 1.3;
    const bool isRightToLeft = block.kind < Prose::Kind::Code && whole.isRightToLeft();
    // What is left of a long line of code must not look like a statement of its own.
    const auto leading = std::ranges::find_if_not(whole, [](QChar each) { return each.isSpace(); });
    const double hang = isCode
                            ? std::min(textWidth(QString(leading - whole.begin() + 6, ' '), usual),
                                       room_.width() / 3)
                            : 0;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    std::vector<Line> lines;
    std::span<const Prose::Span> rest = block.spans;
    // How far into the first of the rest the next line starts.
    qsizetype from = 0;
    while (lines.empty() || (!rest.empty() && top <= room_.height() + height)) {
        const std::vector<Prose::Span> spans = sliceOf(rest, from, mostAtOnce);
        const QString text = textOf(spans);
        QList<QTextLayout::FormatRange> formats;
        for (int at = 0; const Prose::Span& span : spans) {
            formats.push_back({at, static_cast<int>(span.text.size()), {}});
            formats.back().format.setFont(fontOf(span, block.kind));
            at += formats.back().length;
        }
        QTextLayout layout(text, usual);
        layout.setTextOption(option);
        layout.setFormats(formats);
        layout.beginLayout();
        for (QTextLine broken = layout.createLine(); broken.isValid();
             broken = layout.createLine()) {
            const double offset = start + (lines.empty() ? 0 : hang);
            broken.setLineWidth(end - offset);
            qsizetype length = broken.textLength();
            // The last line may go on in what follows.
            if (broken.lineNumber() > 0 && broken.textStart() + length == mostAtOnce)
                break;
            from += length;
            while (length > 0 && text[broken.textStart() + length - 1].isSpace())
                --length;
            lines.push_back({block.kind, isRightToLeft, 0, top, top + height, top + height / 2});
            addPieces(lines.back(), sliceOf(spans, broken.textStart(), length), offset);
            top += height;
        }
        layout.endLayout();
        for (; !rest.empty() && from >= rest.front().text.size(); rest = rest.subspan(1))
            from -= rest.front().text.size();
    }
    return lines;
}

void Typeset::addPieces(Line& line, const std::vector<Prose::Span>& spans, double offset) const {
    // Qt orders the letters within a piece, so a line in one style need not be split.
    std::vector<bool> isContrary = contraryStretches(textOf(spans), line.isRightToLeft);
    if (spans.size() == 1)
        isContrary.assign(isContrary.size(), false);
    std::vector<Prose::Span> ordered;
    std::ptrdiff_t stretch = 0;
    for (auto first = isContrary.begin(); const Prose::Span& whole : spans)
        for (qsizetype at = 0; at < whole.text.size();) {
            const qsizetype length =
                std::find(first, first + (whole.text.size() - at), !*first) - first;
            Prose::Span span = whole;
            span.text = whole.text.mid(at, length);
            if (const bool readsLeftward = line.isRightToLeft != *first;
                !span.isCode && span.text.isRightToLeft() != readsLeftward)
                span.text.prepend(QChar(readsLeftward ? 0x200F : 0x200E));
            ordered.insert(*first ? ordered.begin() + stretch : ordered.end(), span);
            stretch = *first ? stretch : std::ssize(ordered);
            at += length;
            first += length;
        }
    for (const Prose::Span& span : ordered) {
        const QFont font = fontOf(span, line.kind);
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
    // A cell's number must not seem to go on.
    const QString ellipsis = lines_.back().kind == Prose::Kind::Cell ? "  …" : "…";
    last.span.text = QFontMetricsF(last.font).elidedText(last.span.text + ellipsis, Qt::ElideRight,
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
    if (line.rule > 0)
        painter.fillRect(place(0, line.rule, line.bottom - size_ * 0.05, size_ * 0.05), theme.line);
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
        const QColor colour = !span.link.isEmpty()           ? theme.accent
                              : span.role == CodeRole::Plain ? ink
                                                             : colourOf(span.role, theme);
        drawFittedText(painter, rect, span.text, font, colour, Qt::AlignLeft);
    }
}

} // namespace caniwin
