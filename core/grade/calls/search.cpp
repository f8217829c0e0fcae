#include "core/grade/calls/search.h"

#include <algorithm>

namespace caniwin {

namespace {

Search searchThrough(std::span<const RecordedGame> games, std::span<const SourcePlace> functions) {
    Search search;
    for (const RecordedGame& game : games) {
        // For each recorded call, the innermost call of the search that it is part of.
        std::vector<std::optional<std::size_t>> within;
        for (const RecordedCall& call : game.calls) {
            const auto parent = call.caller ? within[*call.caller] : std::nullopt;
            within.push_back(parent);
            if (std::ranges::count(functions, call.definedAt) == 0)
                continue;
            within.back() = search.calls.size();
            if (parent)
                search.calls[*parent].children.push_back(search.calls.size());
            search.calls.push_back({&call, &game, parent});
        }
    }
    return search;
}

} // namespace

const std::int64_t* Search::numberAt(std::size_t call, const QString& name) const {
    const auto& variables = calls[call].recorded->variables;
    const auto found = variables.find(name);
    return found == variables.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
}

std::vector<Search> searchesIn(std::span<const RecordedGame> games) {
    std::vector<SourcePlace> recursive;
    for (const RecordedGame& game : games)
        for (const RecordedCall& call : game.calls) {
            if (std::ranges::count(recursive, call.definedAt) > 0)
                continue;
            auto outer = call.caller;
            while (outer && game.calls[*outer].definedAt != call.definedAt)
                outer = game.calls[*outer].caller;
            if (outer || call.namesItself)
                recursive.push_back(call.definedAt);
        }
    std::vector<Search> searches;
    if (recursive.size() > 1)
        searches.push_back(searchThrough(games, recursive));
    for (const SourcePlace& function : recursive)
        searches.push_back(searchThrough(games, {&function, 1}));
    return searches;
}

} // namespace caniwin
