#include "ui/window/guide_dialog.h"

#include "core/io/text.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace caniwin {
namespace {

/// A heading and its paragraphs, which are HTML.
QString guideSection(const QString& heading, std::initializer_list<QString> paragraphs) {
    QString html = "<h3>" + heading + "</h3>";
    for (const QString& text : paragraphs)
        html += "<p>" + text + "</p>";
    return html;
}

QString guideWords() {
    return guideSection(
               translate("Guide", "The game"),
               {translate("Guide",
                          "Two players take turns picking from 1 to <i>max</i>, each number at "
                          "most once. Every pick adds to one shared sum, and whoever brings it to "
                          "the <i>total</i> or past it wins. If all the numbers together fall "
                          "short, the total is <i>unreachable</i>. Game → Rules offers other "
                          "numbers, copies and goals."),
                translate("Guide",
                          "Everywhere, <b>blue</b> means that the first player wins and "
                          "<b>orange</b> that the second does. “Wins in 7 picks” counts both "
                          "players' picks, with the winner hurrying and the loser delaying.")}) +
           guideSection(
               translate("Guide", "The views"),
               {translate("Guide",
                          "<b>Map.</b> Every game at once: total across, max up. Click a cell to "
                          "play it. The wheel zooms, and so does dragging out a region. Once "
                          "zoomed, dragging pans. <b>Ask</b> tests a condition on every game. "
                          "Right-click a cell, a tile or a node to label it."),
                translate("Guide",
                          "<b>Board.</b> Click a tile or type its number. Either side can be a "
                          "human or the computer. Click an earlier pick to go back to it."),
                translate("Guide", "<b>Tree.</b> What can follow the board's position. Click a "
                                   "node to unfold it; double-click to put it on the board."),
                translate("Guide",
                          "<b>Why</b> explains the position. <b>Charts</b> plots the map's "
                          "numbers. <b>Algorithms</b> steps through the textbook solutions. "
                          "<b>Review</b> finds the pick that threw a win away. <b>Cases</b> judges "
                          "a pasted list. <b>Notes</b> holds a slide's title and text.")}) +
           guideSection(
               translate("Guide", "In class"),
               {translate(
                   "Guide",
                   "<b>Hide answers</b> lets the class predict; then reveal cells and nodes one at "
                   "a time. <b>Challenge</b> deals games to judge. <b>Export</b> makes a figure of "
                   "a view, and <b>Ctrl+M</b> starts a new slide from what is on show. <b>F5</b> "
                   "presents the slides: Page Down reveals and goes on, Page Up goes back, B "
                   "blanks the screen, F5 resets a slide and Esc ends.")});
}

QString guideKeys() {
    struct Keys {
        /// Those with a name that is a word are messages too.
        const char* keys;
        const char* use;
    };
    constexpr auto rows = std::to_array<Keys>(
        {{"0–9", translatable("Guide", "Pick that number")},
         {translatable("Guide", "Arrows"),
          translatable("Guide", "Move about the map, tiles or tree")},
         {"+, −, F", translatable("Guide", "Zoom or fit the map or tree")},
         {translatable("Guide", "Space, Enter"),
          translatable("Guide", "Unfold a node, put it on the board")},
         {"T, B", translatable("Guide", "Root the tree at a node, at the board")},
         {translatable("Guide", "Space, O, N"),
          translatable("Guide", "Algorithms: play, step over, next hit")},
         {"Alt+M, Alt+T", translatable("Guide", "Type a max or a total")},
         {"Ctrl+Z, Ctrl+Shift+Z", translatable("Guide", "Undo, redo")},
         {"Ctrl+R", translatable("Guide", "Restart")},
         {"Ctrl+T", translatable("Guide", "Swap sides")},
         {"Ctrl+I, Ctrl+B", translatable("Guide", "Hint, play the best pick")},
         {"Ctrl+U", translatable("Guide", "Show every tile's value")},
         {"Ctrl+.", translatable("Guide", "Pause the computer")},
         {"Ctrl+G", translatable("Guide", "Challenge")},
         {"Ctrl+F", translatable("Guide", "Ask the map")},
         {"Ctrl+Shift+G", translatable("Guide", "Practice: ten tasks that are checked")},
         {"Ctrl+L", translatable("Guide", "Rules")},
         {"F2", translatable("Guide", "Hide answers")},
         {"F3", translatable("Guide", "Reveal the board's position")},
         {"F4", translatable("Guide", "Fill the window with this view")},
         {"F5", translatable("Guide", "Present")},
         {"F6", translatable("Guide", "Go to the next view")},
         {"F11", translatable("Guide", "Full screen")},
         {translatable("Guide", "Ctrl+1 to Ctrl+7"), translatable("Guide", "Go to a tab")},
         {"Ctrl+M", translatable("Guide", "New slide")},
         {"Ctrl+D", translatable("Guide", "Dark theme")},
         {"Ctrl+E", translatable("Guide", "Export, copy or print")},
         {"Ctrl+O, Ctrl+S", translatable("Guide", "Open, save a lesson")},
         {"Esc", translatable("Guide", "Cancel solving, or undo F4 on a lone slide")}});
    QString html =
        guideSection(translate("Guide", "Keys"), {}) + "<table cellspacing=0 cellpadding=2>";
    for (const auto& [keys, use] : rows)
        html += "<tr><td valign='middle'><b>" + translate("Guide", keys).toHtmlEscaped() +
                "</b>&nbsp;&nbsp;&nbsp;</td><td valign='middle'>" +
                translate("Guide", use).toHtmlEscaped() + "</td></tr>";
    return html + "</table>";
}

} // namespace

GuideDialog::GuideDialog(QWidget* window) : QDialog(window) {
    setObjectName("guideDialog");
    setWindowTitle(phrase(translate("Guide", "Guide to Can I Win %1"), CANIWIN_VERSION));
    auto* text = new QTextBrowser;
    text->setAccessibleName(translate("Guide", "Guide"));
    text->setHtml("<table cellspacing=0 cellpadding=10><tr><td width='58%'>" + guideWords() +
                  "</td><td>" + guideKeys() + "</td></tr></table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(buttons);
    const int line = fontMetrics().height();
    resize(QSize(line * 66, line * 41).boundedTo(screen()->availableSize() * 0.95));
}

} // namespace caniwin
