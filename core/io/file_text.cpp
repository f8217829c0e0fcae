#include "core/io/file_text.h"

#include "core/base/limits.h"
#include "core/io/line_error.h"

#include <QRegularExpression>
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

FileKind kindOfFile(const QByteArray& contents) {
    // An even size, so that a file that is cut off is left for its reader to report.
    const qsizetype size = std::min(contents.size() / 2 * 2, qsizetype{limits::lessonFileBytes});
    const QString start = textOfFile({contents.constData(), size}, BadBytes::Replace);
    if (!QStringView(start).trimmed().startsWith(u'{'))
        return FileKind::Cases;
    static const QRegularExpression format(R"("format"\s*:\s*"caniwin-(lesson|grade-report)\b)");
    const QString name = format.match(start).captured(1);
    return name.isEmpty()      ? FileKind::Cases
           : name == u"lesson" ? FileKind::Lesson
                               : FileKind::GradeReport;
}

} // namespace caniwin
