#pragma once

#include "core/base/errors.h"
#include "core/io/text.h"

namespace caniwin {

/// Catch this to learn which line of a file an error is about, whatever its kind.
struct FaultyLine {
    /// From 1.
    int line = 0;
};

/// An InputError or a LimitError that reads "line 3: " and then its cause.
template <class Kind = InputError>
class LineError : public Kind, public FaultyLine {
public:
    LineError(int number, const QString& cause)
        : Kind(phrase(translate("Files", "line %1: %2"), number, cause)), FaultyLine{number} {}
};

} // namespace caniwin
