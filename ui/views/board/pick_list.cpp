#include "ui/views/board/pick_list.h"

#include "core/io/text.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace caniwin {
namespace {

/// Of a chip: how many picks are on the board once it is chosen.
constexpr int picksRole = Qt::UserRole;

class ChipDelegate : public QStyledItemDelegate {
public:
    ChipDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        const Style& style = document_.style();
        const double text = textWidth(index.data().toString(), style.font(0.95, QFont::Medium));
        return {qRound(std::max(style.em * 1.9, text + style.em * 0.9)), qRound(style.em * 1.9)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Style& style = document_.style();
        const Theme& theme = style.theme;
        const int made = document_.game().position().picksMade();
        const int picks = index.data(picksRole).toInt();
        const PlayerColours& player = theme.of(picks % 2 == 1 ? Player::First : Player::Second);
        const bool isPlain = picks == 0 || picks > made;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF chip = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawBox(*painter, chip, style.em * 0.4,
                picks == made ? QPen(hasFocus ? theme.accent : theme.mutedText, 1.4)
                              : QPen(isPlain ? theme.line : player.tint, 1),
                isPlain ? theme.background : player.tint);
        drawFittedText(*painter, chip, index.data().toString(), style.font(0.95, QFont::Medium),
                       isPlain ? theme.mutedText : player.ink);
        painter->restore();
    }

private:
    const Document& document_;
};

} // namespace

PickList::PickList(Document& document) : document_(document) {
    setObjectName("pickList");
    setAccessibleName(tr("Picks so far"));
    setFlow(QListView::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setItemDelegate(new ChipDelegate(document, this));
    addItem(tr("Start", "the position before any pick"));

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        Game& game = document_.game();
        const int picks = row > 0 ? skipped_ + row : row;
        if (picks >= 0 && picks != game.position().picksMade() && picks <= std::ssize(game.line()))
            game.show({game.line().begin(), game.line().begin() + picks});
    });
    connect(&document.game(), &Game::changed, this, &PickList::followGame);
    connect(&document, &Document::styleChanged, this, [this] {
        scheduleDelayedItemsLayout();
        followGame();
    });
    followGame();
}

void PickList::followGame() {
    const Game& game = document_.game();
    const QSignalBlocker quiet(this);
    constexpr int mostChips = 200;
    const int made = game.position().picksMade();
    const Range part = Range{1, static_cast<int>(game.line().size())}.around(made, mostChips);
    const Picks wanted(game.line().begin() + part.first - 1, game.line().begin() + part.last);
    const auto kept = std::exchange(skipped_, part.first - 1) == part.first - 1
                          ? std::ranges::mismatch(listed_, wanted).in1 - listed_.begin()
                          : 0;
    while (count() > kept + 1)
        delete takeItem(count() - 1);
    listed_ = wanted;
    for (int picks = part.first + static_cast<int>(kept); picks <= part.last; ++picks) {
        const auto index = static_cast<std::size_t>(picks - 1);
        auto* item = new QListWidgetItem(QString::number(game.line()[index]), this);
        const QString words =
            phrase(playerAfter(index) == Player::First ? tr("Pick %1: the first player took %2")
                                                       : tr("Pick %1: the second player took %2"),
                   picks, game.line()[index]);
        item->setToolTip(words);
        item->setData(Qt::AccessibleTextRole, words);
        item->setData(picksRole, picks);
    }
    setCurrentRow(made - skipped_);
    setFixedHeight(qRound(document_.style().em * 1.9));
    viewport()->update();
}

} // namespace caniwin
