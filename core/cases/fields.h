#pragma once

#include "core/io/text.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// What one piece of text in a file of cases means: a number, an answer or a name.
/// The scanner works on UTF-8, which takes half the memory of a QString for a file of digits.
namespace caniwin::cases {

inline QString inQuotes(std::string_view text) {
    return excerpt(concat(text));
}

std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/// U+FFFD, which decoded text keeps only where it could be a number's sign.
constexpr std::string_view badByte = "\xEF\xBF\xBD";
QString badByteMessage(std::string_view text);

inline bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

inline bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

/// Lower-case letters and digits alone: "Desired_Total" gives "desiredtotal". Long text is cut.
std::string folded(std::string_view text);
/// Whether the word is in a list that has a space between words.
bool isAmong(std::string_view word, std::string_view words);

/// True for a typo such as "6o" too, so that it is reported rather than passed over.
bool startsLikeNumber(std::string_view text);

/// "#N/A", "#DIV/0!" and the like: a value that is missing, and no comment.
bool startsWithSheetError(std::string_view text);

/// Whether the file's form settles what "1.000" and "1,000" mean.
enum class DecimalMark : std::uint8_t { Unknown, Point };

/// "50", "50.0", "50,0", "5e1" and "1,000,000" as plain digits. Anything else comes back as it is,
/// for parse.h to refuse. Throws an InputError for what can be read in two ways.
std::string plainInteger(std::string_view text, DecimalMark mark);

/// 1/0, true/false, yes/no or an outcome, in any letter case.
std::optional<bool> answerIn(std::string_view text);

/// These two take a folded name.
bool isTheFunction(std::string_view name);
bool isMisspeltFunction(std::string_view name);

enum class Role : std::uint8_t { Max, Total, Answer, Other };

/// What a key, a variable or a column with this name holds.
Role roleOf(std::string_view name);
/// The same with the other names of an answer, such as "want".
Role roleOfKey(std::string_view name);
/// The same for names that are a fair guess only at the head of a column, such as "n".
Role looseRoleOf(std::string_view name);

} // namespace caniwin::cases
