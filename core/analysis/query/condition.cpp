#include "core/analysis/query/condition.h"

#include "core/game/proofs.h"

#include <cmath>
#include <limits>

// Qt defines this on Windows, and muparser's header would then differ from its library.
#undef _UNICODE
#include <muParser.h>

namespace caniwin {

namespace {

/// Stands for a value that is not known, or that a division by zero leaves undefined.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Division does not round, and 1 / 49 * 49 must still be 1.
bool isSameNumber(double a, double b) {
    if (a == std::round(a) && b == std::round(b))
        return a == b;
    return std::abs(a - b) <= 1e-14 * std::max({100.0, std::abs(a), std::abs(b)});
}

template <bool IfLess, bool IfSame, bool IfMore>
double compared(double a, double b) {
    if (std::isnan(a) || std::isnan(b))
        return noValue;
    const bool holds = isSameNumber(a, b) ? IfSame : (IfLess && a < b) || (IfMore && a > b);
    return holds ? 1 : 0;
}

/// One side settles "or" by being true and "and" by being false, whatever the other is.
template <bool Settling>
double joinedBy(double a, double b) {
    const auto settles = [](double side) { return !std::isnan(side) && (side != 0) == Settling; };
    if (settles(a) || settles(b))
        return Settling ? 1 : 0;
    if (std::isnan(a) || std::isnan(b))
        return noValue;
    return Settling ? 0 : 1;
}

double flooredRemainder(double a, double b) {
    const double rest = std::fmod(a, b);
    if (isSameNumber(rest, 0) || isSameNumber(std::abs(rest), std::abs(b)))
        return 0;
    return (rest < 0) == (b < 0) ? rest : rest + b;
}

/// The first word that cannot stand where it does. muparser would say only that it is
/// unexpected, and not what is missing or which bracket is open.
void refuseMisplacedWords(std::span<const ConditionWord> words) {
    using enum ConditionWord::Kind;
    std::vector<const ConditionWord*> open;
    bool wantsValue = true;
    for (const ConditionWord& word : words) {
        const bool startsValue =
            word.kind == Number || word.kind == Quantity || word.kind == Opening;
        if (startsValue && !wantsValue)
            throw word.error(
                translate("Conditions", "an operator is missing before %1 at character %2"));
        if (!startsValue && wantsValue && word.text != "-" && word.text != "+")
            throw word.error(
                translate("Conditions", "a number or a name is missing before %1 at character %2"));
        if (word.kind == Closing && open.empty())
            throw word.error(translate("Conditions", "%1 at character %2 closes no bracket"));
        if (word.kind == Closing)
            open.pop_back();
        else if (word.kind == Opening)
            open.push_back(&word);
        wantsValue = word.kind != Number && word.kind != Quantity && word.kind != Closing;
    }
    if (wantsValue)
        throw words.back().error(
            translate("Conditions", "a number or a name is missing after %1 at character %2"));
    if (!open.empty())
        throw open.back()->error(
            translate("Conditions", "the bracket at character %2 is never closed"));
}

} // namespace

/// muparser with our operators in place of its own, which assign and know no missing values.
class Condition::Formula {
public:
    explicit Formula(std::span<const ConditionWord> words) {
        parser_.ClearFun();
        parser_.ClearConst();
        parser_.EnableBuiltInOprt(false);
        parser_.DefineOprt("||", joinedBy<true>, mu::prLOR);
        parser_.DefineOprt("&&", joinedBy<false>, mu::prLAND);
        parser_.DefineOprt("==", compared<false, true, false>, mu::prCMP);
        parser_.DefineOprt("!=", compared<true, false, true>, mu::prCMP);
        parser_.DefineOprt("<", compared<true, false, false>, mu::prCMP);
        parser_.DefineOprt("<=", compared<true, true, false>, mu::prCMP);
        parser_.DefineOprt(">", compared<false, false, true>, mu::prCMP);
        parser_.DefineOprt(">=", compared<false, true, true>, mu::prCMP);
        parser_.DefineOprt(
            "+", [](double a, double b) { return a + b; }, mu::prADD_SUB);
        parser_.DefineOprt(
            "-", [](double a, double b) { return a - b; }, mu::prADD_SUB);
        parser_.DefineOprt(
            "*", [](double a, double b) { return a * b; }, mu::prMUL_DIV);
        parser_.DefineOprt(
            "/", [](double a, double b) { return b == 0 ? noValue : a / b; }, mu::prMUL_DIV);
        parser_.DefineOprt("%", flooredRemainder, mu::prMUL_DIV);
        for (const auto& [quantity, name] : namesOf(Quantity{}))
            parser_.DefineVar(name, &(*this)[quantity]);

        std::string text;
        std::vector<std::size_t> starts;
        for (const ConditionWord& word : words) {
            starts.push_back(text.size());
            text += word.text.toStdString() + ' ';
        }
        try {
            parser_.SetExpr(text);
            parser_.Eval();
        } catch (const mu::ParserError& error) {
            const auto after =
                std::upper_bound(starts.begin() + 1, starts.end(),
                                 static_cast<std::size_t>(std::max(0, error.GetPos())));
            throw words[static_cast<std::size_t>(after - starts.begin()) - 1].error(
                translate("Conditions", "the condition cannot be read at %1, character %2"));
        }
    }

    double& operator[](Quantity quantity) { return values_.at(static_cast<std::size_t>(quantity)); }
    double value() const { return parser_.Eval(); }

private:
    std::array<double, namesOf(Quantity{}).size()> values_{};
    mu::Parser parser_;
};

Condition::Condition(const QString& text, GameFamily family) : family_(std::move(family)) {
    const std::vector<ConditionWord> words = conditionWords(text, family_);
    if (words.empty())
        throw ConditionError(
            translate("Conditions", "the condition is empty; try total % (max + 1) == 0"), 0, 0);
    refuseMisplacedWords(words);
    refuseMisleadingForms(words);
    formula_ = std::make_unique<Formula>(words);
    const auto names = [&words](Quantity quantity) {
        return std::ranges::count(words, nameOf(quantity), &ConditionWord::text) > 0;
    };
    asksForProof_ = names(Quantity::Proven);
    depth_ = names(Quantity::Picks)     ? Layer::Picks
             : names(Quantity::Winning) ? Layer::WinningPicks
                                        : Layer::Outcome;
}

Condition::~Condition() = default;

Match Condition::test(Cell cell, const CellValue& value) {
    const int sum = family_.largestReachable(cell.max);
    if (cell.total <= 0 || cell.total > sum)
        return Match::No;
    Formula& formula = *formula_;
    formula[Quantity::Max] = family_.isList() ? family_.list.back() : cell.max;
    formula[Quantity::Total] = cell.total;
    formula[Quantity::Sum] = sum;
    formula[Quantity::Slack] = sum - cell.total;
    formula[Quantity::Picks] = value.picks ? *value.picks : noValue;
    formula[Quantity::Winning] = value.winningPicks ? *value.winningPicks : noValue;
    // A proof names the winner.
    formula[Quantity::Proven] = value.isHidden ? noValue : proofAt(cell) ? 1 : 0;
    const double result = formula.value();
    if (std::isnan(result) && asksForProof_ && value.isHidden)
        return Match::Unknown;
    if (std::isnan(result))
        return depth_ == Layer::Outcome || value.isSolvedFor(depth_) ? Match::No : Match::Unknown;
    return isSameNumber(result, 0) ? Match::No : Match::Yes;
}

} // namespace caniwin
