#pragma once

#include "core/lesson/slide.h"
#include "ui/figures/drawing/code_colours.h"

namespace caniwin {

/// A teacher's words, with what Markdown makes of them. HTML stays text, a picture is its alt
/// text, and a link leads only to the web or to mail. Markdown's formulas are set.
struct Prose {
    struct Span {
        QString text;
        bool isBold = false;
        bool isItalic = false;
        bool isCode = false;
        QString link = {};
        CodeRole role = CodeRole::Plain;
    };
    /// Plain text and code have a block for each line, and a table one for each cell.
    enum class Kind : std::uint8_t { Line, Paragraph, Heading, Quotation, Code, Cell };
    struct Block {
        Kind kind;
        std::vector<Span> spans;
        /// It is part of the same text, code or table as the block before.
        bool goesOn = false;
        /// How many lists it is in.
        int depth = 0;
        bool startsItem = false;
        /// Empty for a bullet.
        std::optional<int> number = {};
        /// Of a cell. A row may lack its empty ones.
        int row = 0;
        int column = 0;
        Qt::Alignment alignment = Qt::AlignLeft;

        QString text() const;
    };
    using Blocks = std::span<const Block>;

    explicit Prose(const QString& text, Markup markup = Markup::Plain);

    /// The first paragraph, block of code or table of these.
    static Blocks firstGroupOf(Blocks blocks);

    /// With no list, heading, quotation, code or table.
    bool isRunningText() const;
    /// With no marks, as a screen reader would say it.
    QString text() const;
    QString html() const;

    std::vector<Block> blocks;
    /// One for each thing that does not come out as it was written.
    QStringList warnings;
};

} // namespace caniwin
