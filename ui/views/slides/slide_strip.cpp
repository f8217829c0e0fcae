#include "ui/views/slides/slide_strip.h"

#include "core/analysis/explain/wording.h"
#include "ui/figures/drawing/text.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace caniwin {

namespace {

constexpr QSize thumbnailSize(128, 72);

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const Style& style, QObject* parent)
        : QStyledItemDelegate(parent), style_(style) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return thumbnailSize + QSize(12, 28);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = style_.theme;
        const QRect picture(option.rect.topLeft() + QPoint(6, 6), thumbnailSize);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(
                QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1.2));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 5, 5);
        }
        painter->fillRect(picture.adjusted(-1, -1, 1, 1), theme.line);
        painter->drawImage(picture, index.data(Qt::UserRole).value<QImage>());
        const QFont font = Style().font(0.88);
        drawFittedText(
            *painter, QRect(picture.left(), picture.bottom() + 2, picture.width(), 18),
            QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, picture.width()),
            font, theme.text, Qt::AlignLeft);
        painter->restore();
    }

private:
    const Style& style_;
};

} // namespace

SlideStrip::SlideStrip(const Document& document, DeckDocument& slides)
    : document_(document), slides_(slides), pictures_(thumbnailSize.width() * 2) {
    setObjectName("slideStrip");
    setAccessibleName(tr("Slides"));
    setItemDelegate(new ThumbnailDelegate(document.style(), this));
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);

    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (slides_.count() > 1 && document_.mayEdit())
            pictures_.want(slides_.deck().slides);
        showSlides();
    });
    connect(&document, &Document::slideChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&slides, &DeckDocument::changed, this, [this] {
        showSlides();
        pause_.start();
    });
    connect(&pictures_, &SlidePictures::drawn, this, &SlideStrip::showSlides);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { slides_.select(static_cast<std::size_t>(row)); });
    // Queued, because the view is still in the middle of the drop.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            slides_.move(static_cast<std::size_t>(from),
                         static_cast<std::size_t>(before > from ? before - 1 : before));
        },
        Qt::QueuedConnection);
    showSlides();
}

void SlideStrip::setOrientation(Qt::Orientation orientation) {
    const QSize room = itemDelegate()->sizeHint({}, {}) + QSize(10, 10);
    const bool isColumn = orientation == Qt::Vertical;
    setFlow(isColumn ? TopToBottom : LeftToRight);
    setMinimumSize(isColumn ? room.width() : 0, isColumn ? 0 : room.height());
    setMaximumSize(isColumn ? room.width() : QWIDGETSIZE_MAX,
                   isColumn ? QWIDGETSIZE_MAX : room.height());
}

void SlideStrip::showSlides() {
    const QSignalBlocker quiet(this);
    const auto wanted = static_cast<int>(slides_.count());
    const bool isRearranged = count() != wanted;
    while (count() > wanted)
        delete takeItem(count() - 1);
    for (int row = 0; row < wanted; ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const Slide slide = slides_.slideAt(static_cast<std::size_t>(row));
        entry->setText(QString("%1  %2").arg(QString::number(row + 1),
                                             slide.title.isEmpty() && !slide.isWordsAlone()
                                                 ? gameTitle(slide.rules)
                                                 : slide.title.left(200)));
        // An edited slide keeps its old picture until the new one is drawn.
        if (const QImage picture = pictures_.of(slide); !picture.isNull() || isRearranged)
            entry->setData(Qt::UserRole, picture);
    }
    setCurrentRow(static_cast<int>(slides_.current()));
}

void SlideStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        slides_.removeCurrent();
    else if (digitOf(*event))
        event->ignore();
    else
        QListWidget::keyPressEvent(event);
}

} // namespace caniwin
