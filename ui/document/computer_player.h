#pragma once

#include "core/base/random.h"
#include "ui/document/document.h"

namespace caniwin {

/// Makes the picks of every seat that is not a human's, each after a pause that can be followed.
class ComputerPlayer : public QObject {
    Q_OBJECT
public:
    ComputerPlayer(Document& document, std::uint64_t seed);

    void setPause(std::chrono::milliseconds pause) { timer_.setInterval(pause); }

private:
    bool isReady() const;
    void reconsider();
    void play();

    Document& document_;
    Random random_;
    QTimer timer_;
    /// The position that the pause was started for.
    Position waitingAt_;
};

} // namespace caniwin
