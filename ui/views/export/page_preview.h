#pragma once

#include <QImage>
#include <QWidget>

namespace caniwin {

/// A page shrunk to fit, or the start of a data file.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    PagePreview();

    /// The text is shown if there is no image.
    void showContents(const QImage& image, const QString& text);
    const QImage& image() const { return image_; }
    const QString& text() const { return text_; }

    QSize sizeHint() const override { return {700, 420}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QImage fitted_;
    QString text_;
};

} // namespace caniwin
