#include "ui/widgets/folding_row.h"

#include <QWidget>

#include <utility>

namespace caniwin {

FoldingRow::FoldingRow(QBoxLayout* first, QBoxLayout* second, QString sample)
    : QBoxLayout(LeftToRight), sample_(std::move(sample)) {
    setContentsMargins({});
    for (QBoxLayout* row : std::initializer_list<QBoxLayout*>{this, first, second})
        row->setSpacing(4);
    // The room that is left goes to the first, if it has a use for it.
    int stretch = 0;
    for (int index = 0; index < first->count(); ++index)
        stretch += first->stretch(index);
    addLayout(first, stretch);
    addLayout(second, stretch > 0 ? 0 : 1);
}

void FoldingRow::setGeometry(const QRect& area) {
    const QFontMetrics metrics = parentWidget()->fontMetrics();
    // The controls take a new size of type later than their parent does.
    if (const QSize now(area.width(), metrics.height() + itemAt(1)->sizeHint().height());
        std::exchange(settledFor_, now) != now) {
        const int needed = itemAt(0)->sizeHint().width() + itemAt(1)->sizeHint().width() +
                           metrics.horizontalAdvance(sample_);
        setDirection(needed > area.width() ? TopToBottom : LeftToRight);
    }
    QBoxLayout::setGeometry(area);
}

} // namespace caniwin
