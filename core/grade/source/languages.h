#pragma once

#include "core/grade/report.h"
#include "core/grade/run/process.h"
#include "core/grade/source/candidates.h"
#include "core/io/text.h"

namespace caniwin {

/// The student's file cannot be graded. The message names the file.
class LoadError : public InputError {
public:
    LoadError(const QString& path, Fault cause);
    Fault fault;
};

/// The machine lacks what a language needs, which is no fault of the student's.
class MissingTool : public InputError {
public:
    using InputError::InputError;
    MissingTool(const QString& needed, const QString& output)
        : InputError(concat(needed, "\n", output)), need(needed), toolOutput(output) {}

    QString need = what();
    /// What a tool that is there, but does not work, had to say.
    QString toolOutput;
};

inline constexpr Seconds timeToLoad{60};

struct Submission;

struct CrashSite {
    SourcePlace place;
    /// The stack is far deeper than any game.
    bool isEndless = false;
};

struct Runnable {
    Program program;
    std::vector<Candidate> candidates;
    /// These two are slow, and throw an Error if they fail. A language may lack either.
    std::function<Program(const Monitor&)> buildRecorder = {};
    std::function<CrashSite(Cell, const Monitor&)> locateCrash = {};
    /// Sentences for a solution that fails.
    QStringList warnings = {};
};

enum class Syntax : std::uint8_t { Python, Cpp, Java, JavaScript };

struct Language {
    const char* name;
    Syntax syntax;
    /// The copy gets the first.
    QStringList suffixes;
    /// Under resources/drivers.
    QString driver;
    /// The first that is installed runs it, unless the environment's variable names another.
    QStringList tools;
    const char* toInstall;
    /// Arguments that make the tool print where it is, as lines of KEY = VALUE.
    QStringList toLocate = {};
    /// The tool's arguments, which the driver's own follow. {heap} is a number of MiB, and {folder}
    /// is where the driver is.
    QStringList toList = {};
    QStringList toAnswer = {};
    Runnable (*prepare)(const Submission&, const Monitor&) = nullptr;
    const char* toolVariable = nullptr;
};

std::span<const Language> languages();
/// By the suffix. Null if it is no source file.
const Language* languageOf(const QString& path);
/// ".py, .cpp, …".
QString sourceSuffixes();

/// By the suffix.
bool isArchive(const QString& path);
bool isInAnotherLanguage(const QString& path);

} // namespace caniwin
