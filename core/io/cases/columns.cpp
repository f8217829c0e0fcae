#include "core/io/cases/columns.h"

namespace caniwin::cases {
namespace {

/// "Max (1-20)" names the max. "max = 10" and "f(max" are code, and name nothing.
std::string_view withoutRemark(std::string_view name) {
    if (name.ends_with(')') && name.find('(') != std::string_view::npos)
        name = name.substr(0, name.find('('));
    return name.find_first_of("=()[]{}<>") == std::string_view::npos ? name : "";
}

std::optional<std::size_t> columnFor(Role role, std::span<const Piece> names, std::string& doubt) {
    for (const auto meaningOf : {roleOf, looseRoleOf}) {
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (meaningOf(withoutRemark(names[index].text)) != role)
                continue;
            if (found) {
                doubt = concat("the columns ", excerpt(names[*found].text), " and ",
                               excerpt(names[index].text), " could both be the ",
                               role == Role::Max     ? "max"
                               : role == Role::Total ? "total"
                                                     : "answer",
                               ": rename one");
                break;
            }
            found = index;
        }
        if (found)
            return found;
    }
    return std::nullopt;
}

} // namespace

std::optional<Columns> Columns::namedBy(std::span<const Piece> names, bool needsAnswers) {
    std::string doubt;
    const auto max = columnFor(Role::Max, names, doubt);
    const auto total = max ? columnFor(Role::Total, names, doubt) : std::nullopt;
    if (!total)
        return std::nullopt;
    std::string answerDoubt;
    auto answer = columnFor(Role::Answer, names, answerDoubt);
    if (!answerDoubt.empty())
        answer.reset();
    if (needsAnswers && !answer)
        doubt = answerDoubt.empty() ? "no column is named \"answer\"" : answerDoubt;
    return Columns{*max, *total, answer, doubt};
}

void Columns::addCase(std::span<const Piece> row, DecimalMark mark, CaseList& list) const {
    const auto at = [row](std::size_t index) {
        return index < row.size() ? row[index] : Piece{{}, row.front().line};
    };
    list.add(at(max), at(total), mark);
    if (answer)
        list.setAnswer(list.size() - 1, at(*answer));
}

} // namespace caniwin::cases
