#pragma once

#include "core/analysis/play/ending.h"
#include "ui/document/document.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace caniwin {

/// Under the tiles: the rules while a game is on, and then why it ended so and what to do next.
class BoardNote : public QFrame {
    Q_OBJECT
public:
    explicit BoardNote(Document& document);

    /// Without room it shows only endings.
    void setHasRoomForRules(bool hasRoom);

private:
    std::optional<Ending> ending() const;
    void follow();
    void take(const Ending::Step& step);

    Document& document_;
    QLabel* words_;
    std::array<QToolButton*, 2> buttons_;
    std::optional<Ending> ending_;
    bool hasRoomForRules_ = true;
};

} // namespace caniwin
