#pragma once

#include <QString>

#include <cstdint>
#include <set>

namespace caniwin {

/// What a source file holds, as far as reading it can tell. Nothing is run.
struct Contents {
    enum class Solution : std::uint8_t {
        None,
        /// It cannot be read, or it exports a function with no name.
        Perhaps,
        Defined
    };

    Solution solution = Solution::None;
    /// As canIWin or canIWin2, and not only as canIWinHelper.
    bool isPlainlyNamed = false;
    /// Whether no canIWin in it has a body, as in a starter that does not even compile.
    bool isBlank = false;
    /// The words that could name a file or a folder that it imports or includes.
    std::set<QString> references = {};
    /// Of C++, where the linker joins files that do not name each other.
    std::set<QString> declaredFunctions = {};
    std::set<QString> definedFunctions = {};
    /// Of Java.
    QString package = {};
    std::set<QString> types = {};

    bool definesSolution() const { return solution == Solution::Defined; }
};

Contents contentsOfSource(const QString& path);

} // namespace caniwin
