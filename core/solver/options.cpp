#include "core/solver/options.h"

#include "core/solver/machine.h"

#include <algorithm>

namespace caniwin {

int SolveOptions::threadCount() const {
    return std::max(1, threads ? *threads : usableCores());
}

std::uint64_t SolveOptions::memoryBudget() const {
    return memory ? *memory : usableMemory() / 2;
}

void SolveOptions::checkMemory(std::uint64_t bytes, std::string_view job) const {
    if (bytes <= memoryBudget() && bytes < beyondCounting)
        return;
    const std::string amount =
        bytes < beyondCounting ? byteSize(bytes) : "more than " + byteSize(beyondCounting);
    throw LimitError(concat(job, " needs ", amount, " of memory, and the memory budget is ",
                            byteSize(memoryBudget())));
}

} // namespace caniwin
