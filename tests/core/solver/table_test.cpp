#include "core/base/random.h"
#include "core/solver/sweep/table.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin::sweep {

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void overwritingTheLowerHalfKeepsEveryOpening() {
        Random random(464);
        for (const auto& [goal, name] : namesOf(Goal{})) {
            for (const Entry entry : {Entry::Bit, Entry::Byte}) {
                const int count = lineBitsOf(entry) + tileLineBits + 7;
                const Layout layout(Pool::upTo(count).numbers(), goal, entry);
                Table whole(layout);
                Table halved(layout, Keep::Openings);
                // From a table of mostly dead tiles to one with none, in the same memory.
                for (const int third : {2, 1, 0}) {
                    const int step = sumUpTo(count) / 3;
                    const Shape shape{count, third * step + random.between(0, step - 1)};
                    whole.fill(shape, 1, {});
                    halved.fill(shape, random.between(1, 4), {});
                    for (int size = 1; size <= count; ++size) {
                        const Set start = (Set{1} << size) - 1;
                        QVERIFY(halved.valueAt(start) == whole.valueAt(start));
                        for (Set pick = 1; pick <= start; pick *= 2)
                            QVERIFY(halved.valueAt(start ^ pick) == whole.valueAt(start ^ pick));
                    }
                }
            }
        }
    }

    void aJobMadeByHandFillsLine0FromItsOwnMask() {
        // With only the empty set dead, every pick is forced to the end and parity decides.
        Line tile{};
        Line dead{};
        dead.bytes[0] = 1;
        fillTile(Entry::Bit, {.tile = &tile,
                              .lineCount = 1,
                              .successors = {},
                              .levels = {},
                              .deadWeight = 0,
                              .deadMasks = {},
                              .deadMaskOfLine0 = &dead});
        for (Set set = 0; set < Set{1} << lineBitsOf(Entry::Bit); ++set) {
            const std::size_t place = placeInLine(set, Entry::Bit);
            QCOMPARE(tile.bytes[place / 8] >> (place % 8) & 1, std::popcount(set) % 2);
        }
    }

    void openingsNeedAboutHalfTheMemory() {
        const Layout layout(Pool::upTo(32).numbers(), Goal::Avoid, Entry::Bit);
        const Shape shape{32, 128};
        QCOMPARE(Table::bytesNeeded(layout, shape) >> 20, 514U);
        QCOMPARE(Table::bytesNeeded(layout, shape, Keep::Openings) >> 20, 261U);
    }
};
CANIWIN_TEST(TableTest)

} // namespace caniwin::sweep

#include "table_test.moc"
