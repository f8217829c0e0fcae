#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace caniwin {

/// Zeroed bytes, aligned to a cache line. Unlike a vector's, the pages cost nothing until they are
/// touched, so even a huge table can be cancelled at once.
class TableMemory {
public:
    TableMemory() = default;
    /// Throws a LimitError when the system refuses.
    explicit TableMemory(std::uint64_t bytes);

    std::uint8_t* data() const { return data_; }
    std::uint64_t size() const { return size_; }

    /// What asking for `bytes` takes from the budget, alignment included.
    static std::uint64_t footprint(std::uint64_t bytes);

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    std::unique_ptr<void, Free> block_;
    std::uint8_t* data_ = nullptr;
    std::uint64_t size_ = 0;
};

} // namespace caniwin
