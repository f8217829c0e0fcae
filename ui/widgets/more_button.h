#pragma once

#include <QToolButton>

namespace caniwin {

/// Shows and hides a view's controls that few people need at first. The choice is remembered.
class MoreButton : public QToolButton {
    Q_OBJECT
public:
    MoreButton(const char* name, const QString& tip, const QList<QWidget*>& controls);

    /// Controls that come into use are shown, and cannot be hidden until they are out of use.
    void setInUse(bool isInUse);

private:
    bool isInUse_ = false;
};

} // namespace caniwin
