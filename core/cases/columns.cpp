#include "core/cases/columns.h"

namespace caniwin::cases {
namespace {

/// "Max (1-20)" names the max. "max = 10" and "f(max" are code, and name nothing.
std::string_view withoutRemark(std::string_view name) {
    if (name.ends_with(')') && name.find('(') != std::string_view::npos)
        name = name.substr(0, name.find('('));
    return name.find_first_of("=()[]{}<>") == std::string_view::npos ? name : "";
}

std::optional<std::size_t> columnFor(Role role, std::span<const Piece> names, QString& doubt) {
    for (const auto meaningOf : {roleOf, looseRoleOf}) {
        const auto fits = [&](Piece name) { return meaningOf(withoutRemark(name.text)) == role; };
        const auto first = std::ranges::find_if(names, fits);
        if (first == names.end())
            continue;
        if (const auto second = std::find_if(first + 1, names.end(), fits); second != names.end())
            doubt = phrase(
                role == Role::Max
                    ? translate("Cases", "the columns %1 and %2 could both be the max: rename one")
                : role == Role::Total
                    ? translate("Cases",
                                "the columns %1 and %2 could both be the total: rename one")
                    : translate("Cases",
                                "the columns %1 and %2 could both be the answer: rename one"),
                inQuotes(first->text), inQuotes(second->text));
        return first - names.begin();
    }
    return std::nullopt;
}

} // namespace

std::optional<Columns> Columns::namedBy(std::span<const Piece> names, bool needsAnswers) {
    QString doubt;
    const auto max = columnFor(Role::Max, names, doubt);
    const auto total = max ? columnFor(Role::Total, names, doubt) : std::nullopt;
    if (!total)
        return std::nullopt;
    QString answerDoubt;
    auto answer = columnFor(Role::Answer, names, answerDoubt);
    if (!answerDoubt.isEmpty())
        answer.reset();
    if (needsAnswers && !answer)
        doubt = answerDoubt.isEmpty() ? translate("Cases", "no column is named \"answer\"")
                                      : answerDoubt;
    return Columns{*max, *total, answer, doubt};
}

Piece cellAt(std::span<const Piece> row, std::size_t index) {
    return index < row.size() ? row[index] : Piece{{}, row.empty() ? 0 : row.front().line};
}

void Columns::addCase(std::span<const Piece> row, DecimalMark mark, CaseList& list) const {
    list.add(cellAt(row, max), cellAt(row, total), mark);
    if (answer)
        list.setAnswer(list.size() - 1, cellAt(row, *answer));
}

} // namespace caniwin::cases
