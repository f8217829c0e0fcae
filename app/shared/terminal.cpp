#include "app/shared/terminal.h"

#include <csignal>

#if defined(_WIN32)
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#endif

namespace caniwin {

#if defined(_WIN32)

TerminalSetup::TerminalSetup() : codePage_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    // The progress bar clears its line with an escape code.
    if (const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE); GetConsoleMode(errors, &errorMode_))
        SetConsoleMode(errors, errorMode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // Text mode would end piped UTF-16 at its first byte 26. At a keyboard that byte is Ctrl+Z.
    if (const int input = _fileno(stdin); input >= 0 && _isatty(input) == 0)
        _setmode(input, _O_BINARY);
}

TerminalSetup::~TerminalSetup() {
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), errorMode_);
    SetConsoleOutputCP(codePage_);
}

QByteArrayList commandLineWords(int /*argc*/, char** /*argv*/) {
    // In argv, what the ANSI code page lacks has already become a question mark.
    int count = 0;
    wchar_t** wideWords = CommandLineToArgvW(GetCommandLineW(), &count);
    QByteArrayList words;
    for (int index = 1; index < count; ++index)
        words.push_back(QString::fromWCharArray(wideWords[index]).toUtf8());
    LocalFree(wideWords);
    return words;
}

#else

TerminalSetup::TerminalSetup() {
    // A file-size cap then shows as a failed write, with a message.
    std::signal(SIGXFSZ, SIG_IGN);
}

QByteArrayList commandLineWords(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

#endif

bool showText(const QString& text, std::FILE* stream) {
#if defined(_WIN32)
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (GetFileType(handle) == FILE_TYPE_UNKNOWN)
        return MessageBoxW(nullptr, text.toStdWString().c_str(), L"Can I Win", MB_OK) != 0;
#endif
    return std::fputs(text.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

} // namespace caniwin
