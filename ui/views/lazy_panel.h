#pragma once

#include "ui/views/panel.h"

namespace caniwin {

/// A panel that is rebuilt whole, and only while it can be seen.
class LazyPanel : public Panel {
    Q_OBJECT
public:
    using Panel::Panel;

protected:
    virtual void refresh() = 0;

    void markStale() {
        isStale_ = !isVisible();
        if (!isStale_)
            refresh();
    }

    void showEvent(QShowEvent* /*event*/) override {
        if (isStale_)
            markStale();
    }

private:
    bool isStale_ = true;
};

} // namespace caniwin
