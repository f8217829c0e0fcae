#include "core/base/parallel.h"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace caniwin {

void runOnThreads(int threads, const std::function<void(int)>& work) {
    std::mutex mutex;
    std::exception_ptr failure;
    const auto guardedWork = [&](int index) {
        try {
            work(index);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!failure)
                failure = std::current_exception();
        }
    };

    std::vector<std::thread> helpers;
    helpers.reserve(static_cast<std::size_t>(threads));
    for (int index = 1; index < threads; ++index) {
        try {
            helpers.emplace_back(guardedWork, index);
        } catch (const std::system_error&) {
            break;
        }
    }
    guardedWork(0);
    for (std::thread& helper : helpers)
        helper.join();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace caniwin
