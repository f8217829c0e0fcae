#pragma once

#include <QAbstractItemView>

namespace caniwin {

/// Has a screen reader say the words, wherever the keyboard is in the widget's window.
void announce(const QWidget& from, const QString& words);

/// A list that follows the game. Qt would tell a screen reader that the keyboard has moved to it
/// whenever its current row changes, which cuts off what is being said.
template <class ItemView>
class FollowingView : public ItemView {
protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        if (this->hasFocus())
            ItemView::currentChanged(current, previous);
        else // NOLINTNEXTLINE(bugprone-parent-virtual-call): the parent only adds that event.
            QAbstractItemView::currentChanged(current, previous);
    }
};

} // namespace caniwin
