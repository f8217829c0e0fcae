#include "core/cases/group.h"

#include "core/base/limits.h"

#include <utility>

namespace caniwin::cases {
namespace {

constexpr std::size_t mostValuesInTuple = 64;
constexpr std::size_t mostNamesOfNumbers = 1'000;
constexpr auto maxSlot = static_cast<std::size_t>(Role::Max);
constexpr auto totalSlot = static_cast<std::size_t>(Role::Total);
constexpr auto answerSlot = static_cast<std::size_t>(Role::Answer);

Columns inOrder(bool isAnswered) {
    return {maxSlot, totalSlot, isAnswered ? std::optional(answerSlot) : std::nullopt, {}};
}

/// Whether a value beside a case in this call may be anything but what the case should give.
bool mayDeny(std::string_view callee) {
    const auto has = [callee](const char* word) { return callee.find(word) != callee.npos; };
    return callee.ends_with("ne") ||
           std::ranges::any_of(std::array{"not", "neq", "refute", "true", "false"}, has);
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
        inner.isPartOfFunction_ = isAmong(item_.first.piece.text, "def function sub return");
        if (bracket.followsSpace && !isTheFunction(inner.callee_))
            inner.callee_.clear();
    }
    const bool isSubscript = bracket.piece.text == "[" && !bracket.followsSpace &&
                             (followsWord || (item_.tokens > 0 && item_.last.piece.text == "]"));
    inner.holdsNoTuple_ =
        isSubscript ||
        (findings_->forgives() && bracket.piece.text == "(" && inner.callee_.empty() &&
         item_.tokens > 0 && item_.last.kind != Token::Kind::Symbol && !item_.hasGroup);
    if (item_.key && item_.tokens == 0) {
        inner.key_ = folded(item_.key->piece.text);
        if (bracket.piece.text != "(")
            inner.columnRole_ = roleOfKey(item_.key->piece.text);
    }
    // As in parametrize("total, max", [(11, 10)]).
    if (values_.size() == 1 && hasOnlyStrings_ && callee_ == "parametrize")
        readNames(splitAtCommas(values_.front()));
    add(bracket);
    return inner;
}

void Group::add(const Token& token) {
    if (token.kind == Token::Kind::Key || token.kind == Token::Kind::Separator) {
        const bool followsWord = item_.last.kind == Token::Kind::Word;
        endItem();
        if (token.kind == Token::Kind::Key)
            item_.key = token;
        item_.isInSentence = followsWord && bracket_.text.empty() && token.piece.text == "total";
    } else if (token.kind == Token::Kind::LineEnd) {
        if (item_.tokens > 0 || (bracket_.text.empty() && !awaitsValue()))
            endItem();
        if (bracket_.text.empty() && std::exchange(otherNamedNumbers_, 0) > 1)
            findings_->object({token.piece.line,
                               translate("Cases", "these numbers are not named max and total")});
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
    itemCount_ += item.tokens > 0 ? 1 : 0;
    if (item.key && item.last.kind == Token::Kind::Word &&
        isTheFunction(folded(item.last.piece.text)))
        findings_->otherName = folded(item.key->piece.text);
    if (item.key && columnRole_ == Role::Other) {
        hasQuotedKey_ = hasQuotedKey_ || item.key->isQuoted;
        if (const Role role = roleOfKey(item.key->piece.text); role != Role::Other) {
            addNamed(role, item);
        } else if (startsLikeNumber(value.text)) {
            ++otherNamedNumbers_;
            if (findings_->namesOfNumbers.size() < mostNamesOfNumbers)
                findings_->namesOfNumbers.insert(item.key->piece.text);
        }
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

void Group::addCase(std::span<const Piece> row, const Columns& order) {
    try {
        order.addCase(row, DecimalMark::Point, findings_->list);
    } catch (const InputError&) {
        if (isStrict())
            throw;
        if (callee_.empty())
            findings_->list.noteSkipped(row.front().line);
    }
}

void Group::addNamed(Role role, const Item& item) {
    const auto slot = static_cast<std::size_t>(role);
    const Piece value = item.value();
    const bool isForgiving = !isStrict();
    const bool isCode =
        !startsLikeNumber(value.text) &&
        (isForgiving ? !answerIn(value.text)
                     : !item.key->isQuoted && (item.tokens != 1 || bracket_.text == "("));
    if (isCode || (item.hasGroup && columns_[slot]) ||
        (role == Role::Answer && isForgiving && !answerIn(value.text)))
        return;
    // Prose and programs use these names for other things, so a case's parts have to stand close.
    const auto isPast = [&](int line) {
        return isForgiving && !hasQuotedKey_ && value.line > line;
    };
    if (role != Role::Answer) {
        if (named_[slot] || ((named_[maxSlot] || named_[totalSlot]) && isPast(reach_)))
            finish();
        reach_ = value.line + (item.isInSentence ? 0 : 2);
        isHalfInSentence_ = item.isInSentence;
    }
    named_[slot] = value;
    CaseList& list = findings_->list;
    if (named_[maxSlot] && named_[totalSlot]) {
        addCase(std::array{*named_[maxSlot], *named_[totalSlot]}, inOrder(false));
        named_[maxSlot] = named_[totalSlot] = std::nullopt;
        ++namedCases_;
    } else if (role == Role::Answer && bracket_.text.empty() && casesWithin() > 0 &&
               !list.last().answer && !isPast(list.last().line + 2)) {
        list.setAnswer(list.size() - 1, value);
    }
}

void Group::finish() {
    endItem();
    for (const std::size_t slot : {maxSlot, totalSlot}) {
        const auto half = std::exchange(named_[slot], {});
        // A running total starts at 0.
        if (half && !isStrict() && !isHalfInSentence_ && half->text != "0")
            findings_->list.noteSkipped(half->line);
        if (half && isStrict())
            throw LineError(half->line,
                            phrase(slot == maxSlot
                                       ? translate("Cases", "half a case: max %1 has no total")
                                       : translate("Cases", "half a case: total %1 has no max"),
                                   inQuotes(half->text)));
    }
    addColumns();
}

void Group::addColumns() {
    auto [maxes, totals, answers] = std::exchange(columns_, {});
    const auto sizeOf = [](const auto& column) { return column ? column->size() : 0; };
    if (sizeOf(maxes) != sizeOf(totals))
        return findings_->object(
            {(sizeOf(maxes) > sizeOf(totals) ? maxes : totals)->back().line,
             phrase(translate("Cases",
                              "half a case: the lists of max and total hold %1 and %2 values"),
                    sizeOf(maxes), sizeOf(totals))});
    const bool isAnswered = sizeOf(answers) == sizeOf(maxes);
    for (std::size_t at = 0; at < sizeOf(maxes); ++at)
        addCase(std::array{(*maxes)[at], (*totals)[at], isAnswered ? (*answers)[at] : Piece()},
                inOrder(isAnswered));
}

void Group::leaveOpen() const {
    if (isStrict())
        throw LineError(bracket_.line,
                        phrase(translate("Cases", "%1 is never closed"), inQuotes(bracket_.text)));
    for (const Piece& value : values_)
        if (startsLikeNumber(value.text))
            findings_->list.noteSkipped(value.line);
}

void Group::close(Group& inner, const Token& bracket) {
    if (std::string_view("([{").find(inner.bracket_.text) !=
        std::string_view(")]}").find(bracket.piece.text))
        findings_->object(
            {bracket.piece.line, phrase(translate("Cases", "%1 does not close the %2 of line %3"),
                                        inQuotes(bracket.piece.text), inQuotes(inner.bracket_.text),
                                        inner.bracket_.line)});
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
        findings_->object(*inner.doubt_);
    if (!doubt_)
        doubt_ = inner.doubt_;
}

void Group::doubt(const QString& cause) {
    if (isTheFunction(callee_))
        throw LineError(bracket_.line, cause);
    if (!doubt_)
        doubt_ = LineError(bracket_.line, cause);
}

bool Group::isAnswer(Piece value) const {
    // A small letter given to a function is a variable, such as the t of a test in Go.
    return answerIn(value.text) && (callee_.empty() || !isAmong(value.text, "t f y n"));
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
            doubt(translate("Cases", "an object with a max and a total holds further cases"));
    } else if (casesWithin() > 0) {
        if (casesWithin() == 1 && values_.size() == 1 && isAnswer(values_.front()) &&
            !mayDeny(callee_))
            named_[answerSlot] = values_.front();
        else if (callee_.empty() && !numbers.empty())
            doubt_ =
                LineError(numbers[0].line, phrase(translate("Cases", "half a case: %1 is alone"),
                                                  inQuotes(numbers[0].text)));
    } else if (findings_->forgives() && !numbers.empty() && !callee_.empty() &&
               callee_ == findings_->otherName) {
        list.noteSkipped(bracket_.line);
    } else if (!numbers.empty()) {
        readTuple(numbers);
    } else if (isTheFunction(callee_)) {
        readCallWithNames();
    } else if (key_.empty() && bracket_.text == "{" &&
               (hasQuotedKey_ ||
                (otherNamedNumbers_ > 1 && list.lastCallWithNames() < bracket_.line))) {
        doubt(translate("Cases", "this object has no keys named max and total"));
    } else if (key_.empty() && bracket_.text == "[" && values_.size() > 1 &&
               values_.front().text == "null") {
        doubt(translate("Cases", "max must be a whole number, not null"));
    } else if (hasOnlyStrings_ && !values_.empty()) {
        readNames(values_);
    }
    if (casesWithin() == 1 && named_[answerSlot])
        list.setAnswer(list.size() - 1, *named_[answerSlot]);
}

void Group::readCallWithNames() {
    if (isPartOfFunction_ || hasExpression_ || itemCount_ != 2)
        return;
    findings_->list.noteCallWithNames(bracket_.line);
    // Other names may come from a list of cases that is read, or from standard input.
    if (findings_->hasCallWithNumbers || std::ranges::any_of(values_, [this](Piece name) {
            return findings_->namesOfNumbers.contains(name.text);
        }))
        findings_->list.noteSkippedCall(bracket_.line);
}

void Group::readNames(std::span<const Piece> names) {
    const auto columns = Columns::namedBy(names, findings_->list.needsAnswers());
    if (columns && !columns->doubt.isEmpty())
        doubt(columns->doubt);
    else if (columns)
        findings_->tupleOrder = columns;
}

void Group::readTuple(std::span<const Piece> numbers) {
    const bool isGame = isTheFunction(callee_) || callee_.ends_with("canwin");
    const bool isCall = !callee_.empty() && !isGame;
    const bool isArithmetic = callee_.empty() && values_.size() == 1 && hasExpression_;
    // A solution may pass its own state to a helper of the same name.
    const bool isHelper = std::ranges::any_of(
        std::span(values_).first(std::min<std::size_t>(2, values_.size())), [this](Piece value) {
            return !startsLikeNumber(value.text) &&
                   (itemCount_ > 2 || (value.text.size() > 2 && !hasDigit(value.text)));
        });
    if (holdsNoTuple_ || isArithmetic || key_ == "index" || (isCall && numbers.size() == 1) ||
        isAmong(callee_, "range randint randrange min max pow") ||
        (findings_->forgives() && (isTheFunction(callee_) ? isHelper : numbers.size() < 2)))
        return;
    // A test's name may come first. Any other word there is taken for a mistyped max.
    const auto row = std::span(values_).subspan(startsWithLabel_ && values_.size() > 2 ? 1 : 0);
    const bool isAnswered = row.size() > 2 && isAnswer(row[2]);
    const std::size_t mostNumbers = isAnswered && !isGame ? 3 : 2;
    const bool isKnownCall =
        isAnswered || isAmong(callee_, "pair makepair tuple maketuple param case testcase");

    if ((isCall && !isKnownCall) || (!key_.empty() && !namesOneCase(key_))) {
        const LineError unknown(
            bracket_.line,
            phrase(translate("Cases", "cannot tell whether the numbers of %1 are a case"),
                   inQuotes(isCall ? callee_ : key_)));
        if (isMisspeltFunction(callee_))
            throw LineError(unknown);
        doubt_ = doubt_.value_or(unknown);
        if (findings_->forgives() && !isPartOfFunction_ && numbers.size() == 2 &&
            numbers[0].text != "0" && row.size() == (isAnswered ? 3U : 2U))
            findings_->list.noteSkipped(bracket_.line);
    } else if (findings_->tupleOrder && !isGame) {
        addCase(values_, *findings_->tupleOrder);
    } else if (row.size() == 1) {
        doubt(phrase(translate("Cases", "half a case: %1 is alone"), inQuotes(numbers[0].text)));
    } else if (numbers.size() > mostNumbers) {
        doubt(translate("Cases", "more numbers than a max and a total"));
    } else {
        addCase(row, inOrder(isAnswered));
        findings_->hasCallWithNumbers |= isTheFunction(callee_);
        if (!isTheFunction(callee_) && !key_.starts_with("input"))
            findings_->list.noteBareFrom(casesBefore_);
    }
}

} // namespace caniwin::cases
