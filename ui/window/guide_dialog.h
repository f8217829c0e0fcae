#pragma once

#include <QDialog>

namespace caniwin {

/// One page on the rules, the views and the keys.
class GuideDialog : public QDialog {
    Q_OBJECT
public:
    explicit GuideDialog(QWidget* window);
};

} // namespace caniwin
