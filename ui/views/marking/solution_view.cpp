#include "ui/views/marking/solution_view.h"

#include "core/grade/calls/wrong_call.h"
#include "core/grade/report_text.h"
#include "core/grade/source/listing.h"
#include "core/io/text.h"
#include "ui/figures/trace/marks.h"
#include "ui/figures/trace/painters.h"
#include "ui/views/marking/marking_parts.h"
#include "ui/widgets/legend_row.h"

#include <QPlainTextEdit>
#include <QSplitter>
#include <QTextBlock>

namespace caniwin {

class SolutionView::Tree : public QWidget {
public:
    explicit Tree(const SolutionView& view) : view_(view) {}

    std::vector<LegendItem> legend() const {
        if (!view_.moment_)
            return {};
        std::vector<LegendItem> items =
            legendOfCalls(view_.moment_->showing(view_.document_.style().answers),
                          view_.document_.style(), &spots_);
        if (view_.isBlaming_)
            items.insert(items.begin(),
                         {SolutionView::tr("The wrong call"),
                          [](QPainter& painter, const QRectF& key, const Style& look) {
                              drawRing(painter, key.adjusted(1, 1, -1, -1), look);
                          }});
        return items;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!view_.moment_)
            return;
        QPainter painter(this);
        const Style& style = view_.document_.style();
        spots_ = drawCallTree(painter, rect().adjusted(4, 4, -4, -4),
                              view_.moment_->showing(style.answers), style);
        for (const CallSpot& spot : spots_)
            if (view_.isBlaming_ && !spot.isFold && spot.call == view_.moment_->step().call) {
                const double halo = spot.rect.width() * 0.3;
                drawRing(painter, spot.rect.adjusted(-halo, -halo, halo, halo), style);
            }
    }

private:
    static void drawRing(QPainter& painter, const QRectF& rect, const Style& style) {
        painter.setPen(QPen(style.theme.danger, style.em * 0.18));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(rect);
    }

    const SolutionView& view_;
    CallSpots spots_;
};

SolutionView::SolutionView(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      caption_(makeParagraph("solutionFinding", {}, TextRole::Body)),
      source_(makeNamed<QPlainTextEdit>("solutionSource", tr("The source"))),
      treeTitle_(makeParagraph("solutionTreeTitle", {}, TextRole::Muted)), calls_(new QWidget) {
    setObjectName("solutionView");
    setAccessibleName(tr("Solution", "A student's code"));
    caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    source_->setReadOnly(true);
    source_->setLineWrapMode(QPlainTextEdit::NoWrap);
    source_->setPlaceholderText(tr("The code is shown here once it has been checked."));
    setFocusProxy(source_);

    QVBoxLayout* column = makeColumn(calls_);
    column->addWidget(treeTitle_);
    auto* tree = new Tree(*this);
    column->addWidget(tree, 1);
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(10);
    halves->addWidget(source_);
    halves->addWidget(calls_);
    halves->setSizes({5'600, 4'400});
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(caption_);
    layout->addWidget(halves, 1);
    layout->addWidget(new LegendRow(document.style(), [tree] { return tree->legend(); }));
    connect(&document, &Document::styleChanged, this, &SolutionView::restyle);
    present({});
}

void SolutionView::present(const GradeReport& report) {
    const auto& call = report.wrongCall;
    const TracePtr calls = call ? report.exhibits.calls : rightCalls(report);
    moment_.reset();
    isBlaming_ = call.has_value();
    if (calls && !calls->calls().empty()) {
        moment_.emplace(calls, calls->lastStep());
        const Cell game = calls->run().game;
        treeTitle_->setText(call ? wrongCallTitle(game) : rightCallsTitle(game));
        calls_->setAccessibleName(treeTitle_->text());
    }
    calls_->setVisible(moment_.has_value());
    finding_ = call                   ? call->text
               : report.fault         ? faultSentence(*report.fault)
               : report.wrong.empty() ? ""
                                      : firstWrongSentence(report);
    listSource(report.exhibits.sourcePath, call           ? call->place
                                           : report.fault ? report.fault->place
                                                          : SourcePlace());
    restyle();
    source_->setTextCursor(
        QTextCursor(source_->document()->findBlockByNumber(std::max(markedRow_, 0))));
    // Once the caption has taken its room.
    QMetaObject::invokeMethod(source_, &QPlainTextEdit::centerCursor, Qt::QueuedConnection);
}

void SolutionView::listSource(const QString& path, SourcePlace marked) {
    constexpr std::ptrdiff_t mostEachSide = 2'000;
    constexpr qsizetype longestLine = 500;
    const std::vector<ListedLine> lines = listingOf(path);
    const auto found = std::ranges::find(lines, marked, &ListedLine::place);
    const std::ptrdiff_t middle = found == lines.end() ? 0 : found - lines.begin();
    const auto numberOf = [](SourcePlace place) {
        return place.cell > 0 ? concat(place.cell, ":", place.line) : concat(place.line);
    };
    const auto shown =
        std::ranges::subrange(lines.begin() + std::max<std::ptrdiff_t>(middle - mostEachSide, 0),
                              lines.begin() + std::min(middle + mostEachSide, std::ssize(lines)));
    qsizetype gutter = 0;
    for (const ListedLine& line : shown)
        gutter = std::max(gutter, numberOf(line.place).size());
    QStringList rows;
    for (const auto& [place, text] : shown)
        rows << numberOf(place).rightJustified(gutter) + (place == marked ? "▶ " : "  ") +
                    text.left(longestLine)
                        .replace('\t', "    ")
                        .replace(QChar::ParagraphSeparator, ' ');
    markedRow_ = found == lines.end() ? -1 : static_cast<int>(found - shown.begin());
    source_->setPlainText(rows.join('\n'));
}

void SolutionView::restyle() {
    const Style& style = document_.style();
    caption_->setText(style.answers.areHidden ? QString() : finding_);
    caption_->setHidden(caption_->text().isEmpty());
    source_->document()->setDefaultFont(style.fixedFont(0.85));
    QTextEdit::ExtraSelection mark{
        QTextCursor(source_->document()->findBlockByNumber(std::max(markedRow_, 0))), {}};
    mark.format.setBackground(currentWash(style));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    source_->setExtraSelections(QList<QTextEdit::ExtraSelection>(markedRow_ < 0 ? 0 : 1, mark));
    update();
}

} // namespace caniwin
