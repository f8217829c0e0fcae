#pragma once

#include "ui/activities/presentation.h"

#include <QWidget>

namespace caniwin {

/// Under the slides while someone studies them alone: the buttons that a teacher has on a remote.
class StudyBar : public QWidget {
    Q_OBJECT
public:
    /// The last slide offers `afterwards`, which ends the study.
    StudyBar(const Document& document, Presentation& presentation, QAction* afterwards);
};

} // namespace caniwin
