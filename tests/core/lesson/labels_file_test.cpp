#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class LabelsFileTest : public QObject {
    Q_OBJECT

    static Slide slideWith(const QByteArray& keys) {
        return parseDeck(
                   R"({"format": "caniwin-lesson", "version": 1, "rules": {"max": 4, "total": 6}, )" +
                   keys + "}")
            .slides.front();
    }

private slots:
    void aSlideKeepsItsLabelsAndItsQuestion() {
        Slide slide;
        slide.map.across = Across::Slack;
        slide.map.rows = Rows::Odd;
        slide.map.where = "slack < max − 1";
        slide.map.zoom = {{3, 9}, {0, 12}};
        slide.labels = {{MapRegion{{12, 12}, {69, 78}}, "a = \"b\" <c>", QPointF(0.125, -0.3)},
                        {MapRegion{{4, 8}, {0, 5}, Across::Slack}, "κ"},
                        {5, "tile"},
                        {Picks(), "root"},
                        {Picks{3, 8}, "node"}};
        QVERIFY(parseDeck(deckJson({{}, {slide}})).slides.front() == slide);
        QVERIFY(!deckJson({{}, {Slide()}}).contains("labels"));
    }

    void readsPlacesAsPeopleWriteThem() {
        const Slide slide = slideWith(
            R"("labels": {"tree": [{"at": "3, 1", "text": "c"}], "board": [{"at": 2, "text": "b"}], "map": [{"at": "2..4 : 3", "text": "a"}]})");
        QVERIFY(slide.labels ==
                (Labels{{MapRegion{{2, 4}, {3, 3}}, "a"}, {2, "b"}, {Picks{3, 1}, "c"}}));
    }

    void namesWhatIsWrong() {
        const std::vector<std::pair<QByteArray, QString>> faults{
            {R"("labels": {"map": [{"at": "9", "text": "a"}]})",
             "labels.map[0].at must name cells"},
            {R"("labels": {"map": [{"at": "9:5..2", "text": "a"}]})", "runs backwards"},
            {R"("labels": {"tree": [{"at": "root", "text": "a"}]})", "must name a node"},
            {R"("labels": {"board": [{"at": "2"}]})", "has no text"},
            {R"("labels": {"board": [{"at": "2", "text": "a", "offset": [0, 7]}]})",
             "from -1 to 1"},
            {R"("labels": {"board": [)" +
                 QByteArray(R"({"at": "2", "text": "a"},)").repeated(101).chopped(1) + "]}",
             "at most 100 labels"},
            {R"("map": {"where": "total = 3"})", "in map.where, "},
            {R"("map": {"range": {"max": [3, 3], "total": [0, 9]}, "rows": "even"})",
             "is not even"}};
        for (const auto& fault : faults) {
            const QString message = test::errorFrom([&] { slideWith(fault.first); });
            QVERIFY2(message.contains(fault.second), qPrintable(message));
        }
    }
};

CANIWIN_TEST(LabelsFileTest)

} // namespace caniwin

#include "labels_file_test.moc"
