#pragma once

#include <QFileDialog>

#include <functional>

namespace caniwin {

/// Asks first, if the file exists.
bool mayWrite(QWidget* parent, const QFileInfo& file);

/// The typed name, with the first extension added unless it ends in one of them. The chooser knew
/// only the typed name, so this asks before another is replaced. Empty if the user says no.
QString completedSavePath(QWidget* parent, const QString& typed, const QStringList& extensions);

/// Opens a chooser for a file of the same type as `name`, or of one of `otherExtensions`, and gives
/// its completed path to `onChosen`. `kind` is such as "PDF document". It deletes itself when
/// closed.
QFileDialog* openSaveChooser(QWidget* parent, const QString& title, const QString& folder,
                             const QString& name, const QString& kind,
                             const std::function<void(const QString&)>& onChosen,
                             const QStringList& otherExtensions = {});

} // namespace caniwin
