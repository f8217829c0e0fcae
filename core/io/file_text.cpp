#include "core/io/file_text.h"

#include "core/io/line_error.h"

#include <QStringDecoder>

#include <algorithm>

namespace caniwin {

QString textOfFile(QByteArrayView bytes, BadBytes badBytes) {
    using Flag = QStringConverter::Flag;
    // Given the first character, Qt needs no byte-order mark.
    const auto* first = std::ranges::find_if(bytes, [](char byte) { return byte != 0; });
    const auto encoding =
        QStringConverter::encodingForData(bytes, first == bytes.end() ? 0 : uchar(*first))
            .value_or(QStringConverter::Utf8);
    const bool refuses = badBytes == BadBytes::Refuse;
    QStringDecoder decoder(encoding, QStringConverter::Flags(Flag::Stateless) |
                                         (refuses ? Flag::ConvertInvalidToNull : Flag::Default));
    QString text = decoder(bytes);

    const auto lineAt = [&text](qsizetype at) {
        return static_cast<int>(QStringView(text).left(at).count(u'\n')) + 1;
    };
    if (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0)
        throw LineError(lineAt(text.size()),
                        translate("Files", "the text stops in the middle of a character"));
    if (refuses && decoder.hasError())
        throw LineError(
            lineAt(text.indexOf(QChar::Null)),
            translate("Files", "a character is in an unknown encoding; save the file as UTF-8"));
    return text;
}

} // namespace caniwin
