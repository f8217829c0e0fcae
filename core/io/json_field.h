#pragma once

#include "core/game/game_map.h"
#include "core/io/text.h"

#include <QJsonValue>

namespace caniwin {

/// A place in a JSON document. Reading it as the wrong kind throws an InputError with its path.
class JsonField {
public:
    /// Throws, naming the line, unless the bytes are a JSON object.
    static JsonField parse(const QByteArray& json);

    /// False when absent or null.
    explicit operator bool() const { return !value_.isUndefined() && !value_.isNull(); }
    bool isText() const { return value_.isString(); }
    const QString& path() const { return path_; }

    /// The members of an absent object are absent.
    JsonField operator[](const char* key) const;
    /// An absent array is empty.
    std::vector<JsonField> items() const;

    int integer(Range allowed) const;
    std::vector<int> integers(Range allowed) const;
    /// From `least` to `most`, and not only whole.
    double number(int least, int most) const;
    /// [first, last].
    Range range(Range allowed) const;
    /// [max, total].
    Cell cell() const;
    /// {"max": [first, last], "total": [first, last]}.
    MapRange mapRange() const;
    /// These are false, empty or `otherwise` when absent.
    bool flag() const;
    QString text() const;
    template <class Enum>
    Enum choice(Enum otherwise) const {
        return *this ? parseName<Enum>(text(), path_) : otherwise;
    }

private:
    JsonField(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}
    std::pair<int, int> pair(Range first, Range second) const;
    /// The message takes the path, and any bounds as %2 and %3.
    void require(bool isRightKind, const char* message, Range bounds = {}) const;

    QJsonValue value_;
    QString path_;
};

} // namespace caniwin
