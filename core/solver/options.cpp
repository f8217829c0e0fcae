#include "core/solver/options.h"

#include "core/base/errors.h"
#include "core/base/machine.h"
#include "core/base/plain_text.h"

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
    throw LimitError(plain::phrase(
        bytes < beyondCounting
            ? plain::translate("Solver", "%1 needs %2 of memory, and the memory budget is %3")
            : plain::translate("Solver",
                               "%1 needs more than %2 of memory, and the memory budget is %3"),
        job, plain::byteSize(std::min(bytes, beyondCounting)), plain::byteSize(memoryBudget())));
}

} // namespace caniwin
