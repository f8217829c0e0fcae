// Under Wine, runs the Linux program that has this file's name, and passes on what it prints.
// scripts/windows copies it once for each tool that the tests need and have no Windows build of.
#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <vector>

namespace {

template <class Function>
Function* wineFunction(const wchar_t* library, const char* name) {
    return reinterpret_cast<Function*>(
        reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(library), name)));
}

/// A word that is no Windows path stays as it is.
QByteArray forLinux(const QString& word) {
    if (word.mid(1, 1) != u":" || !QDir::isAbsolutePath(word))
        return word.toUtf8();
    return wineFunction<char*(const wchar_t*)>(L"kernel32", "wine_get_unix_file_name")(
        word.toStdWString().c_str());
}

void passOn(const QString& path, std::FILE* stream) {
    _setmode(_fileno(stream), _O_BINARY);
    QFile from(path);
    QFile to;
    if (from.open(QIODevice::ReadOnly) && to.open(stream, QIODevice::WriteOnly))
        to.write(from.readAll());
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Wine's pipes mean nothing to a Linux program, so its streams are files.
    const QTemporaryDir streams;
    _setmode(_fileno(stdin), _O_BINARY);
    QFile input;
    QFile copy(streams.filePath("in"));
    if (!input.open(stdin, QIODevice::ReadOnly) || !copy.open(QIODevice::WriteOnly))
        return 127;
    copy.write(input.readAll());
    copy.close();

    QByteArrayList words{"/bin/sh",
                         "-c",
                         R"(cd "$1" && shift && exec "$@" <"$0/in" >"$0/out" 2>"$0/err")",
                         forLinux(streams.path()),
                         forLinux(QDir::currentPath()),
                         QFileInfo(QCoreApplication::applicationFilePath()).baseName().toUtf8()};
    for (const QString& word : QCoreApplication::arguments().mid(1))
        words << forLinux(word);
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const LONG status =
        wineFunction<LONG(char**, int)>(L"ntdll", "__wine_unix_spawnvp")(pointers.data(), TRUE);
    passOn(streams.filePath("out"), stdout);
    passOn(streams.filePath("err"), stderr);
    return status;
}
