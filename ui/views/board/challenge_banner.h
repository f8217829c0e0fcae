#pragma once

#include "ui/activities/challenge.h"

#include <QFrame>

namespace caniwin {

/// The challenge's offer, feedback and score. Hidden while the challenge is off.
class ChallengeBanner : public QFrame {
    Q_OBJECT
public:
    explicit ChallengeBanner(Challenge& challenge);
};

} // namespace caniwin
