#pragma once

#include <QFileDialog>

namespace caniwin {

/// Opens a chooser for a file of the same type as `name`, and returns it for its fileSelected()
/// to be connected. `kind` is such as "PDF document". It deletes itself when closed.
inline QFileDialog* openSaveChooser(QWidget* parent, const QString& title, const QString& folder,
                                    const QString& name, const QString& kind) {
    const QString extension = QFileInfo(name).suffix();
    auto* chooser = new QFileDialog(parent, title, folder, kind + " (*." + extension + ")");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(extension);
    chooser->selectFile(name);
    chooser->open();
    return chooser;
}

} // namespace caniwin
