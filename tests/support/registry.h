#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace caniwin::test {

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

/// Runs the test of the file named by the first argument, as in `core-tests rules_test`, passing
/// the other arguments to Qt Test. With no argument it runs them all.
int runTests(int argc, char** argv);

} // namespace caniwin::test

/// Follows the one test class of a *_test.cpp file.
#define CANIWIN_TEST(Class)                                                                        \
    [[maybe_unused]] static const bool isRegistered##Class =                                       \
        caniwin::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
