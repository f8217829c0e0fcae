#pragma once

#include "core/base/monitor.h"

#include <QObject>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>

class QThread;

namespace caniwin {

/// A thread that does one kind of request. A new request cancels and replaces the last, and nothing
/// that a replaced or cancelled request sent is ever delivered.
///
/// Results cross threads in a queue under a mutex, not in signals, which ThreadSanitizer cannot
/// follow. Every signal and delivery happens on the thread that owns the worker.
class Worker : public QObject {
    Q_OBJECT
public:
    /// Runs on the owner's thread, and so may touch its objects.
    using Delivery = std::function<void()>;

    struct Context {
        Monitor monitor;
        std::function<void(Delivery)> deliver;
    };
    /// Runs on the worker's thread: capture inputs by value. An exception becomes failed().
    using Job = std::function<void(const Context&)>;

    explicit Worker(QObject* parent = nullptr);
    /// Cancels and waits.
    ~Worker() override;

    void start(Job job);
    void cancel();

    bool isBusy() const { return isBusy_; }
    /// The share done, from 0 to 1. Poll it: jobs report far more often than a screen redraws.
    double progress() const { return isBusy_ ? current_->progress.load() : 0; }

signals:
    void busyChanged();
    void failed(const QString& message);

private:
    struct Ticket {
        std::atomic<bool> isCancelled = false;
        std::atomic<double> progress = 0;
    };
    using TicketPtr = std::shared_ptr<Ticket>;

    void serve();
    void runJob(const Job& job, const TicketPtr& ticket);
    void post(const TicketPtr& ticket, Delivery delivery);
    Q_INVOKABLE void deliverPosted();
    void setBusy(bool isBusy);

    TicketPtr current_;
    bool isBusy_ = false;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<std::pair<Job, TicketPtr>> waiting_;
    std::vector<std::pair<TicketPtr, Delivery>> posted_;
    bool isClosing_ = false;
    std::unique_ptr<QThread> thread_;
};

} // namespace caniwin
