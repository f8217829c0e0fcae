#include "ui/widgets/save_chooser.h"

#include "ui/widgets/questions.h"

namespace caniwin {

bool mayWrite(QWidget* parent, const QFileInfo& file) {
    return !file.exists() ||
           ask(parent,
               QObject::tr("There is already a file called %1. Replace it?").arg(file.fileName()),
               {{QMessageBox::Cancel, {}}, {QMessageBox::Yes, QObject::tr("&Replace")}}) ==
               QMessageBox::Yes;
}

QString completedSavePath(QWidget* parent, const QString& typed, const QStringList& extensions) {
    if (extensions.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive))
        return typed;
    const QFileInfo file(typed + (typed.endsWith('.') ? "" : ".") + extensions.first());
    return mayWrite(parent, file) ? file.filePath() : QString();
}

QFileDialog* openSaveChooser(QWidget* parent, const QString& title, const QString& folder,
                             const QString& name, const QString& kind,
                             const std::function<void(const QString&)>& onChosen,
                             const QStringList& otherExtensions) {
    const QString extension = QFileInfo(name).suffix();
    auto* chooser = new QFileDialog(parent, title, folder, kind + " (*." + extension + ")");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->selectFile(name);
    // Not Qt's suffix: it skips names with a dot, and comes after a native chooser's question.
    const auto complete = [=](const QString& typed) {
        const QString path =
            completedSavePath(parent, typed, QStringList(extension) + otherExtensions);
        if (!path.isEmpty())
            onChosen(path);
    };
    // Queued, so that a question comes once the chooser has closed.
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, complete, Qt::QueuedConnection);
    chooser->open();
    return chooser;
}

} // namespace caniwin
