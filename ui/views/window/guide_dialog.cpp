#include "ui/views/window/guide_dialog.h"

#include "core/io/files.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace caniwin {

GuideDialog::GuideDialog(QWidget* window) : QDialog(window) {
    setObjectName("guideDialog");
    setWindowTitle("Guide to Can I Win " CANIWIN_VERSION);
    auto* text = new QTextBrowser;
    text->setAccessibleName("Guide");
    text->setHtml(QString::fromUtf8(readFile(":/guide.html", 1 << 20, "the guide")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(buttons);
    const int line = fontMetrics().height();
    resize(QSize(line * 66, line * 41).boundedTo(screen()->availableSize() * 0.95));
}

} // namespace caniwin
