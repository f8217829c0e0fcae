#pragma once

#include "core/lesson/slide.h"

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
    };
    /// Plain text and code have a block for each line.
    enum class Kind : std::uint8_t { Line, Paragraph, Heading, Quotation, Code };
    struct Block {
        Kind kind;
        std::vector<Span> spans;
        /// How many lists it is in.
        int depth = 0;
        /// Where it starts an item of a list: the item's number, or 0 for a bullet.
        std::optional<int> item = {};

        QString text() const;
    };

    explicit Prose(const QString& text, Markup markup = Markup::Plain);

    /// With no list, heading, quotation or code.
    bool isRunningText() const;
    /// With no marks, as a screen reader would say it.
    QString text() const;
    QString html() const;

    std::vector<Block> blocks;
};

} // namespace caniwin
