#include "ui/figures/board/board_painter.h"

#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/wording.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

#include <numeric>

namespace caniwin {
namespace {

class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardContent& content, const BoardLayout& layout,
                 Style style, const BoardCues& cues)
        : painter_(painter), content_(content), rules_(content.rules), layout_(layout),
          style_(std::move(style)), theme_(style_.theme), cues_(cues), em_(layout.em),
          position_(rules_.replay(content.picks)), shown_(content.showing(style_.answers)) {
        style_.em = em_;
    }

    void draw() {
        if (!rules_.isPlayable()) {
            drawExplanation();
            return;
        }
        drawHeadline();
        drawBar();
        for (std::size_t index = 0; index < layout_.tiles.size(); ++index)
            drawTile(index);
        if (cues_.landing < 1 && !content_.picks.empty())
            drawPickInFlight();
    }

private:
    QString named(const QString& message) const { return style_.notation.naming(message); }

    void drawExplanation() {
        const QRectF area = layout_.headline.united(layout_.table).adjusted(em_, 0, -em_, 0);
        const bool isShown = !shown_.isHidden;
        const QString heading = !isShown ? translate("Board", "Who wins this one?")
                                         : verdict(valueWithoutSearch(rules_.total(), 0));
        const QString reason =
            isShown ? provenPattern(rules_, position_).value_or("") : rulesLine(rules_);
        const double middle = area.center().y() - em_;
        drawFittedText(painter_, {area.left(), middle - em_ * 2.4, area.width(), em_ * 2}, heading,
                       style_.font(1.35, QFont::DemiBold),
                       isShown && rules_.total() <= 0 ? theme_.first.ink : theme_.text);
        drawWrappedText(painter_, {area.left(), middle, area.width(), area.bottom() - middle},
                        reason, style_.font(), theme_.mutedText, Qt::AlignHCenter);
    }

    void drawHeadline() {
        const Player mover = position_.toMove();
        const auto end = rules_.settledValue(position_);
        const Player shown = end ? winnerOf(end->outcome, mover).value_or(mover) : mover;
        const QString turn = !cues_.turn.isEmpty() ? cues_.turn
                             : end                 ? verdict(*end, mover)
                                   : byPlayer(mover, translate("Board", "First player to pick"),
                                              translate("Board", "Second player to pick"));
        QRectF rest = layout_.headline;
        fillShape(painter_, {rest.left(), rest.center().y() - em_ / 2, em_, em_}, shadeOf(shown),
                  style_, em_ / 2);
        rest.setLeft(rest.left() + em_ * 1.5);
        const QFont font = style_.font(1.2, QFont::DemiBold);
        drawFittedText(painter_, rest, named(turn), font, theme_.text, Qt::AlignLeft);
        rest.setLeft(std::min(rest.right(), rest.left() + textWidth(named(turn), font) + em_));
        if (end)
            return;
        if (auto value = shown_.value) {
            const QFont small = style_.font(1, QFont::Medium);
            // Where both would be set too small, who wins matters more than how soon.
            if (textWidth(named(verdict(*value, mover)), small) > 1.35 * rest.width())
                value->picks.reset();
            drawFittedText(painter_, rest, named(verdict(*value, mover)), small,
                           theme_.of(*winnerOf(value->outcome, mover)).ink, Qt::AlignRight);
        } else if (!content_.solution) {
            drawFittedText(painter_, rest, cues_.whyUnsolved, style_.font(), theme_.mutedText,
                           Qt::AlignRight);
        }
    }

    /// Of hundreds of picks, each a hair's breadth, all but the last few make one block in both
    /// players' colours. Returns how many.
    std::size_t drawEarlyPicks(double unit) {
        constexpr std::ptrdiff_t mostApart = 300;
        const std::ptrdiff_t count = std::ssize(content_.picks) - mostApart;
        if (count <= 0)
            return 0;
        QRectF half = layout_.bar;
        half.setSize({std::reduce(content_.picks.begin(), content_.picks.begin() + count) * unit,
                      half.height() / 2});
        fillShape(painter_, half, Shade::First, style_);
        fillShape(painter_, half.translated(0, half.height()), Shade::Second, style_);
        return static_cast<std::size_t>(count);
    }

