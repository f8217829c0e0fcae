#include "tests/support/registry.h"

#include "tests/support/systems.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace caniwin::test {
namespace {

auto& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

/// On Windows, Qt Test would otherwise write to a debugger. Qt decides at its first message.
void writeToTheConsole() {
    if (isWindows)
        qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
}
Q_CONSTRUCTOR_FUNCTION(writeToTheConsole)

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    return registry().emplace(QFileInfo(sourceFile).baseName(), std::move(make)).second;
}

int runTests(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, make] : registry())
            failures += QTest::qExec(make().get(), argc, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto found = registry().find(argv[1]);
    if (found == registry().end()) {
        qCritical("There is no test called %s", argv[1]);
        return 1;
    }
    argv[1] = argv[0];
    return QTest::qExec(found->second().get(), argc - 1, argv + 1) == 0 ? 0 : 1;
}

} // namespace caniwin::test
