#include "ui/window/game_bar.h"

#include "core/io/text.h"
#include "ui/widgets/controls.h"

#include <QAction>

namespace caniwin {
namespace {

/// What sets a related game apart, or an invitation to try one.
QString rulesButtonText(const Rules& rules) {
    const Pool& pool = rules.pool();
    QStringList parts;
    if (!pool.max())
        parts << (pool.size() <= 5 ? joined(pool.numbers(), ", ")
                                   : translate("Game", "%n numbers", "%n number", pool.size()));
    if (!pool.copies().isSingle())
        parts << (pool.copies().isUnlimited()
                      ? translate("Game", "unlimited", "of the copies of each number")
                      : translate("Game", "%n copies", "%n copy", pool.copies().count()));
    if (rules.goal() != Goal::Reach)
        parts << (rules.goal() == Goal::Exact ? translate("Game", "exact total")
                                              : translate("Game", "avoid the total"));
    return parts.isEmpty() ? translate("Game", "Rules…") : parts.join("  ·  ");
}

} // namespace

GameBar::GameBar(Document& document, QAction* editRules) {
    Game& game = document.game();
    QSpinBox* max = makeNumberField("maxField", tr("Max, the largest number"), 1, limits::poolSize);
    QSpinBox* total = makeNumberField("totalField", tr("Total"), -limits::total, limits::total);
    QLabel* maxLabel = makeLabel(tr("&max"), TextRole::Muted);
    QLabel* totalLabel = makeLabel(tr("&total"), TextRole::Muted);
    maxLabel->setBuddy(max);
    totalLabel->setBuddy(total);
    QToolButton* rules =
        makeButton("rulesButton", tr("Rules"), tr("Other numbers, copies and goals"));
    setLayout(makeRow({maxLabel, max, totalLabel, total, rules}));
    static_cast<QHBoxLayout*>(layout())->insertSpacing(2, 6);

    connect(rules, &QToolButton::clicked, editRules, &QAction::trigger);
    connect(max, &QSpinBox::valueChanged, this, [&game](int value) {
        game.choose({value, game.rules().total()});
    });
    connect(total, &QSpinBox::valueChanged, this, [&game](int value) {
        game.choose({cellOf(game.rules()).max, value});
    });
    connect(total, &QSpinBox::editingFinished, this, [this, total] {
        if (total->hasFocus())
            emit entered();
    });
    const auto follow = [=, &document, &game] {
        const QSignalBlocker quietMax(max);
        const QSignalBlocker quietTotal(total);
        const Pool& pool = game.rules().pool();
        maxLabel->setHidden(!pool.max());
        max->setHidden(!pool.max());
        max->setValue(pool.max().value_or(1));
        total->setMaximum(pool.copies().isUnlimited() ? limits::totalWithUnlimitedCopies
                                                      : limits::total);
        total->setValue(game.rules().total());
        const double digits = std::max(3.0, static_cast<double>(total->text().size()));
        total->setFixedWidth(qRound(document.style().em * 0.68 * digits) + 40);
        rules->setText(rulesButtonText(game.rules()));
    };
    connect(&game, &Game::rulesChanged, this, follow);
    connect(&document, &Document::styleChanged, this, follow);
    follow();
}

} // namespace caniwin
