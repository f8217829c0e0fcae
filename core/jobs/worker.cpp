#include "core/jobs/worker.h"

#include <QPointer>
#include <QThread>

#include "core/io/text.h"
#include <utility>

namespace caniwin {

Worker::Worker(QObject* parent) : QObject(parent) {}

Worker::~Worker() {
    if (!thread_)
        return;
    current_->isCancelled = true;
    {
        const std::scoped_lock lock(mutex_);
        isClosing_ = true;
    }
    wake_.notify_one();
    thread_->wait();
    // Shows ThreadSanitizer, which cannot see into wait(), that the thread's writes came first.
    const std::scoped_lock lock(mutex_);
}

void Worker::start(Job job) {
    if (current_)
        current_->isCancelled = true;
    current_ = std::make_shared<Ticket>();
    {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(std::move(job), current_);
    }
    wake_.notify_one();
    if (!thread_) {
        thread_.reset(QThread::create([this] { serve(); }));
        thread_->start();
    }
    setBusy(true);
}

void Worker::cancel() {
    if (current_)
        current_->isCancelled = true;
    setBusy(false);
}

void Worker::setBusy(bool isBusy) {
    if (std::exchange(isBusy_, isBusy) != isBusy)
        emit busyChanged();
}

void Worker::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return isClosing_ || waiting_; });
        if (isClosing_)
            return;
        auto request = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        if (!request->second->isCancelled)
            runJob(request->first, request->second);
        request.reset();
        lock.lock();
    }
}

void Worker::runJob(const Job& job, const TicketPtr& ticket) {
    std::optional<QString> failure;
    try {
        job({{&ticket->isCancelled, [&](double share) { ticket->progress = share; }},
             [&](Delivery delivery) { post(ticket, std::move(delivery)); }});
    } catch (const Cancelled&) {
        // Whoever cancelled already knows.
    } catch (const std::bad_alloc&) {
        failure = translate("Solver", "the system ran out of memory");
    } catch (const std::exception& error) {
        failure = error.what();
    }
    post(ticket, [this, failure] {
        setBusy(false);
        if (failure)
            emit failed(*failure);
    });
}

void Worker::post(const TicketPtr& ticket, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    if (posted_.empty())
        QMetaObject::invokeMethod(this, "deliverPosted", Qt::QueuedConnection);
    posted_.emplace_back(ticket, std::move(delivery));
}

void Worker::deliverPosted() {
    std::unique_lock lock(mutex_);
    const auto posted = std::exchange(posted_, {});
    lock.unlock();
    // A delivery may start another request, or destroy this worker.
    const QPointer<Worker> self(this);
    for (const auto& [ticket, delivery] : posted)
        if (self && !ticket->isCancelled)
            delivery();
}

} // namespace caniwin
