#include "core/cases/decode.h"

#include "core/io/file_text.h"
#include "core/io/line_error.h"

#include <QRegularExpression>

#include <utility>

namespace caniwin::cases {
namespace {

QChar plainForm(QChar character) {
    constexpr QStringView lookAlikes = u"\r\u2028\u2029−–“”‘’";
    constexpr QStringView plain = u"\n\n\n--\"\"''";
    if (character >= u'！' && character <= u'～')
        return QChar(character.unicode() - u'！' + u'!');
    if (const qsizetype at = lookAlikes.indexOf(character); at >= 0)
        return plain[at];
    return character.isSpace() && character != u'\t' && character != u'\n' ? u' ' : character;
}

} // namespace

std::string decoded(const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(translate(
            "Cases", "this is a workbook or an archive, not text: save the sheet as CSV"));
    // A terminal's colours, the end of a DOS file, and invisible marks.
    static const QRegularExpression unseen(R"(\e\[[\d;]*+[mK]|[\x1A\p{Cf}])");
    QString text = textOfFile(bytes, BadBytes::Replace);
    text.remove(unseen).replace("\r\n", "\n");
    for (QChar& character : text)
        if (character < u' ' || character > u'~')
            character = plainForm(character);
    // Before a digit a bad byte could be a sign, so it stays, for the reader of numbers to refuse.
    static const QRegularExpression harmless(R"(\x{FFFD}(?!\d))");
    text.replace(harmless, " ");
    if (const qsizetype zero = text.indexOf(QChar::Null); zero >= 0)
        throw LineError(
            static_cast<int>(text.first(zero).count(u'\n')) + 1,
            translate("Cases", "this is not text: it holds a zero byte; save the file as UTF-8"));
    const QByteArray utf8 = std::exchange(text, {}).toUtf8();
    return utf8.toStdString();
}

} // namespace caniwin::cases
