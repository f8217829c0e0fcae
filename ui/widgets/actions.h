#pragma once

#include <QAction>
#include <QToolButton>

namespace caniwin {

/// `name` is the object name. The tooltip shows the key.
QAction* makeAction(QObject* parent, const char* name, const QString& text,
                    const QKeySequence& key = {});

/// Makes an action that calls `run`, and adds it to a menu or a view, which then owns it.
template <class Run>
QAction* addCommand(QWidget* owner, const char* name, const QString& text, const QKeySequence& key,
                    Run run) {
    QAction* action = makeAction(owner, name, text, key);
    QObject::connect(action, &QAction::triggered, action, std::move(run));
    owner->addAction(action);
    return action;
}

/// A button that follows the action: its icon if it has one, else its short text.
QToolButton* makeActionButton(QAction* action, const QString& shortText = {});

/// Chinese gives the key in brackets after the words, and Qt would leave those in.
QString withoutMnemonic(QString label);

} // namespace caniwin
