#include "core/analysis/tree/game_tree.h"
#include "core/analysis/tree/tree_dot.h"
#include "core/analysis/tree/tree_layout.h"
#include "core/analysis/tree/tree_wording.h"
#include "core/analysis/tree/unfolding.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStandardPaths>
#include <QTest>

#include <random>

namespace caniwin {
namespace {

using test::BruteForce;

/// Pairs of edges that cross, of those between nodes that are not stacked.
int countCrossings(const GameTree& tree, const std::vector<NodePlace>& places) {
    std::vector<TreeEdge> edges = tree.edges();
    std::erase_if(edges, [&](const TreeEdge& edge) { return places[edge.to].stackRow > 0; });
    const auto distance = [&](NodeId from, NodeId to) {
        return places[to].column - places[from].column;
    };
    int crossings = 0;
    for (auto one = edges.begin(); one != edges.end(); ++one)
        for (auto other = one + 1;
             other != edges.end() && tree[other->from].depth == tree[one->from].depth; ++other)
            if (distance(one->from, other->from) * distance(one->to, other->to) < 0)
                ++crossings;
    return crossings;
}

/// Counts the nodes of each form by plain recursion.
struct NodeCounter {
    QString goal;
    BruteForce solver{goal};
    std::set<std::vector<int>> positions = {};

    std::set<int> legal(const std::vector<int>& left, int needed) const {
        std::set<int> numbers;
        for (const int number : left)
            if (needed >= (goal == "exact" ? number : 1))
                numbers.insert(number);
        return numbers;
    }

    std::size_t every(const std::vector<int>& left, int needed) {
        positions.insert(left);
        std::size_t count = 1;
        for (const int number : legal(left, needed))
            count += every(BruteForce::without(left, number), needed - number);
        return count;
    }

    std::size_t strategy(const std::vector<int>& left, int needed) {
        const auto here = solver.solve(left, needed);
        std::size_t count = 1;
        for (const int number : legal(left, needed)) {
            const auto rest = BruteForce::without(left, number);
            const auto there = solver.solve(rest, needed - number);
            if (!here.wins)
                count += strategy(rest, needed - number);
            else if (!there.wins && there.picks == here.picks - 1)
                return 1 + strategy(rest, needed - number);
        }
        return count;
    }
};

GameTree wholeTree(const Rules& rules, TreeForm form, int depth = 1'000'000) {
    return GameTree::toDepth(*Solution::solve(rules), {}, form, depth);
}

} // namespace

class GameTreeTest : public QObject {
    Q_OBJECT
private slots:
    void formsMatchBruteForce() {
        for (const Goal goal : {Goal::Reach, Goal::Exact, Goal::Avoid}) {
            for (const auto& [max, copies] : {std::pair(4, 1), {6, 1}, {3, 2}}) {
                for (int total = 1; total <= sumUpTo(max) * copies; total += max == 6 ? 4 : 1) {
                    const Rules rules(Pool::upTo(max, Copies(copies)), total, goal);
                    NodeCounter counter{QString(nameOf(goal))};
                    const auto pool = BruteForce::upTo(max, copies);
                    const std::size_t every = counter.every(pool, total);
                    QCOMPARE(wholeTree(rules, TreeForm::Every).size(), every);
                    QCOMPARE(wholeTree(rules, TreeForm::Strategy).size(),
                             counter.strategy(pool, total));
                    const GameTree merged = wholeTree(rules, TreeForm::Merged);
                    QCOMPARE(merged.size(), counter.positions.size());
                    QCOMPARE(std::size_t(merged.nodesSaved()), every - merged.size());
                }
            }
        }
    }

    void stressesTheBestLineInEveryForm() {
        const auto solution = Solution::solve(Rules::ordinary(5, 12));
        for (const auto& form : namesOf(TreeForm{})) {
            const GameTree tree = GameTree::toDepth(*solution, {}, form.value, 9);
            Picks line;
            for (const TreeEdge& edge : tree.edges())
                if (edge.isOnBestLine)
                    line.push_back(edge.pick);
            QCOMPARE(line, solution->bestLine({}));
        }
    }

    void buildsOnlyWhatIsExpanded() {
        const auto solution = Solution::solve(Rules::ordinary(12, 50));
        const GameTree tree =
            GameTree::of(*solution, {3}, TreeForm::Every, {{3, 8}, {3, 1, 2}, {5}, {3, 3}});
        QCOMPARE(tree.size(), 1U + 11 + 10);
        QCOMPARE(tree.picksTo(*tree.find({3, 8, 12})), (Picks{3, 8, 12}));
        QVERIFY(!tree.find({3, 1, 2}));
        QVERIFY(!tree.find({5}));
        QCOMPARE(tree.nearest({3, 1, 2}), *tree.find({3, 1}));
    }

    void aMergedNodeFoldsWhicheverWayItWasExpanded() {
        const auto solution = Solution::solve(Rules::ordinary(5, 12));
        TreeState state{{}, TreeForm::Merged, {{1}, {3}, {3, 1}}};
        const GameTree tree = treeToShow(*solution, {}, state, {});
        QCOMPARE(tree.find({1, 3}), tree.find({3, 1}));
        QVERIFY(tree.find({1, 3, 5}));
        state = stateToggling(tree, *tree.find({1, 3}), state);
        QVERIFY(!treeToShow(*solution, {}, state, {}).find({3, 1, 5}));
    }

