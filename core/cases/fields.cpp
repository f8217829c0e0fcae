#include "core/cases/fields.h"

#include "core/base/errors.h"

#include <QRegularExpression>

namespace caniwin::cases {
namespace {

/// Drops the first of the words that the name starts with.
bool dropStart(std::string_view& name, std::initializer_list<std::string_view> words) {
    const auto* found =
        std::ranges::find_if(words, [&](auto word) { return name.starts_with(word); });
    name.remove_prefix(found == words.end() ? 0 : found->size());
    return found != words.end();
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string folded(std::string_view text) {
    std::string letters;
    for (const char character : text.substr(0, 80))
        if (isLetter(character) || isDigit(character))
            letters += static_cast<char>(character | 0x20);
    return letters;
}

bool isAmong(std::string_view word, std::string_view words) {
    if (word.empty() || word.find(' ') != std::string_view::npos)
        return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

bool startsLikeNumber(std::string_view text) {
    text.remove_prefix(text.starts_with(badByte) ? badByte.size() : 0);
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    text.remove_prefix(text.starts_with('.') ? 1 : 0);
    return !text.empty() && isDigit(text.front());
}

bool startsWithSheetError(std::string_view text) {
    const std::string_view cell = text.substr(0, text.substr(0, 20).find_first_of(" \t,;|"));
    return cell.starts_with('#') &&
           (cell.starts_with("#N/") || cell.ends_with('!') || cell.ends_with('?')) &&
           std::ranges::none_of(cell, [](char each) { return each >= 'a' && each <= 'z'; });
}

QString badByteMessage(std::string_view text) {
    return phrase(translate("Cases",
                            "%1 has a character in an unknown encoding, perhaps a minus sign; "
                            "save the file as UTF-8"),
                  inQuotes(text));
}

std::string plainInteger(std::string_view text, DecimalMark mark) {
    constexpr std::size_t longest = 100;
    if (isAllDigits(text.substr(text.starts_with('-') ? 1 : 0)) || text.size() > longest)
        return std::string(text);
    if (text.find(badByte) != std::string_view::npos)
        throw InputError(badByteMessage(text));
    static const QRegularExpression form(
        R"(^(?:\+|(-))?(\d+|[1-9]\d{0,2}([,. _'])\d{3}(?:\3\d{3})*))"
        R"((?:(?!\3)([.,])(\d*))?(?:[eE]\+?(-?0*\d\d?))?$)");
    enum Part { Sign = 1, Whole, GroupMark, Point, Fraction, Exponent };
    // Spreadsheets keep a number as text by writing '10 or ="10".
    const auto match = form.match(concat(trimmed(text, " \t'=\"")));
    const auto part = [&match](Part which) { return match.captured(which).toStdString(); };
    std::string digits = part(Whole);
    std::erase_if(digits, std::not_fn(isDigit));
    const bool mayBeThousands = digits.size() <= 3 && !digits.starts_with('0') &&
                                part(Fraction).size() == 3 && part(Exponent).empty();
    // The point is moved among the digits, which is exact as floating point would not be.
    auto length = static_cast<std::size_t>(
        std::max<qsizetype>(std::ssize(digits) + match.captured(Exponent).toInt(), 0));
    digits += part(Fraction);
    if (mayBeThousands && mark == DecimalMark::Unknown)
        throw InputError(phrase(
            translate("Cases", "%1 could be %2 or have decimals: write it with digits alone"),
            inQuotes(text), part(Sign) + digits));
    if (mayBeThousands && part(Point) == ",")
        length += 3;
    if (digits.empty() || digits.find_first_not_of('0', length) != digits.npos)
        return std::string(text);
    digits.resize(std::max<std::size_t>(length, 1), '0');
    return part(Sign) + digits;
}

std::optional<bool> answerIn(std::string_view text) {
    text = trimmed(text, " \t\"'`*");
    if (isAmong(text.substr(0, 3), "0 1 0.0 1.0 0,0 1,0") &&
        text.find_first_not_of('0', 3) == text.npos)
        return text[0] == '1';
    if (!std::ranges::all_of(text, isLetter))
        return std::nullopt;
    // Spreadsheets save TRUE and FALSE in the language of their menus.
    const std::string word = folded(text);
    if (isAmong(word, "true t yes y win wahr vrai verdadero verdadeiro vero waar"))
        return true;
    if (isAmong(word, "false f no n loss lose unreachable falsch faux falso onwaar"))
        return false;
    return std::nullopt;
}

bool isTheFunction(std::string_view name) {
    return name.ends_with("caniwin");
}

bool isMisspeltFunction(std::string_view name) {
    std::string letters(name);
    std::ranges::sort(letters);
    std::string differing;
    std::ranges::set_symmetric_difference(letters, std::string_view("aciinnw"),
                                          std::back_inserter(differing));
    return differing.size() <= 2;
}

Role roleOf(std::string_view name) {
    const std::string word = folded(name);
    std::string_view rest = word;
    if (dropStart(rest, {"maximum", "max", "largest"})) {
        dropStart(rest, {"choosable", "chooseable", "chosable"});
        return rest.empty() || isAmong(rest, "integer int number num value val pick choice n")
                   ? Role::Max
                   : Role::Other;
    }
    dropStart(rest, {"desired"});
    if (isAmong(rest, "total target targettotal targetsum targetnumber targetvalue") ||
        word == "desiredsum")
        return Role::Total;
    return word == "answer" ? Role::Answer : Role::Other;
}

Role roleOfKey(std::string_view name) {
    return isAmong(folded(name),
                   "ans answers output expected expectedoutput result outcome verdict want got "
                   "actual win wins canwin caniwin firstplayerwins")
               ? Role::Answer
               : roleOf(name);
}

Role looseRoleOf(std::string_view name) {
    const std::string word = folded(name);
    if (isAmong(word, "m n mx"))
        return Role::Max;
    return isAmong(word, "t d sum goal desired tot") ? Role::Total : roleOfKey(name);
}

} // namespace caniwin::cases
