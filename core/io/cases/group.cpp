#include "core/io/cases/group.h"

#include "core/game/limits.h"

#include <utility>

namespace caniwin::cases {
namespace {

constexpr std::size_t mostValuesInTuple = 64;
constexpr auto maxSlot = static_cast<std::size_t>(Role::Max);
constexpr auto totalSlot = static_cast<std::size_t>(Role::Total);
constexpr auto answerSlot = static_cast<std::size_t>(Role::Answer);

Role roleOfKey(const Token& key) {
    const Role role = roleOf(key.piece.text);
    return role == Role::Other && looseRoleOf(key.piece.text) == Role::Answer ? Role::Answer : role;
}

bool isTheFunction(std::string_view callee) {
    return callee.ends_with("caniwin") || callee.ends_with("canwin");
}

bool namesOneCase(std::string_view key) {
    return isAmong(key, "in args arguments params parameters") || key.starts_with("input") ||
           key.starts_with("case") || key.starts_with("test") || key.starts_with("example");
}

std::vector<Piece> splitAtCommas(Piece names) {
    std::vector<Piece> parts;
    for (Cursor cursor(names.text.substr(0, 500)); !cursor.isAtEnd(); cursor.take(1))
        parts.push_back(cursor.take(cursor.rest().find(',')));
    return parts;
}

} // namespace

Piece Group::Item::value() const {
    const char* const end = last.piece.text.data() + last.piece.text.size();
    if (tokens == 0)
        return {{}, key ? key->piece.line : 0};
    return {trimmed({first.piece.text.data(), end}), first.piece.line};
}

Group::Group(Findings& findings) : findings_(&findings), casesBefore_(findings.list.size()) {}

Group Group::open(const Token& bracket) {
    Group inner(*findings_);
    inner.bracket_ = bracket.piece;
    const bool followsWord = item_.tokens > 0 && item_.last.kind == Token::Kind::Word;
    if (followsWord && bracket.piece.text == "(") {
        inner.callee_ = folded(item_.last.piece.text);
        if (bracket.followsSpace && !isTheFunction(inner.callee_))
            inner.callee_.clear();
    }
    inner.isSubscript_ = bracket.piece.text == "[" && !bracket.followsSpace &&
                         (followsWord || (item_.tokens > 0 && item_.last.piece.text == "]"));
    if (item_.key && item_.tokens == 0) {
        inner.key_ = folded(item_.key->piece.text);
        if (bracket.piece.text != "(")
            inner.columnRole_ = roleOfKey(*item_.key);
    }
    // As in parametrize("total, max", [(11, 10)]).
    if (values_.size() == 1 && hasOnlyStrings_ && callee_ == "parametrize")
        readNames(splitAtCommas(values_.front()));
    if (item_.tokens++ == 0)
        item_.first = bracket;
    return inner;
}

void Group::add(const Token& token) {
    if (token.kind == Token::Kind::Key || token.kind == Token::Kind::Separator) {
        endItem();
        if (token.kind == Token::Kind::Key)
            item_.key = token;
    } else if (token.kind == Token::Kind::LineEnd) {
        if (item_.tokens > 0 || (bracket_.text.empty() && !awaitsValue()))
            endItem();
        if (bracket_.text.empty() && std::exchange(otherNamedNumbers_, 0) > 1)
            throw errorAt(token.piece.line, "these numbers are not named max and total");
    } else {
        if (item_.tokens++ == 0)
            item_.first = token;
        item_.last = token;
    }
}

bool Group::awaitsValue() const {
    return item_.key && item_.tokens == 0 && roleOf(item_.key->piece.text) != Role::Other;
}

void Group::endItem() {
    const Item item = std::exchange(item_, {});
    const Piece value = item.value();
    if (item.key && columnRole_ == Role::Other) {
        hasQuotedKey_ = hasQuotedKey_ || item.key->isQuoted;
        if (const Role role = roleOfKey(*item.key); role != Role::Other)
            addNamed(role, item);
        else if (startsLikeNumber(value.text))
            ++otherNamedNumbers_;
    } else if (columnRole_ != Role::Other && item.tokens > 0) {
        if (values_.size() == limits::cases || ++findings_->valuesInColumns > 3 * limits::cases)
            throw tooManyCases(value.line);
        values_.push_back(value);
    } else if (item.tokens > 0 && !bracket_.text.empty() && values_.size() < mostValuesInTuple &&
               (!item.hasGroup || startsLikeNumber(value.text))) {
        if (values_.empty() && !startsLikeNumber(value.text))
            startsWithLabel_ = item.first.isQuoted || answerIn(value.text);
        values_.push_back(value);
        hasOnlyStrings_ = hasOnlyStrings_ && item.tokens == 1 && item.first.isQuoted;
        hasExpression_ = hasExpression_ || item.tokens > 1;
    }
}

void Group::addNamed(Role role, const Item& item) {
    const auto slot = static_cast<std::size_t>(role);
    const Piece value = item.value();
    const bool isCode = !item.key->isQuoted && !startsLikeNumber(value.text) &&
                        (item.tokens != 1 || bracket_.text == "(");
    if (isCode || (item.hasGroup && columns_[slot]))
        return;
    if (role != Role::Answer && named_[slot])
        finish();
    named_[slot] = value;
    CaseList& list = findings_->list;
    if (named_[maxSlot] && named_[totalSlot]) {
        list.add(*named_[maxSlot], *named_[totalSlot], DecimalMark::Point);
        named_[maxSlot] = named_[totalSlot] = std::nullopt;
        ++namedCases_;
    } else if (role == Role::Answer && bracket_.text.empty() && list.size() > 0) {
        list.setAnswer(list.size() - 1, value);
    }
}

void Group::finish() {
    endItem();
    for (const std::size_t slot : {maxSlot, totalSlot})
        if (named_[slot])
            throw errorAt(named_[slot]->line,
                          concat("half a case: ", slot == maxSlot ? "max " : "total ",
                                 excerpt(named_[slot]->text), " has no ",
                                 slot == maxSlot ? "total" : "max"));
    addColumns();
}

void Group::addColumns() {
    auto [maxes, totals, answers] = std::exchange(columns_, {});
    const auto sizeOf = [](const auto& column) { return column ? column->size() : 0; };
    if (sizeOf(maxes) != sizeOf(totals))
        throw errorAt((sizeOf(maxes) > sizeOf(totals) ? maxes : totals)->back().line,
                      concat("half a case: the lists of max and total hold ", sizeOf(maxes),
                             " and ", sizeOf(totals), " values"));
    CaseList& list = findings_->list;
    for (std::size_t index = 0; index < sizeOf(maxes); ++index) {
        list.add((*maxes)[index], (*totals)[index], DecimalMark::Point);
        if (sizeOf(answers) == sizeOf(maxes))
            list.setAnswer(list.size() - 1, (*answers)[index]);
    }
}

InputError Group::neverClosed() const {
    return errorAt(bracket_.line, concat(excerpt(bracket_.text), " is never closed"));
}

void Group::close(Group& inner, const Token& bracket) {
    if (std::string_view("([{").find(inner.bracket_.text) !=
        std::string_view(")]}").find(bracket.piece.text))
        throw errorAt(bracket.piece.line,
                      concat(excerpt(bracket.piece.text), " does not close the ",
                             excerpt(inner.bracket_.text), " of line ", inner.bracket_.line));
    inner.endItem();
    item_.last = bracket;
    item_.hasGroup = true;
    if (inner.columnRole_ != Role::Other) {
        auto& column = columns_[static_cast<std::size_t>(inner.columnRole_)];
        if (column)
            addColumns();
        column = std::move(inner.values_);
    } else {
        inner.readValues();
    }
    if (inner.doubt_ && bracket_.text.empty())
        throw InputError(*inner.doubt_);
    if (!doubt_)
        doubt_ = inner.doubt_;
}

void Group::doubt(std::string_view cause) {
    if (!doubt_)
        doubt_ = errorAt(bracket_.line, cause);
}

void Group::readValues() {
    // Beside a list of cases, "total" is how many there are.
    if (hasQuotedKey_ && namedCases_ == 0 && casesWithin() > 0)
        named_[maxSlot] = named_[totalSlot] = std::nullopt;
    finish();
    CaseList& list = findings_->list;
    std::vector<Piece> numbers;
    std::ranges::copy_if(values_, std::back_inserter(numbers), startsLikeNumber, &Piece::text);

    if (hasQuotedKey_ && namedCases_ > 0) {
        doubt_.reset();
        if (casesWithin() > 1)
            doubt("an object with a max and a total holds further cases");
    } else if (casesWithin() > 0) {
        if (casesWithin() == 1 && values_.size() == 1 && answerIn(values_.front().text))
            named_[answerSlot] = values_.front();
        else if (callee_.empty() && !numbers.empty())
            doubt_ = errorAt(numbers[0].line,
                             concat("half a case: ", excerpt(numbers[0].text), " is alone"));
    } else if (!numbers.empty()) {
        readTuple(numbers);
    } else if (key_.empty() && bracket_.text == "{" && (hasQuotedKey_ || otherNamedNumbers_ > 1)) {
        doubt("this object has no keys named max and total");
    } else if (key_.empty() && bracket_.text == "[" && values_.size() > 1 &&
               values_.front().text == "null") {
        doubt("max must be a whole number, not null");
    } else if (hasOnlyStrings_ && !values_.empty()) {
        readNames(values_);
    }
    if (casesWithin() == 1 && named_[answerSlot])
        list.setAnswer(list.size() - 1, *named_[answerSlot]);
}

void Group::readNames(std::span<const Piece> names) {
    const auto columns = Columns::namedBy(names, findings_->list.needsAnswers());
    if (columns && !columns->doubt.empty())
        doubt(columns->doubt);
    else if (columns)
        findings_->tupleOrder = columns;
}

void Group::readTuple(std::span<const Piece> numbers) {
    const bool isCall = !callee_.empty() && !isTheFunction(callee_);
    const bool isArithmetic = callee_.empty() && values_.size() == 1 && hasExpression_;
    if (isSubscript_ || isArithmetic || key_ == "index" || (isCall && numbers.size() == 1) ||
        isAmong(callee_, "range randint randrange min max pow"))
        return;
    // A test's name may come first. Any other word there is taken for a mistyped max.
    const auto row = std::span(values_).subspan(startsWithLabel_ && values_.size() > 2 ? 1 : 0);
    const bool isAnswered = row.size() > 2 && answerIn(row[2].text);
    const std::size_t mostNumbers = isAnswered && !isTheFunction(callee_) ? 3 : 2;
    const bool isKnownCall =
        isAnswered || isAmong(callee_, "pair makepair tuple maketuple param case testcase");
    CaseList& list = findings_->list;

    if ((isCall && !isKnownCall) || (!key_.empty() && !namesOneCase(key_))) {
        doubt(concat("cannot tell whether the numbers of ", excerpt(isCall ? callee_ : key_),
                     " are a case"));
    } else if (findings_->tupleOrder && !isTheFunction(callee_)) {
        findings_->tupleOrder->addCase(values_, DecimalMark::Point, list);
    } else if (row.size() == 1) {
        doubt(concat("half a case: ", excerpt(numbers[0].text), " is alone"));
    } else if (numbers.size() > mostNumbers) {
        doubt("more numbers than a max and a total");
    } else {
        Columns{0, 1, isAnswered ? std::optional<std::size_t>(2) : std::nullopt, {}}.addCase(
            row, DecimalMark::Point, list);
    }
}

} // namespace caniwin::cases
