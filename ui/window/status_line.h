#pragma once

#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace caniwin {

/// The rules or a passing remark; and, only while there is work, its progress and Cancel.
class StatusLine : public QWidget {
    Q_OBJECT
public:
    explicit StatusLine(Document& document);

    void cancelWork();

private:
    void refresh();
    void showWords();

    Document& document_;
    QLabel* words_;
    QLabel* work_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QToolButton* resume_;
    QString remark_;
    Position position_;
    QTimer remarkTimer_;
    QTimer pollTimer_;

    /// The pace is measured from here.
    const Worker* timed_ = nullptr;
    QElapsedTimer clock_;
    double shareAtStart_ = 0;
    double lastShare_ = 0;
};

} // namespace caniwin
