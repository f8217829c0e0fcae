#pragma once

#include "core/cases/columns.h"
#include "core/cases/readers.h"
#include "core/cases/tokens.h"

#include <array>
#include <set>

namespace caniwin::cases {

/// What the groups of one text have in common.
struct Findings {
    CaseList& list;
    /// From a row of names, as in [["total", "max"], [11, 10]].
    std::optional<Columns> tupleOrder = {};
    std::size_t valuesInColumns = 0;
    Setting setting = Setting::List;
    /// As in a = 10, where the name says nothing of the game.
    std::set<std::string_view> namesOfNumbers = {};
    /// Folded, from play = Solution().canIWin.
    std::string otherName = {};
    bool hasCallWithNumbers = false;

    bool forgives() const { return setting == Setting::PageOrProgram; }
    void object(const LineError<>& doubt) const {
        if (!forgives())
            throw LineError(doubt);
    }
};

/// What stands between a pair of brackets, or outside them all. It is given its tokens as they
/// come, adds each case as soon as it is sure, and keeps only what the rest depends on.
class Group {
public:
    /// The text outside all brackets.
    explicit Group(Findings& findings);

    /// The group that this bracket opens within this one.
    Group open(const Token& bracket);
    /// Brackets are given to open() and close() instead.
    void add(const Token& token);
    /// Ends `inner`, which open() gave.
    void close(Group& inner, const Token& bracket);
    /// Throws if a name still lacks its value or its partner.
    void finish();

    bool awaitsValue() const;
    /// The text ends before the closing bracket.
    void leaveOpen() const;

private:
    /// What stands between two separators.
    struct Item {
        std::optional<Token> key;
        Token first;
        Token last;
        int tokens = 0;
        bool hasGroup = false;
        /// As in "gets a total = 11".
        bool isInSentence = false;

        /// As it was written.
        Piece value() const;
    };

    void endItem();
    void addNamed(Role role, const Item& item);
    void addColumns();
    void readValues();
    void readNames(std::span<const Piece> names);
    void readTuple(std::span<const Piece> numbers);
    void readCallWithNames();
    void doubt(const QString& cause);
    bool isStrict() const { return !findings_->forgives() || isTheFunction(callee_); }
    bool isAnswer(Piece value) const;
    /// On a page or in a program, a row that is no case is only noted.
    void addCase(std::span<const Piece> row, const Columns& order);
    std::size_t casesWithin() const { return findings_->list.size() - casesBefore_; }

    Findings* findings_;
    std::size_t casesBefore_;
    /// Empty outside all brackets.
    Piece bracket_;
    /// Folded: the function that this holds the arguments of, and the key that it is the value of.
    std::string callee_;
    std::string key_;
    /// A subscript, or a remark in a sentence.
    bool holdsNoTuple_ = false;
    /// As in def f(a, b) and return f(1, 2), which are no tests.
    bool isPartOfFunction_ = false;
    /// Set where this lists every max, every total or every answer.
    Role columnRole_ = Role::Other;

    Item item_;
    /// The items with no key and no brackets; in a column, all of them.
    std::vector<Piece> values_;
    int itemCount_ = 0;
    bool hasOnlyStrings_ = true;
    bool startsWithLabel_ = false;
    bool hasExpression_ = false;
    /// Indexed by Role.
    std::array<std::optional<Piece>, 3> named_;
    std::array<std::optional<std::vector<Piece>>, 3> columns_;
    /// On a page, the last line that the other half of a named case may be on.
    int reach_ = 0;
    bool isHalfInSentence_ = false;
    std::size_t namedCases_ = 0;
    bool hasQuotedKey_ = false;
    int otherNamedNumbers_ = 0;
    /// Something that may be a case but cannot be read as one. It is forgiven only as an extra
    /// field of an object that is itself a case.
    std::optional<LineError<>> doubt_;
};

} // namespace caniwin::cases
