#pragma once

#include <QString>

/// The parts of a manual page that a program writes about itself.
namespace caniwin::roff {

/// Has a program print those parts. It is for the build, so --help leaves it out.
inline constexpr auto flag = "--help-roff";

/// Running text, in short lines that roff cannot take for requests.
QString text(const QString& words);

QString subsection(const QString& title);

/// A term in bold, with its meaning indented beside it.
QString entry(const QString& term, const QString& meaning);

} // namespace caniwin::roff
