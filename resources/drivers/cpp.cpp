// Runs a C++ file, which is included at the end. CANIWIN_FUNCTION is the function's full name, and
// CANIWIN_CLASS its class if it has one. See README.md.
//
// With CANIWIN_NO_PRELUDE the solution sees none of our headers, and this file is compiled again
// with CANIWIN_NO_SOLUTION for the rest. CANIWIN_LOCATE is for a run under AddressSanitizer, and
// CANIWIN_RECORD for a solution that was rewritten to record its calls.

bool caniwinAsk(int max, int total);

#if defined(CANIWIN_NO_SOLUTION) || !defined(CANIWIN_NO_PRELUDE)
#if defined(CANIWIN_NO_SOLUTION)
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
#elif __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#endif
#include <cassert>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace caniwin_driver {

constexpr int startAgain = 3;

// These two come before anything of the solution's can read or print.
std::FILE* const channel = [] {
    std::FILE* const answers = fdopen(dup(1), "w");
    if (std::getenv("CANIWIN_PRINTS") != nullptr) {
        const std::ios_base::Init streams;
        dup2(2, 1);
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
        return answers;
    }
#ifdef _WIN32
    std::freopen("NUL", "w", stdout);
#else
    std::freopen("/dev/null", "w", stdout);
#endif
    std::cerr.rdbuf(nullptr);
    std::clog.rdbuf(nullptr);
    return answers;
}();

const std::vector<int> numbers = [] {
    const std::ios_base::Init streams;
    std::vector<int> all;
    for (int number = 0; std::cin >> number;)
        all.push_back(number);
    return all;
}();

void say(std::string line) {
    std::replace(line.begin(), line.end(), '\n', ' ');
    std::fprintf(channel, "%.400s\n", line.c_str());
    std::fflush(channel);
}

void answerCases() {
    int status = 0;
    for (std::size_t at = 1; at + 1 < numbers.size(); at += 2) {
#ifdef CANIWIN_LOCATE
        // An exception that nothing catches aborts with its stack whole.
        caniwinAsk(numbers[at], numbers[at + 1]);
        continue;
#endif
        try {
            say(caniwinAsk(numbers[at], numbers[at + 1]) ? "1" : "0");
            continue;
        } catch (const std::bad_alloc&) {
            std::fputs("memory\n", channel);
            std::fflush(channel);
            std::_Exit(startAgain);
        } catch (const std::out_of_range& error) {
            say(std::string("raised\tstd::out_of_range\t\t") + error.what());
        } catch (const std::exception& error) {
            say(std::string("raised\tstd::exception\t\t") + error.what());
        } catch (...) {
            say("raised\tthrow");
        }
        status = 1;
    }
    std::_Exit(status);
}

struct SourceLocation {
    const char* file;
    unsigned line;
};

} // namespace caniwin_driver

// -fsanitize=return calls this where a function ends without its value. A warning would not do: many
// right solutions have such an end and never reach it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the compiler names it.
extern "C" void __ubsan_handle_missing_return(void* data) {
    using namespace caniwin_driver;
    say("nothing\t\t" + std::to_string(static_cast<SourceLocation*>(data)->line));
    std::_Exit(startAgain);
}

#ifdef CANIWIN_LOCATE
extern "C" const char* __asan_default_options() {
    return "log_path=sanitizer:handle_abort=1:handle_sigill=1:detect_leaks=0:symbolize=0:"
           "verify_asan_link_order=0:hard_rss_limit_mb=2048:stack_trace_format='frame %o %m'";
}
#endif

#ifdef CANIWIN_RECORD
#include "cpp_recorder.h"

int main(int /*count*/, char** arguments) {
    caniwin_driver::recordGame(std::strtoul(arguments[1], nullptr, 10),
                               std::strtol(arguments[2], nullptr, 10));
}
#else
int main() {
    caniwin_driver::answerCases();
}
#endif

using namespace std;
#endif

#ifndef CANIWIN_NO_SOLUTION
#define main caniwinUnusedMain
#ifdef CANIWIN_RECORD
#include "caniwin_rewritten.cpp"
#else
#include "caniwin_submission.cpp"
#endif
#undef main
#undef int
#undef bool

#ifdef CANIWIN_FUNCTION
bool caniwinAsk(int caniwinMax, int caniwinTotal) {
#ifdef CANIWIN_CLASS
    struct CaniwinOwner {
        CANIWIN_CLASS* caniwinObject = new CANIWIN_CLASS();
        ~CaniwinOwner() { delete caniwinObject; }
    };
    return CaniwinOwner().caniwinObject->CANIWIN_FUNCTION(caniwinMax, caniwinTotal);
#else
    return CANIWIN_FUNCTION(caniwinMax, caniwinTotal);
#endif
}
#endif
#endif
