#pragma once

#include <QAction>
#include <QToolButton>

namespace caniwin {

/// `name` is the object name. The tooltip shows the key.
QAction* makeAction(QObject* parent, const char* name, const QString& text,
                    const QKeySequence& key = {});

/// A button that follows the action: its icon if it has one, else its short text.
QToolButton* makeActionButton(QAction* action, const QString& shortText = {});

/// Chinese gives the key in brackets after the words, and Qt would leave those in.
QString withoutMnemonic(QString label);

} // namespace caniwin
