#include "app/cli/drawing.h"

#include "app/cli/console.h"
#include "core/io/files.h"
#include "core/io/language.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/render.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <clocale>

namespace caniwin::cli {
namespace {

void readSize(Page& page, const QString& text) {
    const TypedSize typed = parseSize(text, "--size");
    if (typed.unit == LengthUnit::Pixels)
        page.customSize = typed.size.toSize();
    else
        page.printedSize = typed;
}

Notation notationFrom(const Arguments& arguments) {
    const auto words = [&arguments](const QString& option) {
        return arguments.has(option) ? arguments[option] : QString();
    };
    Notation notation{words("--x-label"), words("--y-label"), {}, words("--matches")};
    if (!arguments.has("--players"))
        return notation;
    const QRegularExpression commaOutsideMaths(R"([,，](?=(?:[^$]*\$[^$]*\$)*[^$]*$))");
    const QStringList names = arguments["--players"].split(commaOutsideMaths);
    if (names.size() != 2 || names[0].trimmed().isEmpty() || names[1].trimmed().isEmpty())
        throw InputError(phrase("--players must be two names with a comma between them, not %1",
                                excerpt(arguments["--players"])));
    notation.players = {names[0].trimmed(), names[1].trimmed()};
    return notation;
}

QString installedFamily(const QString& typed) {
    startDrawing();
    // Qt adds the foundry in brackets where two have a family.
    for (const QString& family : QFontDatabase::families())
        if (family.section(" [", 0, 0).compare(typed.trimmed(), Qt::CaseInsensitive) == 0)
            return family;
    throw InputError(phrase("--font: no font family called %1 is installed", excerpt(typed)));
}

} // namespace

Page pageFrom(const Arguments& arguments) {
    Page page;
    page.paper = arguments.choice("--page", arguments.has("--size") ? Paper::Custom : Paper::Slide);
    if (page.paper == Paper::Custom)
        readSize(page, arguments["--size"]);
    else if (arguments.has("--size"))
        throw InputError("give --page or --size, not both");
    page.dpi = arguments.integer("--dpi", {Page::lowestDpi, Page::highestDpi})
                   .value_or(usualDpi(page.isForSetting() ? Paper::Column : page.paper));
    page.mayBeTrimmed = !arguments.has("--page") && !arguments.has("--size");
    if (arguments.has("--font-size"))
        page.typePoints = parsePoints(arguments["--font-size"], "--font-size", Page::leastPoints,
                                      Page::mostPoints);
    page.showsRules = !arguments.has("--no-rules");
    if (arguments.has("--title"))
        page.title = arguments["--title"];
    if (arguments.has("--caption"))
        page.caption = arguments["--caption"];
    page.notation = notationFrom(arguments);
    if (arguments.has("--font"))
        page.fontFamily = installedFamily(arguments["--font"]);
    page.showsLegend = !arguments.has("--no-legend");
    page.isTransparent = arguments.has("--transparent");
    page.palette = arguments.choice("--palette", Palette::Colour);
    page.answers.areHidden = arguments.has("--hide-answers");
    checkPage(page);
    return page;
}

void startDrawing() {
    static QGuiApplication* application = nullptr;
    if (application == nullptr) {
#if defined(Q_OS_WIN)
        // The offscreen platform does not see Windows' fonts, and this one needs no display.
        qputenv("QT_QPA_PLATFORM", "windows");
#else
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // On Windows this would leave Qt with no palette, and it would crash.
        QGuiApplication::setDesktopSettingsAware(false);
#endif
        // A desktop's theme plug-in may insist on a display, and its scale must not reach a file.
        for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_FONT_DPI"})
            qunsetenv(name);
        static int count = 1;
        static QByteArray name = "caniwin-cli";
        static std::array<char*, 2> words{name.data(), nullptr};
        // Qt warns about a missing desktop session or monitor, which drawing to a file does not
        // need.
        QLoggingCategory::setFilterRules("default.warning=false\nqt.qpa.screen.warning=false");
        // Never destroyed: at exit, Qt's own statics may already be gone.
        application = new QGuiApplication(count, words.data());
        passLanguageToQt();
#if defined(Q_OS_UNIX)
        // Qt has just taken up the locale, in which the system would word its errors.
        std::setlocale(LC_MESSAGES, "C");
#endif
    }
    requireFonts();
}

void saveWhole(const QString& path, const QByteArray& contents) {
    const InterruptGuard guard;
    saveFile(path, contents);
}

Options pageOptions() {
    return {{"--output,-o", "FILE", "The file to write; its extension picks the format"},
            {"--page", "PAGE", allNames<Paper>("|") + " (default: slide, 1920x1080)"},
            {"--size", "WxH", "A custom size in pixels, or in cm, mm or in, as 12x7cm"},
            {"--font-size", "POINTS",
             "The size of the figure's smallest type (default: to suit the page)"},
            {"--dpi", "N", "Pixels to the inch (default: 300 on paper, otherwise 144)"},
            {"--title", "TEXT", "In place of the figure's own title; \"\" for none"},
            {"--caption", "TEXT", "A caption under the figure"},
            {"--x-label", "TEXT", "The title of the map's horizontal axis; $...$ is maths"},
            {"--y-label", "TEXT", "The title of the map's vertical axis"},
            {"--players", "A,B", "The players' names"},
            {"--matches", "TEXT", "What the legend calls the games that meet the condition"},
            {"--font", "FAMILY", "Any installed font (default: Inter, or the system's)"},
            {"--palette", "PALETTE", allNames<Palette>("|") + " (default: colour)"},
            {"--no-legend", "", "Leave the legend out"},
            {"--no-rules", "", "Leave out the line that states the rules"},
            {"--transparent", "", "Leave the background clear"},
            {"--hide-answers", "", "Show no outcomes"}};
}

Option labelOption(LabelHost host) {
    return {"--label", "AT=TEXT",
            host == LabelHost::Map
                ? "Write at cells such as 9:35, 8..12:30..45 or '8..12:slack 0..5'; may be repeated"
            : host == LabelHost::Board ? "Write at the tile of that number; may be repeated"
                                       : "Write at start, or at picks such as 3,8; may be repeated",
            true};
}

Labels labelsFrom(const Arguments& arguments, LabelHost host, const GameFamily& family) {
    Labels labels;
    for (const QString typed : arguments.all("--label")) {
        const qsizetype sign = typed.indexOf('=');
        if (sign < 0)
            throw InputError(
                phrase("--label must be a place, = and the text, not %1", excerpt(typed)));
        labels.push_back(
            {parseAnchor(host, typed.left(sign), "--label", family), typed.mid(sign + 1)});
    }
    checkLabels(labels);
    return labels;
}

FigureOutput::FigureOutput(const Arguments& arguments, std::vector<FileFormat> dataFormats)
    : path_(arguments.path("--output")),
      format_(formatOfPath(path_, picturesAnd(std::move(dataFormats)))),
      page_(pageFrom(arguments)) {
    checkSavable(path_);
    if (isPicture(format_))
        startDrawing();
}

void FigureOutput::save(const Figure& figure) const {
    const FittedPage page = isPicture(format_) ? fittedTo(figure, page_) : page_;
    if (isPicture(format_))
        for (const QString& warning : warningsAbout(figure, page, format_))
            tell("warning: " + warning);
    saveWhole(path_, renderFile(figure, page, format_));
}

} // namespace caniwin::cli
