#include "tests/support/registry.h"
#include "ui/figures/board/board_figure.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/render.h"
#include "ui/publish/page/type_gauge.h"

#include <QPainter>
#include <QTest>

namespace caniwin {
namespace {

/// Of the first piece that holds the word.
QRectF placeOfWord(const std::vector<DrawnText>& texts, const QString& word) {
    for (const DrawnText& drawn : texts)
        if (drawn.text.contains(word))
            return drawn.rect;
    qFatal("%s is not drawn", qPrintable(word));
}

} // namespace

class DirectionTest : public QObject {
    Q_OBJECT
private slots:
    void aLineReadsItsOwnWayOnAnyPainter() {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            const auto isHebrewAtTheRight = [direction](const QString& line) {
                const auto texts = textsDrawnBy([&](QPainter& painter) {
                    painter.setLayoutDirection(direction);
                    drawFittedText(painter, {0, 0, 400, 20}, line, Style().font(), Qt::black);
                });
                return placeOfWord(texts, "שלום").left() > placeOfWord(texts, "Nim").left();
            };
            QVERIFY(isHebrewAtTheRight("שלום Nim"));
            QVERIFY(isHebrewAtTheRight("Nim שלום"));
        }
    }

    void aWrappedLineKeepsItsParagraphsDirection() {
        const QFont font = Style().font();
        const double width = textWidth("Nimnimnim עולם", font) + 6;
        const auto texts = textsDrawnBy([&](QPainter& painter) {
            drawWrappedText(painter, {0, 0, width, 200}, "שלום שלום Nimnimnim עולם\nLeft\nימין",
                            font, Qt::black);
        });
        QCOMPARE(placeOfWord(texts, "Nim").bottom(), placeOfWord(texts, "עולם").bottom());
        QVERIFY(placeOfWord(texts, "Nim").top() > placeOfWord(texts, "שלום").bottom());
        QVERIFY(placeOfWord(texts, "Nim").left() > placeOfWord(texts, "עולם").left());
        QCOMPARE(placeOfWord(texts, "Left").left(), 0.0);
        QVERIFY(std::abs(placeOfWord(texts, "ימין").right() - width) < 1);
    }

    void titlesCaptionsAndLabelsFindTheirDirection() {
        const BoardFigure figure(
            BoardContent{Rules::ordinary(5, 12), {}, nullptr, false, {{3, "תווית Tag"}}});
        Page page;
        page.title = "عنوان Head";
        page.caption = "כיתוב Foot";
        const auto texts =
            textsDrawnBy([&](QPainter& painter) { drawPage(painter, figure, page); });
        const QString svg = QString::fromUtf8(renderFile(figure, page, FileFormat::Svg));
        for (const QString line : {"عنوان Head", "כיתוב Foot", "תווית Tag"}) {
            const QStringList words = line.split(' ');
            QVERIFY(placeOfWord(texts, words[0]).left() > placeOfWord(texts, words[1]).left());
            QVERIFY(svg.contains(QChar(0x202B) + line + QChar(0x202C)));
        }
        for (const QString word : {"عنوان", "כיתוב"})
            QVERIFY(placeOfWord(texts, word).left() > page.pixels().width() * 0.8);
        QCOMPARE(svg.count(QChar(0x202B)), 3);
    }
};

CANIWIN_TEST(DirectionTest)

} // namespace caniwin

#include "direction_test.moc"