    void opensOnTheBestLineUntilThatIsFolded() {
        const auto solution = Solution::solve(Rules::ordinary(10, 40));
        const GameTree opening = treeToShow(*solution, {}, {}, {});
        QCOMPARE(opening.size(), 20U);
        const auto best = opening.find({*solution->bestPick({})});
        QCOMPARE(treeToShow(*solution, {}, stateToggling(opening, *best, {}), {}).size(), 11U);
    }

    void hiddenAnswersLeaveNoShape() {
        const auto solution = Solution::solve(Rules::ordinary(5, 12));
        const Answers hidden{true, {}, {}};
        const auto strategy =
            stateShowing(GameTree::toDepth(*solution, {}, TreeForm::Strategy, 9), {});
        QCOMPARE(treeToShow(*solution, {}, strategy, hidden).size(), 6U);
        const auto opening = treeToShow(*solution, {}, {}, hidden);
        QCOMPARE(opening.size(), 6U);
        const QString dot = treeDot(opening);
        for (const char* leak : {"wins", "fill", "penwidth"})
            QVERIFY2(!dot.contains(leak), leak);
    }

    void stopsAtTheLimitAndSaysSo() {
        const GameTree tree = wholeTree(Rules::ordinary(12, 50), TreeForm::Every);
        QVERIFY(tree.size() <= limits::treeNodes);
        QVERIFY(tree.size() > limits::treeNodes - 12);
        QVERIFY(treeSummary(tree).endsWith("stopped at the limit of 5,000"));
    }

    void settledGamesAreOneNode() {
        QCOMPARE(shortVerdict(wholeTree(Rules::ordinary(4, 11), TreeForm::Strategy).nodes().back()),
                 "nobody");
        QCOMPARE(wholeTree(Rules::ordinary(4, 0), TreeForm::Merged).size(), 1U);
    }

    void takesVeryDeepTrees() {
        const GameTree chain =
            wholeTree({Pool::of({1}, Copies::unlimited()), 100'000}, TreeForm::Every);
        QCOMPARE(chain.depth(), 4'999);
        QCOMPARE(tidyLayout(chain).back().column, 0.0);
        const GameTree lattice =
            wholeTree({Pool::upTo(2, Copies::unlimited()), 1'000}, TreeForm::Merged);
        QCOMPARE(lattice.nodesSaved(), GameTree::countless);
        QCOMPARE(countCrossings(lattice, layeredLayout(lattice)), 0);
    }

    void randomTreesAreTidy() {
        const auto solution = Solution::solve(Rules::ordinary(7, 22));
        std::mt19937 random(4);
        for (const TreeForm form : {TreeForm::Every, TreeForm::Strategy}) {
            TreeState state{{}, form, {}};
            for (int step = 0; step < 80; ++step) {
                const GameTree tree = treeToShow(*solution, {}, state, {});
                const auto places = tidyLayout(tree, step % 2 ? LastLevel::Stacks : LastLevel::Row);
                QCOMPARE(countCrossings(tree, places), 0);
                for (NodeId id = 1; id < tree.size(); ++id)
                    if (tree[id].depth == tree[id - 1].depth && places[id].stackRow == 0)
                        QVERIFY(places[id].column - places[id - 1].column > 0.999);
                for (NodeId id = 0; id < tree.size(); ++id)
                    if (const auto edges = tree.edgesFrom(id); !edges.empty())
                        QVERIFY(std::abs(places[edges.front().to].column +
                                         places[edges.back().to].column - 2 * places[id].column) <
                                1e-6);
                state = stateToggling(tree, random() % tree.size(), state);
            }
        }
    }

    void orderingLevelsRemovesCrossings() {
        // Three numbers make a cube, whose two middle levels are a ring of six.
        const GameTree cube = wholeTree(Rules::ordinary(3, 6), TreeForm::Merged);
        QCOMPARE(countCrossings(cube, layeredLayout(cube)), 2);

        const GameTree tree =
            GameTree::of(*Solution::solve(Rules::ordinary(7, 28)), {}, TreeForm::Merged,
                         {{1}, {4}, {7}, {1, 2}, {1, 7}, {4, 6}, {7, 3}});
        std::vector<NodePlace> asFound;
        asFound.reserve(tree.size());
        for (NodeId id = 0; id < tree.size(); ++id)
            asFound.push_back({double(id)});
        QVERIFY(countCrossings(tree, layeredLayout(tree)) < countCrossings(tree, asFound));
    }

    void masksHaveTheSmallestNumberAtTheRight() {
        const Rules single = Rules::ordinary(5, 12);
        QCOMPARE(maskText(single, single.replay(Picks{1, 4})), "01001");
        const Rules several(Pool::upTo(3, Copies(4)), 20);
        QCOMPARE(maskText(several, several.replay(Picks{1, 3, 3})), "201");
    }

    void graphvizReadsTheDot() {
        if (QStandardPaths::findExecutable("dot").isEmpty())
            QFAIL("Graphviz is not installed");
        for (const auto& form : namesOf(TreeForm{})) {
            const GameTree tree = wholeTree(Rules::ordinary(4, 6), form.value);
            const auto dot = treeDot(tree.showing({}), {.showsMasks = true});
            const test::Run run = test::run("dot", {"-Tplain"}, dot.toUtf8());
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.out.count("\nnode "), std::ssize(tree.nodes()));
            QCOMPARE(run.out.count("\nedge "), std::ssize(tree.edges()));
            QVERIFY(run.out.contains("0\\nFirst player wins in 3 picks\\n0000"));
        }
    }
};

CANIWIN_TEST(GameTreeTest)

} // namespace caniwin

#include "game_tree_test.moc"
