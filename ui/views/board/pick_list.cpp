#include "ui/views/board/pick_list.h"

#include "core/explain/wording.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace caniwin {
namespace {

/// Row 0 is the start, and row n the position after n picks.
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
        const PlayerColours& player =
            theme.of(index.row() % 2 == 1 ? Player::First : Player::Second);
        const bool isPlain = index.row() == 0 || index.row() > made;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF chip = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(index.row() == made ? QPen(hasFocus ? theme.accent : theme.mutedText, 1.4)
                                            : QPen(isPlain ? theme.line : player.tint, 1));
        painter->setBrush(isPlain ? theme.background : player.tint);
        painter->drawRoundedRect(chip, style.em * 0.4, style.em * 0.4);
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
    setAccessibleName("Picks so far");
    setFlow(QListView::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setItemDelegate(new ChipDelegate(document, this));
    addItem("Start");

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        Game& game = document_.game();
        if (row >= 0 && row != game.position().picksMade() && row <= std::ssize(game.line()))
            game.show({game.line().begin(), game.line().begin() + row});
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
    const auto kept = std::ranges::mismatch(listed_, game.line()).in1 - listed_.begin();
    while (count() > kept + 1)
        delete takeItem(count() - 1);
    listed_ = game.line();
    for (auto index = static_cast<std::size_t>(kept); index < listed_.size(); ++index) {
        auto* item = new QListWidgetItem(QString::number(listed_[index]), this);
        const QString words = qs(concat("Pick ", index + 1, ": ", thePlayer(playerAfter(index)),
                                        " took ", listed_[index]));
        item->setToolTip(words);
        item->setData(Qt::AccessibleTextRole, words);
    }
    setCurrentRow(game.position().picksMade());
    setFixedHeight(qRound(document_.style().em * 1.9));
    viewport()->update();
}

} // namespace caniwin
