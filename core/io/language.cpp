#include "core/io/language.h"

#include "core/base/errors.h"
#include "core/io/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace caniwin {
namespace {

constexpr auto catalogueFolder = ":/translations";
constexpr QLatin1String cataloguePrefix("caniwin_");

class Catalogue final : public plain::Wording {
public:
    std::string message(const char* context, const char* english, const char* note,
                        int count) const override {
        // Asked directly, a translator leaves %n for translate() to group.
        return translator->translate(context, english, note, count).toStdString();
    }
    std::string number(std::int64_t number) const override {
        return locale.toString(qlonglong{number}).toStdString();
    }

    std::unique_ptr<QTranslator> translator;
    /// For Qt's own dialogs and buttons.
    std::unique_ptr<QTranslator> qtsOwn;
    QLocale locale;
};

Catalogue& chosenCatalogue() {
    static Catalogue catalogue;
    return catalogue;
}

} // namespace

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().mid(cataloguePrefix.size());
    return codes;
}

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages())
        for (const QString& code : languageCodes())
            if (const QLocale wanted(name), ours(code);
                wanted.language() == ours.language() && wanted.script() == ours.script())
                return code;
    return "en";
}

void chooseLanguage(const QString& code) {
    auto catalogue = code == "en" ? nullptr : std::make_unique<QTranslator>();
    if (catalogue && (!languageCodes().contains(code) ||
                      !catalogue->load(cataloguePrefix + code, catalogueFolder)))
        throw InputError(phrase(translate("Text", "the language must be one of %1, not %2"),
                                languageCodes().join(", "), excerpt(code)));
    useCatalogue(std::move(catalogue), QLocale(code));
}

QString languageTag() {
    const Catalogue& chosen = chosenCatalogue();
    return chosen.translator ? chosen.locale.name().replace('_', '-') : "en";
}

void useCatalogue(std::unique_ptr<QTranslator> catalogue, const QLocale& locale) {
    Catalogue& chosen = chosenCatalogue();
    chosen.translator = std::move(catalogue);
    chosen.qtsOwn = std::make_unique<QTranslator>();
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    // windeployqt merges the first into the second.
    if (!chosen.translator || (!chosen.qtsOwn->load(locale, "qtbase", "_", folder) &&
                               !chosen.qtsOwn->load(locale, "qt", "_", folder)))
        chosen.qtsOwn.reset();
    chosen.locale = locale;
    plain::setWording(chosen.translator ? &chosen : nullptr);
    QLocale::setDefault(locale);
    passLanguageToQt();
}

void passLanguageToQt() {
    const Catalogue& chosen = chosenCatalogue();
    for (QTranslator* translator : {chosen.qtsOwn.get(), chosen.translator.get()})
        if (QCoreApplication::instance() != nullptr && translator != nullptr)
            QCoreApplication::installTranslator(translator);
}

} // namespace caniwin
