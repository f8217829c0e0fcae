#pragma once

#include "core/game/game_map.h"
#include "core/io/text.h"

#include <set>

/// What people type for a number, a range, a pool or picks. Each function throws an InputError
/// that names the cause; `what` is the name of the option or field.
namespace caniwin {

/// Decimal only: "010" is ten.
std::int64_t parseInteger(const QString& text, const QString& what);
int parseInteger(const QString& text, const QString& what, Range allowed);
int parseMax(const QString& text);
int parseTotal(const QString& text);

/// "3..8", or "3" for a range of one. `parseEnd` reads each end.
Range parseRange(const QString& text, int (*parseEnd)(const QString&));

/// Separated by commas or spaces; may be empty.
std::vector<int> parseNumbers(const QString& text, const QString& what);

/// "10:40, 5:12", each a max and a total within the range. In a range of one row the total will do.
std::set<Cell> parseCells(const QString& text, const QString& what, const MapRange& range);

/// A max such as "10", or a list such as "2,3,5" or "5,".
Pool parsePool(const QString& text, Copies copies = {});
/// A count or "unlimited".
Copies parseCopies(const QString& text);

/// "512M", "4G", "1.5GiB", or a plain number of bytes.
std::uint64_t parseByteSize(const QString& text, const QString& what);

} // namespace caniwin
