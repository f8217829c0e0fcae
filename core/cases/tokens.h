#pragma once

#include "core/cases/cursor.h"

namespace caniwin::cases {

/// A unit of JSON, or of source code in any of the usual languages.
struct Token {
    enum class Kind : std::uint8_t {
        Number,
        Word,
        String, ///< Without its quotes.
        Key,    ///< A word, string or number, with the "=" or ":" after it.
        Open,
        Close,
        Separator,
        Symbol,
        LineEnd, ///< Also the end of the text.
    };

    Kind kind = Kind::LineEnd;
    Piece piece;
    bool isQuoted = false;
    bool followsSpace = false;
};

/// Passes over spaces and comments.
Token takeToken(Cursor& cursor);

} // namespace caniwin::cases
