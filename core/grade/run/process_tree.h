#pragma once

#include "core/grade/run/process.h"
#include "core/grade/run/sandbox.h"

#include <QProcess>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace caniwin {

/// A process that takes all that it started with it.
class ProcessTree : public QProcess {
public:
    ProcessTree(const std::optional<Confinement>& confinement, Seconds timeLimit);
    ~ProcessTree() override;

    void launch(const Program& program);

private:
    qint64 id_ = 0;
#if defined(Q_OS_LINUX)
    std::optional<Sandbox> sandbox_;
#elif defined(Q_OS_WIN)
    HANDLE job_ = CreateJobObjectW(nullptr, nullptr);
    const PROCESS_INFORMATION* started_ = nullptr;
#endif
};

} // namespace caniwin
