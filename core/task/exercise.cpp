#include "core/task/exercise.h"

#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/wording.h"
#include "core/analysis/play/computer.h"
#include "core/analysis/tree/tree_wording.h"

namespace caniwin {

namespace {

QString keyEntryFor(const Solution& solution, const Position& position) {
    const Analysis analysis = solution.analyze(position);
    const QString result = verdict(analysis.value, position.toMove());
    if (analysis.value.outcome == Outcome::Loss) {
        QStringList replies;
        for (const PickValue& move : analysis.moves) {
            const auto reply = solution.bestPick(solution.rules().after(position, move.number));
            replies.push_back(reply ? phrase("%1 → %2", move.number, *reply)
                                    : phrase(translate("Task", "%1 loses at once"), move.number));
        }
        return phrase(translate("Task", "%1. Each pick has a reply that beats it: %2."), result,
                      withCommas(replies));
    }
    const std::vector<int> winning = winningNumbers(analysis.moves);
    const QString entry =
        phrase(translate("Task", "%1. Winning picks: %2.", "%1. Winning pick: %2.", winning.size()),
               result, listed(winning));
    return analysis.bestLine.empty() ? entry
                                     : phrase(translate("Task", "%1 Best line: %2."), entry,
                                              picksText(analysis.bestLine));
}

/// `line`, carried on by perfect play for as long as anyone would watch.
Picks playedOn(const Solution& solution, Picks picks, Picks line) {
    picks.insert(picks.end(), line.begin(), line.end());
    while (std::ssize(line) < limits::poolSize &&
           !solution.rules().isOver(solution.rules().replay(picks)))
        picks.push_back(line.emplace_back(perfectPick(solution, picks)));
    return line;
}

Blank winnerBlank(QString name, Player winner, const QString& whyNotTheOther) {
    Blank blank{std::move(name), {}};
    for (const Player player : {Player::First, Player::Second})
        blank.options.push_back({markFor(player),
                                 player == winner,
                                 player == winner ? "" : whyNotTheOther,
                                 {},
                                 player,
                                 player == Player::First ? "F" : "S"});
    return blank;
}

QString turnIn(const Exercise& exercise) {
    if (exercise.picks.empty())
        return translate("Task", "The first player starts.");
    const Position position = exercise.position();
    return phrase(position.toMove() == Player::First
                      ? translate("Task", "The sum is %1 and the first player picks next.")
                      : translate("Task", "The sum is %1 and the second player picks next."),
                  position.runningTotal());
}

Exercise boardExercise(ExerciseKind kind, const Situation& situation) {
    Exercise exercise = blankExercise(kind, situation.rules, situation.picks);
    exercise.answer = keyEntryFor(situation.solution(), exercise.position());
    return exercise;
}

QString whyPickLoses(Player mover, const Picks& line) {
    if (line.size() == 1)
        return phrase(translate("Task", "Picking %1 loses at once."), line[0]);
    return phrase(
        mover == Player::First
            ? translate("Task",
                        "Picking %1 loses: the second player answers %2 and wins. Play goes %3.")
            : translate("Task",
                        "Picking %1 loses: the first player answers %2 and wins. Play goes %3."),
        line[0], line[1], picksText(line));
}

QString nodeNameFor(const TreeNode& node, const Picks& line) {
    return phrase(!node.hasPicks ? translate("Task", "%1, sum %2, game over")
                  : node.position.toMove() == Player::First
                      ? translate("Task", "%1, sum %2, the first player to pick")
                      : translate("Task", "%1, sum %2, the second player to pick"),
                  picksText(line), node.position.runningTotal());
}

/// From nothing but the marks of the node's children.
QString whyMarked(const GameTree& tree, NodeId id, const Solution& solution) {
    const TreeNode& node = tree[id];
    const Player mover = node.position.toMove();
    const QString mark = markFor(*node.winner());
    if (!node.hasPicks)
        return phrase(translate("Task", "The game is over at the ringed node. %1 So it is %2."),
                      simpleReasonFor(solution, node.position), mark);
    for (const TreeEdge& edge : tree.edgesFrom(id))
        if (tree[edge.to].winner() == mover)
            return phrase(
                mover == Player::First
                    ? translate("Task",
                                "The ringed node contradicts its children. There the first player "
                                "picks, and can take %1 to a node marked %2. So it is %2.")
                    : translate("Task",
                                "The ringed node contradicts its children. There the second player "
                                "picks, and can take %1 to a node marked %2. So it is %2."),
                edge.pick, mark);
    return phrase(
        mover == Player::First
            ? translate("Task", "The ringed node contradicts its children. There the first player "
                                "picks, but every pick leads to a node marked %1. So it is %1.")
            : translate("Task", "The ringed node contradicts its children. There the second player "
                                "picks, but every pick leads to a node marked %1. So it is %1."),
        mark);
}

void checkUnsettled(const Rules& rules) {
    if (!rules.isPlayable())
        throw InputError(
            translate("Task", "this game is settled before any pick, so there is nothing to ask"));
}

} // namespace

Exercise poseWhoWins(const Situation& situation) {
    Exercise exercise = boardExercise(ExerciseKind::WhoWins, situation);
    const Solution& solution = situation.solution();
    const Position position = exercise.position();
    exercise.question = paragraph({turnIn(exercise), translate("Task", "Who wins, and how?")});
    exercise.prompt = paragraph(
        {turnIn(exercise), translate("Task", "Who wins, if both play as well as they can?")});
    const Player winner = *winnerOf(solution.value(position).outcome, position.toMove());
    const QString why =
        paragraph({winner == Player::First ? translate("Task", "First player wins.")
                                           : translate("Task", "Second player wins."),
                   simpleReasonFor(solution, position)});
    exercise.choice = {translate("Task", "Winner"), {}};
    const Picks line = playedOn(solution, exercise.picks, {});
    for (const Player player : {Player::First, Player::Second})
        exercise.choice->options.push_back(
            player == winner
                ? Option{playerName(player), true, why, {}, player}
                : Option{playerName(player), false,
                         paragraph({why, phrase(translate("Task", "Best play goes %1."),
                                                picksText(line))}),
                         line, player});
    return exercise;
}

Exercise poseWinningPick(const Situation& situation) {
    Exercise exercise = boardExercise(ExerciseKind::WinningPick, situation);
    const Solution& solution = situation.solution();
    const Position position = exercise.position();
    const std::vector<PickValue> moves = solution.moves(position);
    const std::size_t winning = winningNumbers(moves).size();
    if (winning == 0)
        throw InputError(position.toMove() == Player::First
                             ? translate("Task", "there is no winning pick to find, since the "
                                                 "second player wins whatever is picked")
                             : translate("Task", "there is no winning pick to find, since the "
                                                 "first player wins whatever is picked"));
    exercise.question = exercise.prompt =
        paragraph({turnIn(exercise), winning == 1 ? translate("Task", "Just one pick wins. Which?")
                                                  : translate("Task", "Find a pick that wins.")});
    exercise.choice = {translate("Task", "Pick", "a noun, before the numbers to choose from"), {}};
    for (const auto& [number, value] : moves) {
        const bool wins = value.outcome == Outcome::Win;
        const Picks line = wins ? Picks{number} : playedOn(solution, exercise.picks, {number});
        exercise.choice->options.push_back(
            {concat(number), wins,
             wins ? paragraph({phrase(translate("Task", "Picking %1 wins."), number),
                               simpleReasonFor(solution, exercise.rules.after(position, number))})
                  : whyPickLoses(position.toMove(), line),
             line});
    }
    return exercise;
}

Exercise posePlay(const Situation& situation) {
    Exercise exercise = boardExercise(ExerciseKind::Play, situation);
    exercise.question = exercise.prompt =
        exercise.position().toMove() == Player::First
            ? translate("Task",
                        "You are the first player, and it is your pick. Can you beat the computer?")
            : translate(
                  "Task",
                  "You are the second player, and it is your pick. Can you beat the computer?");
    return exercise;
}

Exercise poseTree(const Situation& situation) {
    Exercise exercise = blankExercise(ExerciseKind::MarkTree, situation.rules, situation.picks);
    const Solution& solution = situation.solution();
    exercise.tree = std::make_shared<const GameTree>(
        GameTree::toDepth(solution, exercise.picks, TreeForm::Every, limits::taskTreeDepth + 1));
    const GameTree& tree = *exercise.tree;
    if (tree.size() > limits::taskTreeNodes || tree.depth() > limits::taskTreeDepth ||
        tree.isCutShort())
        throw InputError(phrase(translate("Task", "the tree from here is too large to mark: it may "
                                                  "have %1 nodes and be %2 picks deep"),
                                limits::taskTreeNodes, limits::taskTreeDepth));
    exercise.question = paragraph(
        {turnIn(exercise),
         translate("Task",
                   "Each edge is a pick and each box shows the sum. In each box write 1st if the "
                   "first player wins from there, or 2nd if the second player does.")});
    exercise.prompt = paragraph(
        {turnIn(exercise), translate("Task", "Each edge is a pick and each box shows the sum. Mark "
                                             "each box with who wins from there: 1st or 2nd.")});
    QString rows;
    for (NodeId id = 0; id < tree.size(); ++id) {
        const Player winner = exercise.winners.emplace_back(*tree[id].winner());
        rows += concat(id == 0                               ? ""
                       : tree[id].depth > tree[id - 1].depth ? " / "
                                                             : " ",
                       markFor(winner));
        const Picks picks = tree.picksTo(id);
        exercise.blanks.push_back(winnerBlank(
            nodeNameFor(tree[id], {picks.begin() + std::ssize(exercise.picks), picks.end()}),
            winner, whyMarked(tree, id, solution)));
    }
    exercise.answer = phrase(translate("Task", "Row by row: %1."), rows);
    exercise.upshot = keyEntryFor(solution, exercise.position());
    return exercise;
}

/// From the game's total on, or as near as the row of the map allows.
Exercise poseStrip(const Situation& situation) {
    const Rules& rules = situation.rules;
    checkUnsettled(rules);
    const int last = std::min(rules.total() + stripLength - 1,
                              rules.pool().sum().value_or(limits::totalWithUnlimitedCopies));
    return stripExercise(rules.pool(), {std::max(1, last - stripLength + 1), last}, rules.goal(),
                         situation.options, situation.monitor);
}

std::size_t Blank::rightOption() const {
    return static_cast<std::size_t>(std::ranges::find_if(options, &Option::isRight) -
                                    options.begin());
}

QString Exercise::givenInWords() const {
    QStringList entries;
    for (const auto& [used, wins] : memo)
        entries.push_back(concat(binary(used, rules.pool().size()), wins ? " true" : " false"));
    return memo.empty() ? "" : phrase(translate("Task", "The memo holds %1."), withCommas(entries));
}

QString Exercise::withOwnRules(const QString& words) const {
    if (rules.goal() == Goal::Reach && rules.pool().copies().isSingle())
        return words;
    return phrase(translate("Task", "This game has rules of its own. %1 %2"),
                  surface() == Surface::Strip ? rulesLine(GameFamily::of(rules)) : rulesLine(rules),
                  words);
}

QString markFor(Player player) {
    return player == Player::First ? translate("Task", "1st", "the first player, in a small box")
                                   : translate("Task", "2nd", "the second player, in a small box");
}

Exercise blankExercise(ExerciseKind kind, const Rules& rules, const Picks& picks) {
    Exercise exercise{kind, rules, picks};
    checkUnsettled(rules);
    if (rules.isOver(exercise.position()))
        throw InputError(translate("Task", "the game is over, so there is nothing left to ask"));
    constexpr std::size_t longestListed = 20;
    exercise.setting =
        picks.empty() ? phrase(translate("Task", "%1.", "a game, as a sentence"), gameTitle(rules))
        : picks.size() > longestListed
            ? phrase(translate("Task", "%1, after %n picks.", "%1, after %n pick.", picks.size()),
                     gameTitle(rules))
            : phrase(translate("Task", "%1, after the picks %2.", "%1, after the pick %2.",
                               picks.size()),
                     gameTitle(rules), listed(picks));
    return exercise;
}

Exercise stripExercise(const Pool& pool, Range totals, Goal goal, const SolveOptions& options,
                       const Monitor& monitor) {
    Exercise exercise{ExerciseKind::MapStrip, {pool, totals.first, goal}};
    exercise.setting = pool.max() ? phrase(translate("Task", "Max %1, totals %2 to %3."),
                                           *pool.max(), totals.first, totals.last)
                                  : phrase(translate("Task", "Numbers %1, totals %2 to %3."),
                                           listed(pool.numbers()), totals.first, totals.last);
    exercise.question = translate("Task", "Each total is a new game. Under it write 1st if the "
                                          "first player wins, or 2nd if the second player does.");
    exercise.prompt =
        translate("Task", "Each total is a new game. Mark it with who wins: 1st or 2nd.");

    std::vector<int> lost;
    QStringList marks;
    for (int total = totals.first; total <= totals.last; ++total) {
        const SolutionPtr solution =
            Solution::solve({pool, total, goal}, {}, Detail::Winners, options, monitor);
        const Player winner =
            exercise.winners.emplace_back(*winnerOf(solution->value({}).outcome, Player::First));
        marks.push_back(phrase(translate("Task", "%1: %2", "a total, and who wins it"), total,
                               markFor(winner)));
        if (winner == Player::Second)
            lost.push_back(total);
        exercise.blanks.push_back(winnerBlank(
            phrase(translate("Task", "Total %1"), total), winner,
            paragraph({phrase(winner == Player::First
                                  ? translate("Task", "At total %1 the first player wins.")
                                  : translate("Task", "At total %1 the second player wins."),
                              total),
                       simpleReasonFor(*solution, {})})));
    }
    exercise.answer = sentence(withCommas(marks));
    exercise.upshot = lost.empty()
                          ? translate("Task", "The first player wins them all.")
                          : phrase(translate("Task", "The second player wins at totals %1.",
                                             "The second player wins at total %1.", lost.size()),
                                   listed(lost));
    return exercise;
}

} // namespace caniwin
