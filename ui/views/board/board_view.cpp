#include "ui/views/board/board_view.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/views/labels/label_editor.h"
#include "ui/widgets/keys.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace caniwin {

BoardView::BoardView(Document& document)
    : document_(document), labels_(new LabelEditor(*this, document, LabelHost::Board,
                                                   [this] { return labelLayout(); })) {
    setObjectName("board");
    setAccessibleName(tr("Board: type a number, or use the arrow keys and Enter"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    typingTimer_.setSingleShot(true);
    typingTimer_.setInterval(900);
    landing_.setStartValue(0.0);
    landing_.setEndValue(1.0);
    landing_.setDuration(380);
    landing_.setEasingCurve(QEasingCurve::InOutQuad);

    const auto redraw = [this] { update(); };
    const Game& game = document.game();
    connect(&typingTimer_, &QTimer::timeout, this, &BoardView::pickTyped);
    connect(&landing_, &QVariantAnimation::valueChanged, this, redraw);
    connect(&document, &Document::labelsChanged, this, redraw);
    connect(&document, &Document::hoverChanged, this, redraw);
    connect(&document, &Document::layoutChanged, this, redraw);
    connect(&document, &Document::styleChanged, this, &BoardView::followGame);
    connect(&game, &Game::changed, this, &BoardView::followGame);
    connect(&game, &Game::picked, this, [this] {
        landing_.stop();
        landing_.start();
    });
    connect(&game, &Game::rulesChanged, this, [this] { hint_ = cursor_ = typed_ = std::nullopt; });
    followGame();
}

BoardContent BoardView::content() const {
    const Game& game = document_.game();
    return {game.rules(), game.picks(), game.solution(), document_.showsValues(),
            labels_->labels()};
}

LabelLayout BoardView::labelLayout() const {
    return {
        labels_->labels(), QRectF(rect()).adjusted(3, 0, -3, -3), document_.style(),
        [this](const LabelRoom& room) { return boardStage(content(), room, document_.style()); }};
}

BoardLayout BoardView::boardLayout() const {
    const LabelRoom room = labelLayout().room;
    return {document_.game().rules(), room.area, document_.style(), room.band};
}

QSize BoardView::minimumSizeHint() const {
    return {260, qRound(document_.style().em * 9)};
}

QRectF BoardView::tileRect(int number) const {
    return boardLayout().tiles.at(document_.game().rules().pool().indexOf(number).value());
}

std::optional<int> BoardView::numberAt(QPointF point) const {
    const auto index = boardLayout().tileAt(point);
    return index ? std::optional(document_.game().rules().pool().numbers()[*index]) : std::nullopt;
}

QString BoardView::turnText() const {
    const Game& game = document_.game();
    const Player mover = game.position().toMove();
    const bool isAgainstComputer =
        (game.seats().first == Seat::Human) != (game.seats().second == Seat::Human);
    if (const auto end = game.rules().settledValue(game.position())) {
        const auto winner = winnerOf(end->outcome, mover);
        if (!winner || !isAgainstComputer)
            return {};
        const bool isFirst = *winner == Player::First;
        if (game.seats().of(*winner) == Seat::Human)
            return isFirst ? tr("You win, as the first player")
                           : tr("You win, as the second player");
        return isFirst ? tr("The computer wins, as the first player")
                       : tr("The computer wins, as the second player");
    }
    if (game.isComputersTurn())
        return game.isPaused() ? tr("Computer paused") : tr("Computer is picking…");
    return isAgainstComputer ? tr("Your pick") : QString();
}

void BoardView::followGame() {
    const Game& game = document_.game();
    if (std::exchange(shownPicks_, game.picks()) != game.picks())
        hint_ = typed_ = std::nullopt;
    const Position& position = game.position();
    const QString state = phrase(tr("%1. Sum %2.", "%1 names the game"), gameTitle(game.rules()),
                                 position.runningTotal());
    const QString turn =
        !game.isOpen()
            ? QString()
            : phrase(position.toMove() == Player::First ? tr("First player may pick %1.")
                                                        : tr("Second player may pick %1."),
                     listed(game.rules().legalPicks(position), Conjunction::Or));
    const auto value = content().showing(document_.style().answers).value;
    const QString description =
        paragraph({state, turn, value ? verdict(*value, position.toMove()) : QString()});
    setAccessibleDescription(description);
    update();
}

void BoardView::showHint() {
    const Game& game = document_.game();
    if (!game.isOpen() || !game.solution())
        return;
    hint_ = game.solution()->bestPick(game.position());
    document_.say(tr("Hint: the best pick is %1.").arg(hint_.value_or(0)));
    update();
}

void BoardView::pick(int number) {
    Game& game = document_.game();
    if (!game.isOpen())
        return;
    if (game.isComputersTurn() && !game.isPaused()) {
        document_.say(tr("It is the computer's turn."));
        return;
    }
    try {
        game.rules().after(game.position(), number);
    } catch (const InputError& error) {
        document_.say(sentence(error.what()));
        return;
    }
    document_.setHover({});
    game.pick(number);
}

void BoardView::typeDigit(int digit) {
    typed_ = typed_.value_or(0) * 10 + digit;
    const QString start = concat(*typed_);
    // Taken numbers count too: typing a taken 12 must not pick 1.
    const bool mayGoOn =
        std::ranges::any_of(document_.game().rules().pool().numbers(), [&](int number) {
            return number != *typed_ && concat(number).startsWith(start);
        });
    if (!mayGoOn) {
        pickTyped();
        return;
    }
    typingTimer_.start();
    update();
}

void BoardView::pickTyped() {
    typingTimer_.stop();
    if (const auto number = std::exchange(typed_, std::nullopt))
        pick(*number);
    update();
}

void BoardView::pointAt(std::optional<int> number) {
    const Game& game = document_.game();
    const bool isPickable =
        number && game.isOpen() && game.rules().isLegal(game.position(), *number);
    Picks picks = game.picks();
    picks.push_back(number.value_or(0));
    document_.setHover({std::nullopt, isPickable ? std::optional(picks) : std::nullopt});
    setCursor(isPickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardView::moveCursor(int steps) {
    const Pool& pool = document_.game().rules().pool();
    const int index = cursor_ ? static_cast<int>(pool.indexOf(*cursor_).value_or(0)) + steps : 0;
    cursor_ = pool.numbers()[static_cast<std::size_t>(std::clamp(index, 0, pool.size() - 1))];
    pointAt(cursor_);
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Game& game = document_.game();
    BoardCues cues;
    cues.turn = typed_ ? tr("Typing %1…").arg(*typed_) : turnText();
    cues.whyUnsolved = game.whyUnsolved();
    cues.hint = hint_;
    cues.cursor = typed_ ? typed_ : (hasFocus() ? cursor_ : std::nullopt);
    if (landing_.state() == QAbstractAnimation::Running)
        cues.landing = landing_.currentValue().toDouble();
    if (const auto& hovered = document_.hover().picks) {
        const auto [made, rest] = std::ranges::mismatch(shownPicks_, *hovered);
        if (made == shownPicks_.end())
            cues.preview.assign(rest, hovered->end());
    }
    QPainter painter(this);
    drawBoard(painter, content(), boardLayout(), document_.style(), cues);
    drawLabels(painter, labelLayout(), document_.style());
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(numberAt(event->position()));
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    cursor_.reset();
    if (const auto number = numberAt(event->position());
        number && event->button() == Qt::LeftButton)
        pick(*number);
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // With copies, two people may well take the same number in quick succession.
    if (!document_.game().rules().pool().copies().isSingle())
        mousePressEvent(event);
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
    const auto number =
        event->reason() == QContextMenuEvent::Keyboard ? cursor_ : numberAt(event->pos());
    if (number && document_.game().rules().isPlayable())
        labels_->write(*number, tileRect(*number).center());
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const auto digit = digitOf(*event);
        digit && !event->modifiers().testFlag(Qt::ControlModifier)) {
        typeDigit(*digit);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveCursor(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveCursor(boardLayout().columns * (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        typed_ = typed_ ? typed_ : cursor_;
        pickTyped();
    } else if (typed_ && (key == Qt::Key_Escape || key == Qt::Key_Backspace)) {
        typed_.reset();
        update();
    } else {
        event->ignore();
    }
}

} // namespace caniwin