    void drawBar() {
        const QRectF& bar = layout_.bar;
        const int sum = position_.runningTotal();
        const double unit = bar.width() / std::max(sum, rules_.total());
        const double radius = em_ * 0.3;
        drawBox(painter_, bar, radius, QPen(theme_.line, em_ / 13), theme_.surface);

        Picks all = content_.picks;
        all.insert(all.end(), cues_.preview.begin(), cues_.preview.end());
        const std::size_t merged = drawEarlyPicks(unit);
        double left =
            bar.left() +
            std::reduce(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(merged)) * unit;
        for (std::size_t index = merged; index < all.size() && left < bar.right(); ++index) {
            const double width =
                all[index] * unit * (index + 1 == content_.picks.size() ? cues_.landing : 1);
            const double seam = std::min(em_ / 16, width / 4);
            const QRectF part(QPointF(left + seam, bar.top()),
                              QPointF(std::min(left + width, bar.right()) - seam, bar.bottom()));
            left += width;
            const Player player = playerAfter(index);
            const QString label = QString::number(all[index]);
            const QFont font = style_.font(0.95, QFont::DemiBold);
            const bool hasRoom = textWidth(label, font) < part.width();
            if (index < content_.picks.size()) {
                fillShape(painter_, part, shadeOf(player), style_, std::min(radius, width / 3));
                if (hasRoom)
                    drawTextOn(painter_, part, label, font, shadeOf(player), style_);
            } else {
                drawBox(painter_, part, radius, QPen(theme_.of(player).fill, em_ / 13),
                        theme_.of(player).tint);
                if (hasRoom)
                    drawFittedText(painter_, part, label, font, theme_.of(player).ink);
            }
        }
        if (sum > rules_.total()) {
            const double x = bar.left() + rules_.total() * unit;
            painter_.setPen(QPen(theme_.text, em_ / 7));
            for (const double y : {bar.top(), bar.bottom()})
                painter_.drawLine(QPointF(x, y - em_ * 0.25), QPointF(x, y + em_ * 0.25));
        }
        drawBarCaption(sum);
    }

    void drawBarCaption(int sum) {
        QRectF half = layout_.barCaption;
        half.setWidth(half.width() / 2);
        drawFittedText(painter_, half, phrase(translate("Board", "Sum %1"), grouped(sum)),
                       style_.font(0.95, QFont::Medium), theme_.text, Qt::AlignLeft);
        drawFittedText(painter_, half.translated(half.width(), 0), goalProgress(rules_, position_),
                       style_.font(0.95), theme_.mutedText, Qt::AlignRight);
    }

    /// The number, with up to two short lines under it.
    void drawFace(const QRectF& tile, int number, const QStringList& notes,
                  const std::function<void(const QRectF&, const QString&, const QFont&)>& put) {
        const double noteHeight = std::min(em_ * 1.25, tile.height() * 0.34);
        const auto noteCount = std::min<qsizetype>(notes.size(), tile.height() > em_ * 3.6 ? 2 : 1);
        const double size = std::min(
            {tile.height() * (noteCount == 0 ? 0.5 : 0.4), tile.width() * 0.42, em_ * 2.6});
        QRectF line = tile.adjusted(em_ * 0.15, 0, -em_ * 0.15, 0);
        line.setTop(tile.center().y() -
                    (size * 1.2 + noteHeight * static_cast<double>(noteCount)) / 2);
        line.setHeight(size * 1.2);
        put(line, QString::number(number), style_.font(size / em_, QFont::DemiBold));
        for (const QString& note : notes.first(noteCount)) {
            line = {line.left(), line.bottom(), line.width(), noteHeight};
            put(line, note, style_.font(noteHeight * 0.72 / em_));
        }
    }

    void drawTakenTile(QRectF tile, int number, double radius) {
        const auto order = static_cast<std::size_t>(std::ranges::find(content_.picks, number) -
                                                    content_.picks.begin());
        if (order + 1 == content_.picks.size()) {
            const double swell = (1 - cues_.landing) * em_ * 0.45;
            tile.adjust(-swell, -swell, swell, swell);
        }
        const Shade shade = shadeOf(playerAfter(order));
        fillShape(painter_, tile, shade, style_, radius);
        drawFace(tile, number, {style_.notation.markOf(playerAfter(order))},
                 [&](const QRectF& line, const QString& text, const QFont& font) {
                     drawTextOn(painter_, line, text, font, shade, style_);
                 });
    }

