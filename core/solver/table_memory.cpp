#include "core/solver/table_memory.h"

#include "core/base/errors.h"
#include "core/base/plain_text.h"

#include <limits>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace caniwin {
namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

std::size_t alignmentFor(std::uint64_t bytes) {
    return bytes >= hugePageBytes ? hugePageBytes : 64;
}

} // namespace

std::uint64_t TableMemory::footprint(std::uint64_t bytes) {
    return bytes + alignmentFor(bytes);
}

TableMemory::TableMemory(std::uint64_t bytes) : size_(bytes) {
    auto space = static_cast<std::size_t>(footprint(bytes));
    if (bytes < std::numeric_limits<std::size_t>::max() / 2)
        block_.reset(std::calloc(space, 1));
    void* start = block_.get();
    if (start == nullptr)
        throw LimitError(
            plain::phrase(plain::translate("Solver", "the system could not provide %1 of memory"),
                          plain::byteSize(bytes)));
    std::align(alignmentFor(bytes), static_cast<std::size_t>(bytes), start, space);
    data_ = static_cast<std::uint8_t*>(start);
#if defined(__linux__)
    // Faulting in small pages costs more than filling them. A refusal only costs time.
    if (bytes >= hugePageBytes)
        madvise(data_, static_cast<std::size_t>(bytes), MADV_HUGEPAGE);
#endif
}

} // namespace caniwin
