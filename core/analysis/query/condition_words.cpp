#include "core/analysis/query/condition_words.h"

#include <QRegularExpression>

#include <map>

namespace caniwin {

namespace {

using WordKind = ConditionWord::Kind;

const std::map<QString, std::pair<WordKind, QString>>& signSpellings() {
    static const auto spellings = [] {
        std::map<QString, std::pair<WordKind, QString>> all;
        const auto add = [&all](WordKind kind, std::initializer_list<QStringList> signs) {
            for (const auto& sign : signs)
                for (const QString& spelling : sign)
                    all[spelling] = {kind, sign.front()};
        };
        add(WordKind::Arithmetic, {{"+"}, {"-", "−", "–"}, {"*", "×", "·"}, {"/", "÷"}, {"%"}});
        add(WordKind::Comparison, {{"=="}, {"!=", "≠"}, {"<"}, {">"}, {"<=", "≤"}, {">=", "≥"}});
        add(WordKind::Joint, {{"&&", "and"}, {"||", "or"}});
        add(WordKind::Opening, {{"("}});
        add(WordKind::Closing, {{")"}});
        return all;
    }();
    return spellings;
}

void classify(ConditionWord& word, const GameFamily& family) {
    if (const auto sign = signSpellings().find(word.text); sign != signSpellings().end()) {
        std::tie(word.kind, word.text) = sign->second;
        return;
    }
    for (const auto& [quantity, name] : namesOf(Quantity{})) {
        if (name != word.text)
            continue;
        if (family.copies.isUnlimited() &&
            (quantity == Quantity::Sum || quantity == Quantity::Slack))
            throw word.error(
                translate("Conditions", "%1 at character %2 has no value with unlimited copies"));
        if (quantity == Quantity::Proven && !family.isOrdinary())
            throw word.error(
                translate("Conditions", "%1 at character %2 has no value in a related game"));
        word.kind = WordKind::Quantity;
        return;
    }
    if (std::ranges::all_of(word.text,
                            [](QChar letter) { return letter >= u'0' && letter <= u'9'; })) {
        // Any longer and a double would round it.
        if (word.text.size() > 15)
            throw word.error(
                translate("Conditions", "the number %1 at character %2 has more than 15 digits"));
        return;
    }
    const QChar first = word.text.front();
    if (first.isLetter())
        throw word.error(translate(
            "Conditions",
            "%1 at character %2 is not one of max, total, sum, slack, picks, winning and proven",
            "the names stay English"));
    throw word.error(
        first.isDigit()
            ? translate("Conditions", "%1 at character %2 is not a whole number in plain digits")
        : first == '='
            ? translate("Conditions", "%1 at character %2 is not a comparison; write ==, <= or >=")
        : first == ',' || first == '&' || first == '|'
            ? translate("Conditions", "%1 at character %2 joins nothing; write “and” or “or”",
                        "the quoted words stay English")
            : translate("Conditions", "%1 at character %2 has no meaning in a condition"));
}

} // namespace

ConditionError ConditionWord::error(const QString& message) const {
    return {phrase(message, excerpt(typed), start + 1), start, static_cast<int>(typed.size())};
}

std::vector<ConditionWord> conditionWords(const QString& typed, const GameFamily& family) {
    if (constexpr int longest = limits::conditionLength; typed.size() > longest)
        throw ConditionError(
            phrase(translate("Conditions",
                             "a condition has at most %1 characters, and this one has %2"),
                   grouped(longest), grouped(typed.size())),
            longest, static_cast<int>(typed.size()) - longest);
    static const QRegularExpression pattern(
        R"([0-9]+(?:[.,][0-9]+)*|\p{L}\w*|[<>!]=|=[=<>]?|&&|\|\||\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<ConditionWord> words;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(halfWidth(typed))) {
        words.push_back({WordKind::Number, match.captured().toLower(),
                         typed.mid(match.capturedStart(), match.capturedLength()),
                         static_cast<int>(match.capturedStart())});
        classify(words.back(), family);
    }
    return words;
}

void refuseMisleadingForms(std::span<const ConditionWord> words) {
    // For each open bracket, whether a comparison has come since the last "and" or "or".
    std::vector<bool> hasCompared{false};
    for (std::size_t index = 0; index < words.size(); ++index) {
        const ConditionWord& word = words[index];
        const WordKind before = index > 0 ? words[index - 1].kind : WordKind::Opening;
        const WordKind after = index + 1 < words.size() ? words[index + 1].kind : WordKind::Closing;
        if (word.kind == WordKind::Opening)
            hasCompared.push_back(false);
        else if (word.kind == WordKind::Closing && hasCompared.size() > 1)
            hasCompared.pop_back();
        else if (word.kind == WordKind::Comparison && hasCompared.back())
            throw word.error(translate("Conditions",
                                       "%1 at character %2 makes a chain; write two comparisons, "
                                       "as in 2 < total and total < 5",
                                       "the example stays English"));
        else if (word.kind == WordKind::Comparison || word.kind == WordKind::Joint)
            hasCompared.back() = word.kind == WordKind::Comparison;
        else if (word.kind == WordKind::Number && before == WordKind::Joint &&
                 (after == WordKind::Joint || after == WordKind::Closing))
            throw word.error(translate("Conditions",
                                       "%1 at character %2 is compared with nothing; write both "
                                       "out, as in max == 3 or max == 5",
                                       "the example stays English"));
    }
}

} // namespace caniwin
