#pragma once

#include "core/grade/run/confinement.h"

namespace caniwin::test {

#if defined(Q_OS_LINUX)
inline constexpr Rights rightsHere = Rights::Confined;
#else
inline constexpr Rights rightsHere = Rights::Users;
#endif

#if defined(Q_OS_WIN)
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Markup that may stand in a file's name here.
inline const QString markupInName = isWindows ? "&amp;" : "<b>";

} // namespace caniwin::test

/// Skips the rest of a test on Windows, which lacks that.
#define CANIWIN_NEEDS_UNIX(what)                                                                   \
    if (caniwin::test::isWindows)                                                                  \
    QSKIP("needs " what)
