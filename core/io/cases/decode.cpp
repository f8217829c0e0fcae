#include "core/io/cases/decode.h"

#include "core/game/errors.h"
#include "core/game/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace caniwin::cases {
namespace {

using Encoding = QStringConverter::Encoding;

/// From a byte-order mark, or from the zero bytes that digits and letters have in UTF-16.
Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 512);
    qsizetype evenZeros = 0;
    qsizetype oddZeros = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        evenZeros += bytes[2 * pair] == 0 ? 1 : 0;
        oddZeros += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (std::max(evenZeros, oddZeros) * 2 <= pairs)
        return Encoding::Utf8;
    return oddZeros > evenZeros ? Encoding::Utf16LE : Encoding::Utf16BE;
}

/// Empty for a character that shows nothing.
std::optional<char16_t> plainForm(char16_t character) {
    if (character >= u'！' && character <= u'～')
        return static_cast<char16_t>(character - u'！' + u'!');
    switch (character) {
    case u'\r':
    case u'\u2028':
    case u'\u2029':
        return u'\n';
    case u'\t':
    case u'\n':
        return character;
    case u'−':
    case u'–':
        return u'-';
    case u'“':
    case u'”':
        return u'"';
    case u'‘':
    case u'’':
        return u'\'';
    case u'\x1A': // Ends a DOS file.
        return std::nullopt;
    default:
        if (QChar::isSpace(character))
            return u' ';
        if (character > 0x7F && QChar::category(character) == QChar::Other_Format)
            return std::nullopt;
        return character;
    }
}

/// Block by block, so that the text is never held as UTF-16. Empty if it is not in this encoding.
std::optional<std::string> decodedAs(Encoding encoding, const QByteArray& bytes) {
    constexpr qsizetype blockSize = 1 << 16;
    QStringDecoder decoder(encoding);
    QStringEncoder encoder(Encoding::Utf8);
    std::string text;
    text.reserve(static_cast<std::size_t>(bytes.size()));
    bool followsReturn = false;
    std::u16string plain;
    // Marks that show nothing bring out a character that the file stops in the middle of.
    const QByteArray ending = encoding == Encoding::Utf8 ? "\x1A\x1A\x1A" : "";
    for (qsizetype start = 0; start < bytes.size(); start += blockSize) {
        const bool isLast = start + blockSize >= bytes.size();
        const QString block = decoder(bytes.mid(start, blockSize) + (isLast ? ending : ""));
        if (decoder.hasError())
            return std::nullopt;
        plain.clear();
        for (const char16_t character : std::u16string_view(
                 QStringView(block).utf16(), static_cast<std::size_t>(block.size()))) {
            if (character >= u' ' && character < 0x7F)
                plain += character;
            else if (const auto form = plainForm(character);
                     form && (!followsReturn || character != u'\n'))
                plain += *form;
            followsReturn = character == u'\r';
        }
        const QByteArray encoded = encoder(QStringView(plain));
        text.append(encoded.constData(), static_cast<std::size_t>(encoded.size()));
    }
    return text;
}

/// Text copied from a terminal can carry them.
void removeColourCodes(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\x1B' && text[at + 1] == '[') {
            const std::size_t end = text.find_first_not_of("0123456789;", at + 2);
            if (end != std::string::npos && (text[end] == 'm' || text[end] == 'K')) {
                at = end;
                continue;
            }
        }
        text[kept++] = text[at];
    }
    text.resize(kept);
}

} // namespace

std::string decoded(const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError("this is a workbook or an archive, not text: save the sheet as CSV");
    const Encoding encoding = likelyEncoding(bytes);
    if (encoding != Encoding::Utf8 && bytes.size() % 2 != 0)
        throw InputError("the text stops in the middle of a character");
    auto text = decodedAs(encoding, bytes);
    // Every legacy encoding agrees on the characters that make up a case.
    if (!text && encoding == Encoding::Utf8)
        text = decodedAs(Encoding::Latin1, bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);
    if (!text)
        throw InputError("the text is damaged: it is not valid Unicode");
    if (const std::size_t zero = text->find('\0'); zero != std::string::npos)
        throw InputError(concat("line ", std::count(text->data(), text->data() + zero, '\n') + 1,
                                ": this is not text: it holds a zero byte"));
    removeColourCodes(*text);
    return std::move(*text);
}

} // namespace caniwin::cases
