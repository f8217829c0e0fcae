#pragma once

#include "ui/activities/challenge.h"

#include <QFrame>

namespace caniwin {

/// The challenge's offer, feedback and score. Its summary stays until it is closed or play goes on.
class ChallengeBanner : public QFrame {
    Q_OBJECT
public:
    ChallengeBanner(Challenge& challenge, Document& document);
};

} // namespace caniwin
