#pragma once

#include "ui/views/lazy_panel.h"

class QTextBrowser;

namespace caniwin {

/// Why the board's position is won or lost, in plain words. Its numbers are links to positions.
class WhyPanel : public LazyPanel {
    Q_OBJECT
public:
    explicit WhyPanel(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Picks> picksAt(const QUrl& link) const;

    QTextBrowser* text_;
};

} // namespace caniwin
