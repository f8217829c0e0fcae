#pragma once

#include <string>
#include <string_view>

/// The parts of a manual page that a program writes about itself.
namespace caniwin::roff {

/// Has a program print those parts. It is for the build, so --help leaves it out.
inline constexpr std::string_view flag = "--help-roff";

/// Running text, in short lines that roff cannot take for requests.
std::string text(std::string_view words);

std::string subsection(std::string_view title);

/// A term in bold, with its meaning indented beside it.
std::string entry(std::string_view term, std::string_view meaning);

} // namespace caniwin::roff
