#include "ui/window/language_menu.h"

#include "core/io/language.h"
#include "ui/figures/drawing/text.h"
#include "ui/widgets/questions.h"

#include <QSettings>

namespace caniwin {
namespace {

constexpr auto languageKey = "window/language";

/// Empty for the system's.
QString languageOfMenu() {
    const QString stored = QSettings().value(languageKey).toString();
    return languageCodes().contains(stored) ? stored : QString();
}

QString ownNameOf(const QString& code) {
    // Qt would say American English.
    return code == "en" ? "English" : QLocale(code).nativeLanguageName();
}

QString englishNameOf(const QString& code) {
    return QLocale::languageToString(QLocale(code).language());
}

} // namespace

LanguageMenu::LanguageMenu(const std::function<bool()>& reopen, QWidget* parent)
    : QMenu(tr("La&nguage", "keep the English word too, for someone who is lost"), parent) {
    for (const QString& code : QStringList{QString()} + languageCodes()) {
        const QString missing = missingFontFor(code.isEmpty() ? systemLanguage() : code);
        QAction* action = addAction(code.isEmpty()      ? tr("&As the system")
                                    : missing.isEmpty() ? ownNameOf(code)
                                                        : englishNameOf(code));
        action->setObjectName("language-" + code);
        action->setData(code);
        action->setCheckable(true);
        action->setChecked(code == languageOfMenu());
        connect(action, &QAction::triggered, this, [=, this] {
            const bool isInUse =
                QLocale(code.isEmpty() ? systemLanguage() : code) == QLocale(languageTag());
            if (!missing.isEmpty() && !code.isEmpty())
                ask(parent->window(), missing);
            else if (isInUse || reopen())
                QSettings().setValue(languageKey, code);
            for (QAction* each : actions())
                each->setChecked(each->data() == languageOfMenu());
        });
    }
}

QString LanguageMenu::adopt(const QString& asked) {
    const QString wanted = asked.isEmpty() ? languageOfMenu() : asked;
    const QString code = wanted.isEmpty() ? systemLanguage() : wanted;
    chooseLanguage(code);
    if (!missingFontFor(code).isEmpty())
        chooseLanguage("en");
    return missingFontFor(code);
}

QString LanguageMenu::missingFontFor(const QString& code) {
    if (hasFontFor(code))
        return {};
    return tr("No installed font can show %1. Install one, such as fonts-noto-cjk for Chinese, and "
              "start again.")
        .arg(englishNameOf(code));
}

} // namespace caniwin
