#pragma once

#include <QByteArrayList>
#include <QString>

#include <cstdio>

namespace caniwin {

/// Makes the standard streams and signals behave alike on every system, for as long as it lives.
class TerminalSetup {
public:
    TerminalSetup();
    TerminalSetup(const TerminalSetup&) = delete;
    TerminalSetup& operator=(const TerminalSetup&) = delete;

#if defined(_WIN32)
    ~TerminalSetup();

private:
    unsigned int codePage_ = 0;
    unsigned long errorMode_ = 0;
#endif
};

/// The words after the program's name: UTF-8 on Windows, and elsewhere the bytes as they came.
QByteArrayList commandLineWords(int argc, char** argv);

/// Writes to the stream, or to a message box where Windows gave the program no such stream.
/// False if the text did not all get there.
bool showText(const QString& text, std::FILE* stream);

} // namespace caniwin
