#include "ui/views/labels/label_editor.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace caniwin {

namespace {

/// Enter or a click elsewhere keeps its text, and Escape drops it.
class LabelField : public QLineEdit {
public:
    LabelField(QWidget& canvas, std::function<void(const QString&)> keep)
        : QLineEdit(&canvas), keep_(std::move(keep)) {
        setAttribute(Qt::WA_NoMousePropagation);
    }

    void finish() {
        if (const auto keep = std::exchange(keep_, {}))
            keep(text().trimmed());
        if (hasFocus())
            parentWidget()->setFocus();
        setObjectName({});
        hide();
        deleteLater();
    }

    void drop() {
        keep_ = {};
        finish();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            drop();
        else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            finish();
        else
            QLineEdit::keyPressEvent(event);
        // No key goes on to the canvas, where it would pick or reveal.
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason &&
            event->reason() != Qt::ActiveWindowFocusReason)
            finish();
    }

private:
    std::function<void(const QString&)> keep_;
};

} // namespace

LabelEditor::LabelEditor(QWidget& canvas, Document& document, LabelHost host,
                         std::function<LabelLayout()> layout)
    : QObject(&canvas), canvas_(canvas), document_(document), host_(host),
      layout_(std::move(layout)) {
    canvas.installEventFilter(this);
    connect(&document, &Document::restored, this, [this] { drag_.reset(); });
}

void LabelEditor::change(const std::function<void(Labels&)>& edit) {
    Labels own = labels();
    edit(own);
    std::erase_if(own, [](const Label& label) { return label.text.isEmpty(); });
    document_.setLabels(withLabelsOn(host_, own, document_.labels()));
}

void LabelEditor::write(const LabelAnchor& anchor, QPointF spot) {
    // A field that is still open is kept first.
    canvas_.setFocus();
    const Labels own = labels();
    if (const auto found = std::ranges::find(own, anchor, &Label::at); found != own.end())
        edit(static_cast<std::size_t>(found - own.begin()), spot);
    else if (document_.labels().size() >= limits::labels)
        document_.say(tr("A slide has at most %1 labels.").arg(limits::labels));
    else
        openField({}, spot, [this, anchor](const QString& text) {
            change([&](Labels& all) { all.push_back({anchor, text}); });
        });
}

void LabelEditor::edit(std::size_t index, QPointF spot) {
    openField(labels().at(index).text, spot, [this, was = labels().at(index)](const QString& text) {
        change([&](Labels& all) {
            if (const auto found = std::ranges::find(all, was); found != all.end())
                found->text = text;
        });
    });
}

void LabelEditor::openField(const QString& text, QPointF spot,
                            const std::function<void(const QString&)>& keep) {
    if (!document_.mayEdit())
        document_.say(tr("The lesson is put aside, so this label will not be kept."));
    auto* field = named("labelField", new LabelField(canvas_, keep));
    field->setAccessibleName(tr("Label"));
    field->setPlaceholderText(tr("Type a label, then Enter"));
    field->setMaxLength(limits::labelLength);
    field->setText(text);
    field->selectAll();
    field->ensurePolished();
    const QSize size = QSize(qRound(document_.style().em * 20), field->sizeHint().height())
                           .boundedTo(canvas_.size());
    const QPoint place = (spot + QPointF(0.6, 0.6) * document_.style().em).toPoint();
    field->setGeometry({QPoint(std::clamp(place.x(), 0, canvas_.width() - size.width()),
                               std::clamp(place.y(), 0, canvas_.height() - size.height())),
                        size});
    connect(&document_, &Document::restored, field, &LabelField::drop);
    connect(&document_, &Document::typingMustFinish, field, &LabelField::finish);
    field->show();
    field->setFocus();
}

void LabelEditor::openMenu(std::size_t index, QPoint point) {
    auto* menu = named("labelMenu", new QMenu(&canvas_));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Edit"), this, [=, this] { edit(index, point); });
    if (labels().at(index).offset)
        menu->addAction(tr("&Place automatically"), this,
                        [=, this] { change([=](Labels& all) { all.at(index).offset.reset(); }); });
    menu->addAction(tr("&Delete"), this,
                    [=, this] { change([=](Labels& all) { all.at(index).text.clear(); }); });
    if (labels().size() > 1)
        menu->addAction(tr("Delete &all %1 here").arg(labels().size()), this,
                        [this] { change([](Labels& all) { all.clear(); }); });
    connect(&document_, &Document::labelsChanged, menu, &QMenu::close);
    menu->popup(canvas_.mapToGlobal(point));
}

void LabelEditor::dragTo(QPointF point) {
    drag_->hasMoved = drag_->hasMoved ||
                      (point - drag_->from).manhattanLength() >= QApplication::startDragDistance();
    const LabelLayout layout = layout_();
    const auto label = std::ranges::find(layout.placed, drag_->index, &PlacedLabel::index);
    if (drag_->hasMoved && label != layout.placed.end())
        change([&](Labels& all) {
            all.at(label->index).offset = layout.offsetFor(*label, point + drag_->grip);
        });
}

bool LabelEditor::handleMouse(const QMouseEvent& event) {
    const QPointF point = event.position();
    const bool isMove = event.type() == QEvent::MouseMove;
    if (drag_) {
        if (isMove && event.buttons().testFlag(Qt::LeftButton))
            dragTo(point);
        else
            drag_.reset();
        return true;
    }
    // A gesture of the canvas's own passes over labels.
    if (event.type() == QEvent::MouseButtonRelease || (isMove && event.buttons() != Qt::NoButton))
        return false;
    const LabelLayout layout = layout_();
    const PlacedLabel* label = layout.at(point);
    if (label == nullptr) {
        if (canvas_.cursor().shape() == Qt::SizeAllCursor)
            canvas_.unsetCursor();
        return false;
    }
    canvas_.setCursor(Qt::SizeAllCursor);
    if (isMove)
        document_.setHover({});
    else if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonDblClick)
        edit(label->index, point);
    else if (event.button() == Qt::LeftButton)
        drag_ = {label->index, point,
                 label->box.contains(point) ? label->box.center() - point : QPointF()};
    return true;
}

bool LabelEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        return handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu: {
        const auto* asked = static_cast<QContextMenuEvent*>(event);
        const LabelLayout layout = layout_();
        const PlacedLabel* label =
            asked->reason() == QContextMenuEvent::Mouse ? layout.at(asked->pos()) : nullptr;
        if (label != nullptr)
            openMenu(label->index, asked->pos());
        return label != nullptr;
    }
    default:
        return false;
    }
}

} // namespace caniwin
