#pragma once

#include "core/io/json.h"

#include <map>

namespace caniwin {

/// A list that holds each item once, so that slides can share a map.
class SharedItems {
public:
    std::size_t indexOf(const Json& item) {
        const auto [place, isNew] = indexes_.try_emplace(item.text(), items_.size());
        if (isNew)
            items_.push_back(item);
        return place->second;
    }
    const std::vector<Json>& items() const { return items_; }

private:
    std::vector<Json> items_;
    std::map<QString, std::size_t> indexes_;
};

} // namespace caniwin
