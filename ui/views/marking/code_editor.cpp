#include "ui/views/marking/code_editor.h"

#include "core/grade/source/listing.h"
#include "ui/figures/drawing/code_colours.h"
#include "ui/figures/trace/marks.h"
#include "ui/widgets/indenting.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace caniwin {

class CodeEditor::Colours : public QSyntaxHighlighter {
public:
    Colours(QTextDocument* text, const Theme& theme) : QSyntaxHighlighter(text), theme_(theme) {}

    Syntax syntax = Syntax::Python;

protected:
    void highlightBlock(const QString& line) override {
        auto open = static_cast<OpenCode>(std::max(previousBlockState(), 0));
        int start = 0;
        for (const CodeRun& run : runsOfCode(line, syntax, open)) {
            setFormat(start, static_cast<int>(run.text.size()), colourOf(run.role, theme_));
            start += static_cast<int>(run.text.size());
        }
        setCurrentBlockState(static_cast<int>(open));
    }

private:
    const Theme& theme_;
};

CodeEditor::CodeEditor(const Document& document, const char* name)
    : style_(document.style()), colours_(new Colours(this->document(), style_.theme)),
      gutter_(new QWidget(this)) {
    setObjectName(name);
    setAccessibleName(tr("The code"));
    // A dropped file is the window's to open.
    setAcceptDrops(false);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::keepMark);
    connect(&document, &Document::styleChanged, this, &CodeEditor::restyle);
    restyle();
}

void CodeEditor::setSyntax(Syntax syntax) {
    colours_->syntax = syntax;
    colours_->rehighlight();
}

void CodeEditor::showCode(const QString& code) {
    numbers_.clear();
    remembered_.clear();
    mark(0);
    setReadOnly(false);
    // A wrapped line would seem to have no indent.
    setLineWrapMode(NoWrap);
    setPlainText(code);
}

void CodeEditor::showListing(const QString& path, SourcePlace marked) {
    constexpr std::ptrdiff_t mostEachSide = 500;
    constexpr qsizetype longestLine = 500;
    const std::vector<ListedLine> lines = listingOf(path);
    const auto found = std::ranges::find(lines, marked, &ListedLine::place);
    const std::ptrdiff_t middle = found == lines.end() ? 0 : found - lines.begin();
    const auto first = lines.begin() + std::max<std::ptrdiff_t>(middle - mostEachSide, 0);
    QStringList rows;
    QStringList numbers;
    for (const auto& [place, text] : std::ranges::subrange(
             first, lines.begin() + std::min(middle + mostEachSide, std::ssize(lines)))) {
        numbers << (place.cell > 0 ? concat(place.cell, ":", place.line) : concat(place.line));
        rows << text.left(longestLine).replace(QChar::ParagraphSeparator, ' ');
    }
    if (const Language* language = languageOf(path))
        colours_->syntax = language->syntax;
    showCode(rows.join('\n'));
    setReadOnly(true);
    setLineWrapMode(WidgetWidth);
    numbers_ = numbers;
    fitGutter();
    rememberLines();
    mark(found == lines.end() ? 0 : static_cast<int>(found - first) + 1);
}

void CodeEditor::rememberLines() {
    remembered_.clear();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        remembered_ << QTextCursor(block);
}

void CodeEditor::mark(int line) {
    mark_ = remembered_.value(line - 1);
    marked_ = {mark_.blockNumber(), mark_.block().text()};
    showMark();
    if (mark_.isNull())
        return;
    // Once what is around it has taken its room. The caret stays, since the user may be typing.
    QMetaObject::invokeMethod(
        this,
        [this] {
            const QTextCursor caret = textCursor();
            if (mark_.isNull() || viewport()->rect().contains(cursorRect(mark_)))
                return;
            setTextCursor(mark_);
            centerCursor();
            const int top = verticalScrollBar()->value();
            setTextCursor(caret);
            verticalScrollBar()->setValue(top);
        },
        Qt::QueuedConnection);
}

void CodeEditor::keepMark() {
    if (marked_.text.isEmpty() || (!mark_.isNull() && !mark_.atEnd()))
        return;
    const QTextBlock block = document()->findBlockByNumber(marked_.number);
    mark_ = block.text() == marked_.text ? QTextCursor(block) : QTextCursor();
    showMark();
}

void CodeEditor::showMark() {
    QTextEdit::ExtraSelection wash{mark_, {}};
    wash.format.setBackground(currentWash(style_));
    wash.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(QList<QTextEdit::ExtraSelection>(mark_.isNull() ? 0 : 1, wash));
    gutter_->update();
}

void CodeEditor::restyle() {
    if (const QFont font = style_.fixedFont(0.92); font != document()->defaultFont()) {
        document()->setDefaultFont(font);
        setTabStopDistance(QFontMetricsF(font).horizontalAdvance("    "));
    }
    colours_->rehighlight();
    fitGutter();
    showMark();
}

QString CodeEditor::numberOf(int block) const {
    return numbers_.value(block, QString::number(block + 1));
}

void CodeEditor::fitGutter() {
    const int width = QFontMetrics(document()->defaultFont())
                          .horizontalAdvance("__" + numberOf(blockCount() - 1).rightJustified(2));
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width,
                         contentsRect().height());
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.setFont(document()->defaultFont());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > gutter_->height())
            break;
        const bool isMarked = block.blockNumber() + 1 == markedLine();
        painter.setPen(isMarked ? style_.theme.danger : style_.theme.mutedText);
        painter.drawText(QRectF(0, top, gutter_->width(), gutter_->height()), Qt::AlignRight,
                         numberOf(block.blockNumber()) + (isMarked ? "▶" : " "));
    }
}

bool CodeEditor::event(QEvent* event) {
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        event->type() == QEvent::Resize ? fitGutter() : restyle();
    return isHandled;
}

bool CodeEditor::eventFilter(QObject* target, QEvent* event) {
    if (target == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(target, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (isReadOnly() || !indentForKey(*this, *event))
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::insertFromMimeData(const QMimeData* source) {
    emit pasting(source->text());
    QPlainTextEdit::insertFromMimeData(source);
}

} // namespace caniwin
