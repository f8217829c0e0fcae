#pragma once

#include "core/analysis/trace/moment.h"
#include "ui/document/document.h"

namespace caniwin {

/// Keeps a trace of the document's game and algorithm, recorded on a worker while it is wanted.
class Tracer : public QObject {
    Q_OBJECT
public:
    Tracer(Document& document, QObject* parent);

    void setWanted(bool isWanted);

    /// At the document's step, with the hidden answers taken out. Never of another game or
    /// algorithm: empty until the right one is in.
    std::optional<Shown<TraceMoment>> moment() const;
    /// Why there will be no trace; empty while there is one, or one is on its way.
    QString problem() const;

    /// The whole run's work beside plain recursion's; empty until it is counted.
    const QString& comparison() const { return comparison_; }

    void goTo(std::size_t step);
    /// The position of a call, unless the game is over there.
    std::optional<Picks> picksOf(CallIndex call) const;

signals:
    void changed();

private:
    std::optional<TextbookRun> wantedRun() const;
    void follow();

    Document& document_;
    bool isWanted_ = false;
    std::optional<TextbookRun> requested_;
    TracePtr trace_;
    QString failure_;
    QString comparison_;
    Worker worker_;
};

} // namespace caniwin
