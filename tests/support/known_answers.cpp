#include "tests/support/known_answers.h"

#include "core/io/text.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caniwin::test {
namespace {

std::vector<int> numbersIn(const QJsonValue& array) {
    std::vector<int> numbers;
    for (const QJsonArray items = array.toArray(); const auto& item : items)
        numbers.push_back(item.toInt());
    return numbers;
}

} // namespace

std::map<int, std::set<int>> losingTotals() {
    std::map<int, std::set<int>> totals;
    for (const QByteArray& line : contentsOf(dataPath("losing-totals.txt")).split('\n')) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const QList<QByteArray> words = line.simplified().split(' ');
        std::set<int>& row = totals[words.front().chopped(1).toInt()];
        for (const QByteArray& word : words.mid(1))
            row.insert(word.toInt());
    }
    return totals;
}

std::vector<KnownPosition> knownPositions(const QString& name) {
    std::vector<KnownPosition> positions;
    for (const QByteArray& line : contentsOf(dataPath(name)).split('\n')) {
        if (line.isEmpty())
            continue;
        const QJsonObject row = QJsonDocument::fromJson(line).object();
        const Copies copies =
            row["copies"].isString() ? Copies::unlimited() : Copies(row["copies"].toInt(1));
        const Pool pool = row.contains("max") ? Pool::upTo(row["max"].toInt())
                                              : Pool::of(numbersIn(row["numbers"]), copies);
        const auto goal = parseName<Goal>(row["goal"].toString("reach"), "goal");
        positions.push_back({{pool, row["total"].toInt(), goal},
                             numbersIn(row["played"]),
                             row["analysis"].toObject()});
    }
    return positions;
}

} // namespace caniwin::test
