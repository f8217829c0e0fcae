#pragma once

#include <stdexcept>

namespace caniwin {

/// A failure whose message is written for the user and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// From a QString, which this folder cannot name.
    template <class Text>
        requires requires(const Text& text) { text.toStdString(); }
    explicit Error(const Text& message) : std::runtime_error(message.toStdString()) {}
};

/// Arguments or a file that make no sense.
class InputError : public Error {
public:
    using Error::Error;
};

/// Sensible work that is past a limit or the memory budget.
class LimitError : public Error {
public:
    using Error::Error;
};

/// A result that could not be stored.
class WriteError : public Error {
public:
    using Error::Error;
};

/// Unwinds work that is no longer wanted. Not an Error: there is nothing to report.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace caniwin
