#include "core/io/text.h"

namespace caniwin {

namespace {

QStringList numerals(std::span<const int> numbers) {
    QStringList items;
    for (const int number : numbers)
        items << QString::number(number);
    return items;
}

} // namespace

QString translate(const char* context, const char* english, const char* note) {
    return concat(plain::translate(context, english, note));
}

QString grouped(std::int64_t number) {
    return concat(plain::grouped(number));
}

QString byteSize(std::uint64_t bytes) {
    return concat(plain::byteSize(bytes));
}

QString binary(std::uint64_t mask, int digits) {
    return QString::number(mask, 2).rightJustified(digits, '0').right(digits);
}

QString joined(std::span<const int> numbers, const QString& separator) {
    return numerals(numbers).join(separator);
}

QString withCommas(const QStringList& items) {
    return items.join(translate("Text", ", ", "between the items of a list"));
}

QString listed(const QStringList& items, Conjunction conjunction) {
    if (items.size() < 2)
        return items.value(0);
    return phrase(conjunction == Conjunction::And
                      ? translate("Text", "%1 and %2", "%2 is the last item of a list")
                      : translate("Text", "%1 or %2", "%2 is the last item of a list"),
                  withCommas(items.first(items.size() - 1)), items.back());
}

QString listed(std::span<const int> numbers, Conjunction conjunction) {
    return listed(numerals(numbers), conjunction);
}

QString sentenceGap() {
    // An empty translation would count as none.
    return phrase(translate("Text", "%1 %2", "one sentence after another"), "", "");
}

QString paragraph(QStringList sentences) {
    sentences.removeAll({});
    return sentences.join(sentenceGap());
}

QString sentence(QString message) {
    const QString stop = translate("Text", ".", "ends a sentence");
    if (!message.endsWith('.') && !message.endsWith(stop))
        message += stop;
    // Any other letter starts a user's own name.
    return message.front().unicode() < 0x80 ? capitalized(message) : message;
}

QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString excerpt(const QString& text) {
    constexpr qsizetype mostBytes = 40;
    QString shown;
    for (const QChar letter : text) {
        if (!letter.isLowSurrogate() && shown.toUtf8().size() >= mostBytes) {
            shown += "…";
            break;
        }
        shown += letter < u' ' || letter == u'\x7F' ? u' ' : letter;
    }
    return phrase(translate("Text", "\"%1\"", "quotes what the user typed"), shown);
}

QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const QRegularExpressionMatch&)>& by) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + by(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString halfWidth(QString text) {
    constexpr char16_t offset = u'！' - u'!';
    for (QChar& letter : text)
        if (letter >= u'！' && letter <= u'～')
            letter = QChar(letter.unicode() - offset);
        else if (const qsizetype at = QStringView(u"\u3000、《》").indexOf(letter); at >= 0)
            letter = u" ,<>"[at];
    return text;
}

} // namespace caniwin
