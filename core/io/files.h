#pragma once

#include "core/base/errors.h"
#include "core/io/text.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

class QIODevice;

namespace caniwin {

/// The whole file. Throws an InputError, or a LimitError past `limit` bytes; `kind` is what the
/// limit applies to, such as "a lesson file".
QByteArray readFile(const QString& path, std::size_t limit, const QString& kind);
/// The same for an open device, such as standard input.
QByteArray readAll(QIODevice& device, const QString& name, std::size_t limit, const QString& kind);

/// Reads the file and parses it, adding the path to whatever `parse` has to say against it.
template <class Parse>
auto parseFile(const QString& path, std::size_t limit, const QString& kind, Parse parse) {
    const QByteArray contents = readFile(path, limit, kind);
    try {
        return parse(contents);
    } catch (const Error& error) {
        throw InputError(phrase(translate("Files", "cannot open %1: %2"), path, error.what()));
    } catch (const std::bad_alloc&) {
        throw LimitError(phrase(translate("Files", "there is not enough memory to open %1"), path));
    }
}

/// Throws a WriteError if the path plainly cannot be saved to, so that long work is not wasted.
void checkSavable(const QString& path);

/// Replaces the file whole, or throws a WriteError and leaves it as it was.
void saveFile(const QString& path, const QByteArray& contents);

/// For several results, where one that cannot be written must not cost the others.
class WriteFailures {
public:
    void attempt(const std::function<void()>& write) {
        try {
            write();
        } catch (const WriteError& error) {
            first_ = first_.value_or(error.what());
        }
    }

    void throwFirst() const {
        if (first_)
            throw WriteError(*first_);
    }

private:
    std::optional<QString> first_;
};

} // namespace caniwin
