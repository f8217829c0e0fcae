#include "ui/activities/saved_file_watch.h"

#include "core/grade/source/own_files.h"

#include <utility>

namespace caniwin {

SavedFileWatch::SavedFileWatch() {
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &SavedFileWatch::look);
}

QByteArray SavedFileWatch::digestOf(const QString& path) {
    try {
        return ownFilesOf(path).digest();
    } catch (const Error&) {
        return {};
    }
}

void SavedFileWatch::watch(const QString& path, const QByteArray& digest) {
    path_ = path;
    known_ = lastSeen_ = digest;
    timer_.start();
}

void SavedFileWatch::stop() {
    timer_.stop();
    worker_.cancel();
}

void SavedFileWatch::look() {
    if (worker_.isBusy())
        return;
    worker_.start([this, path = path_](const Worker::Context& context) {
        context.deliver([this, digest = digestOf(path)] {
            if (std::exchange(lastSeen_, digest) == digest &&
                std::exchange(known_, digest) != digest)
                emit changed();
        });
    });
}

} // namespace caniwin
