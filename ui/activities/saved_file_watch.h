#pragma once

#include "core/jobs/worker.h"

#include <QTimer>

namespace caniwin {

/// Says when a solution, or a file that it uses, has been saved with other contents. It looks again
/// and again, since the system's notices end when a folder is made anew.
class SavedFileWatch : public QObject {
    Q_OBJECT
public:
    SavedFileWatch();

    /// Of the file and those that it uses. Empty if it cannot be found.
    static QByteArray digestOf(const QString& path);

    void watch(const QString& path, const QByteArray& digest);
    void stop();
    bool isOn() const { return timer_.isActive(); }

signals:
    void changed();

private:
    void look();

    QString path_;
    QByteArray known_;
    /// An editor may save in several steps, so a change counts once it is seen twice.
    QByteArray lastSeen_;
    QTimer timer_;
    Worker worker_;
};

} // namespace caniwin
