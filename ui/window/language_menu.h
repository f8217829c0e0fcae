#pragma once

#include <QMenu>

namespace caniwin {

/// View → Language. A window is made in one language, so a choice takes a new window.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    /// `reopen` says whether the window will be made again. If not, the choice is dropped.
    LanguageMenu(const std::function<bool()>& reopen, QWidget* parent);

    /// Takes up the language asked for, or else the menu's, or else the system's. With no font for
    /// it, takes up English and returns what to install.
    static QString adopt(const QString& asked = {});

private:
    static QString missingFontFor(const QString& code);
};

} // namespace caniwin