    void drawOpenTile(const QRectF& tile, std::size_t index, double radius) {
        const int number = rules_.pool().numbers()[index];
        const bool isLegal = rules_.isLegal(position_, number);
        QStringList notes;
        QColor fill = isLegal ? theme_.surface : theme_.background;
        QColor ink = isLegal ? theme_.text : theme_.mutedText;
        QPen edge(theme_.line, em_ / 13);
        if (content_.showsValues && shown_.moves.contains(number)) {
            const Value& value = shown_.moves.at(number);
            const PlayerColours& winner = theme_.of(*winnerOf(value.outcome, position_.toMove()));
            notes << pickValueText(value);
            fill = winner.tint;
            ink = winner.ink;
        } else if (content_.showsValues && isLegal && style_.isOnSlide() &&
                   tile.height() > em_ * 3.6) {
            // On a slide, the number stays where it is when its value is revealed.
            notes << QString();
        }
        if (const Copies copies = rules_.pool().copies(); copies.count() > 1)
            notes << phrase(translate("Board", "%1 left", "copies of a number"),
                            copies.count() - position_.taken(index));

        const auto previewed = std::ranges::find(cues_.preview, number);
        if (previewed != cues_.preview.end()) {
            const auto order = static_cast<std::size_t>(previewed - cues_.preview.begin());
            edge = QPen(theme_.of(playerAfter(content_.picks.size() + order)).fill, em_ / 6);
        } else if (!content_.picks.empty() && content_.picks.back() == number) {
            edge = QPen(theme_.of(opponentOf(position_.toMove())).ink,
                        em_ * (0.1 + 0.4 * (1 - cues_.landing)));
        }
        if (cues_.hint == number) {
            edge = QPen(theme_.accent, em_ / 4);
            notes << translate("Board", "hint", "on a tile");
        }
        drawBox(painter_, tile, radius, edge, fill);
        drawFace(tile, number, notes,
                 [&](const QRectF& line, const QString& text, const QFont& font) {
                     drawFittedText(painter_, line, text, font, ink);
                 });
    }

    /// The last pick, on its way from its tile to the end of the bar.
    void drawPickInFlight() {
        const int number = content_.picks.back();
        const QRectF& bar = layout_.bar;
        const double share = (position_.runningTotal() - number / 2.0) /
                             std::max(position_.runningTotal(), rules_.total());
        const QPointF from = layout_.tiles[rules_.pool().indexOf(number).value_or(0)].center();
        const QPointF to(bar.left() + bar.width() * share, bar.center().y());
        QRectF chip(0, 0, em_ * 2.4, bar.height());
        chip.moveCenter(from + (to - from) * cues_.landing);
        const Shade shade = shadeOf(opponentOf(position_.toMove()));
        drawBox(painter_, chip, em_ * 0.3, QPen(theme_.background, em_ / 7), fillOf(shade, theme_));
        drawFittedText(painter_, chip, concat(number), style_.font(0.95, QFont::DemiBold),
                       textOn(shade, theme_));
    }

    void drawTile(std::size_t index) {
        const QRectF& tile = layout_.tiles[index];
        const int number = rules_.pool().numbers()[index];
        const double radius = std::min(em_ * 0.6, tile.height() / 4);
        if (rules_.pool().copies().isSingle() && position_.taken(index) != 0)
            drawTakenTile(tile, number, radius);
        else
            drawOpenTile(tile, index, radius);
        if (cues_.cursor == number) {
            const double gap = em_ * 0.14;
            drawBox(painter_, tile.adjusted(-gap, -gap, gap, gap), radius + gap,
                    QPen(theme_.accent, em_ / 7));
        }
    }

    QPainter& painter_;
    const BoardContent& content_;
    const Rules& rules_;
    const BoardLayout& layout_;
    Style style_;
    const Theme& theme_;
    const BoardCues& cues_;
    double em_;
    Position position_;
    ShownPosition shown_;
};

} // namespace

QString pickValueText(const Value& value) {
    const bool wins = value.outcome == Outcome::Win;
    if (!value.picks)
        return wins ? translate("Board", "wins", "on a tile")
                    : translate("Board", "loses", "on a tile");
    return phrase(wins ? translate("Board", "wins in %1", "picks; on a tile")
                       : translate("Board", "loses in %1", "picks; on a tile"),
                  grouped(*value.picks));
}

void drawBoard(QPainter& painter, const BoardContent& content, const BoardLayout& layout,
               const Style& style, const BoardCues& cues) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    BoardPainter(painter, content, layout, style, cues).draw();
    painter.restore();
}

} // namespace caniwin
