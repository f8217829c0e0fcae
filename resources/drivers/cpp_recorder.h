// What a C++ solution calls once core has rewritten it for recording. cpp.cpp includes it.
#pragma once

namespace caniwin_driver {

/// Empty unless the value is a whole number, or an entry of a map whose value is one.
template <class Value>
std::optional<long long> numberIn(const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value> ||
                  std::is_same_v<Value, std::vector<bool>::reference>)
        return static_cast<long long>(value);
    else
        return std::nullopt;
}

template <class Key, class Value>
std::optional<long long> numberIn(const std::pair<const Key, Value>& entry) {
    return numberIn(entry.second);
}

/// As fields of a `call` line. Only a number or a small collection of them is said.
template <class Value>
void sayVariable(const char* name, const Value& value) {
    if constexpr (requires { value.to_ullong(); }) {
        if (value.size() < 64)
            sayVariable(name, value.to_ullong());
    } else if constexpr (requires { std::size(value), std::begin(value); }) {
        if (std::size(value) > 64)
            return;
        std::array<long long, 64> items{};
        std::size_t count = 0;
        for (const auto& item : value) {
            const auto number = numberIn(item);
            if (!number || *number <= -1000 || *number >= 1000)
                return;
            const bool isDigit = sizeof(item) == 1 && *number >= '0' && *number <= '9';
            items.at(count++) = isDigit ? *number - '0' : *number;
        }
        std::fprintf(channel, "\t%s\t[", name);
        for (std::size_t at = 0; at < count; ++at)
            std::fprintf(channel, "%lld,", items[at]);
    } else if (const auto number = numberIn(value)) {
        std::fprintf(channel, "\t%s\t%lld", name, *number);
    }
}

/// Globals cannot be made new, so each game takes a process.
[[noreturn]] inline void endGame(const char* outcome) {
    std::fprintf(channel, "%s\nend\n", outcome);
    std::fflush(channel);
    std::_Exit(startAgain);
}

/// The first variable of each of the solution's functions.
class Call {
public:
    struct Function {
        const char* name;
        int line;
        bool namesItself;
        const char* parameters;
        bool returnsBool;
    };

    /// Empty until recording starts.
    static inline std::optional<long> callsLeft;

    /// Names and values take turns in `variables`.
    template <class... Variables>
    explicit Call(const Function& function, const Variables&... variables)
        : caller_(std::exchange(innermost, this)), isBool_(function.returnsBool) {
        if (!callsLeft)
            return;
        if (--*callsLeft < 0)
            endGame("limit");
        std::fprintf(channel, "call\t%s\t%d\t%d\t%d\t%s", function.name, function.line,
                     function.namesItself ? 1 : 0, caller_ != nullptr ? caller_->callingAt_ : 0,
                     function.parameters);
        sayEach(variables...);
        std::fputc('\n', channel);
    }

    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    ~Call() {
        innermost = caller_;
        if (!callsLeft)
            return;
        std::fputs("return", channel);
        if (result_ && isBool_)
            std::fputs(*result_ != 0 ? "\ttrue\t1" : "\tfalse\t0", channel);
        else if (result_)
            std::fprintf(channel, "\t%lld\t%lld", *result_, *result_);
        else if (hasResult_)
            std::fputs("\t?\t", channel);
        if (hasResult_)
            std::fprintf(channel, "\t%d\t%d", returningAt_, hasLooped_ ? 1 : 0);
        std::fputc('\n', channel);
    }

    void callsAt(int line) { callingAt_ = line; }

    /// Always false, so that `if (loops()) {} else` can stand before a loop.
    bool loops() {
        hasLooped_ = true;
        return false;
    }

    Call& returnsAt(int line) {
        returningAt_ = line;
        return *this;
    }

    /// Takes the result. It is a comma since the built-in one steps in where the result is void.
    template <class Result>
    Result&& operator,(Result&& result) {
        hasResult_ = true;
        result_ = numberIn(result);
        isBool_ = isBool_ || std::is_same_v<std::decay_t<Result>, bool>;
        return std::forward<Result>(result);
    }

private:
    static void sayEach() {}
    template <class Value, class... Rest>
    static void sayEach(const char* name, const Value& value, const Rest&... rest) {
        sayVariable(name, value);
        sayEach(rest...);
    }

    static inline Call* innermost = nullptr;

    Call* caller_;
    bool isBool_;
    bool hasLooped_ = false;
    bool hasResult_ = false;
    int callingAt_ = 0;
    int returningAt_ = 0;
    std::optional<long long> result_;
};

[[noreturn]] inline void recordGame(std::size_t earlier, long limit) {
    try {
        for (std::size_t game = 0; game < earlier; ++game)
            caniwinAsk(numbers.at(2 * game + 1), numbers.at(2 * game + 2));
        Call::callsLeft = limit;
        endGame(caniwinAsk(numbers.at(2 * earlier + 1), numbers.at(2 * earlier + 2)) ? "1" : "0");
    } catch (...) {
        endGame("");
    }
}

} // namespace caniwin_driver
