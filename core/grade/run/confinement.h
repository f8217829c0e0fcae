#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <optional>

namespace caniwin {

enum class Rights : std::uint8_t {
    Confined, ///< Under Landlock and a filter of system calls, or not at all.
    Users,    ///< It can do whatever the user can.
};

enum class Forks : std::uint8_t {
    Refused,
    /// C++ goes on from a refusal in silence, so its fork() ends it. system() is only refused.
    Fatal,
    Allowed
};

/// Where and how a step that touches a student's code runs.
struct Confinement {
    /// Within the folder, where the copies of the student's files lie.
    static constexpr auto ownFolder = "own";

    /// The only place where it may write.
    QString folder;
    /// In bytes. With 0 it may reserve any amount, as a sanitizer must.
    std::uint64_t memoryCap = 0;
    Rights rights = Rights::Confined;
    /// Files and folders, besides the system's programs and libraries.
    QStringList readable = {};
    /// When confined, it gets no others.
    QProcessEnvironment variables = {};
    Forks forks = Forks::Refused;
    /// Within the folder.
    QString workingFolder = ".";

    bool holds() const { return rights == Rights::Confined; }
};

/// Confines a process that tries to reach a canary file, the network and this process. Empty if
/// all of that fails; otherwise a whole sentence.
std::optional<QString> whyConfinementFails();

} // namespace caniwin
