#pragma once

#include <QBoxLayout>

namespace caniwin {

/// Two rows of controls side by side, or one above the other where a language's words need it.
class FoldingRow : public QBoxLayout {
public:
    /// `sample` is as long as what a stretching label or field in them must have room for.
    FoldingRow(QBoxLayout* first, QBoxLayout* second, QString sample = {});

    void setGeometry(const QRect& area) override;
    /// After controls were shown or hidden at the user's wish.
    void foldAgain() { settledFor_ = {}; }

private:
    QString sample_;
    /// The width and the type's height that it was last folded for. A button that comes and goes
    /// must not move the view below.
    QSize settledFor_;
};

} // namespace caniwin
