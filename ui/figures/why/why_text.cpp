#include "core/analysis/explain/claims.h"
#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/shown_position.h"
#include "core/analysis/explain/strategy.h"
#include "core/analysis/explain/wording.h"
#include "ui/figures/why/why.h"

namespace caniwin {
namespace {

QString asHtml(const QString& text) {
    return text.toHtmlEscaped();
}

class WhyWriter {
public:
    WhyWriter(const Solution& solution, const Position& position, const Style& style, int width)
        : solution_(solution), position_(position), style_(style), mover_(position.toMove()),
          width_(width), columns_(std::clamp(static_cast<int>(width / (style.em * 10.5)), 1, 8)) {}

    QString write() {
        const Rules& rules = solution_.rules();
        if (ShownPosition(rules, nullptr, position_, style_.answers).isHidden)
            return QString("<p>%1</p><p><a href='reveal'>%2</a></p>")
                .arg(asHtml(translate("Why", "Answers are hidden. Who wins from here, and why?")),
                     asHtml(translate("Why", "Reveal this position")));
        const Value value = solution_.value(position_);
        const auto winner = winnerOf(value.outcome, mover_);
        html_ = QString("<p style='font-size:%1px; font-weight:600; color:%2; margin:0'>%3</p>")
                    .arg(qRound(style_.em * (style_.isOnSlide() ? 1.2 : 1.35)))
                    .arg((winner ? style_.theme.of(*winner).ink : style_.theme.text).name(),
                         asHtml(rules.total() <= 0 ? verdict(valueWithoutSearch(0, 0))
                                                   : verdict(value, mover_)));
        if (rules.settledValue(position_)) {
            paragraph(asHtml(reasonFor(solution_, position_)));
            return html_;
        }
        if (const auto pattern = provenPattern(rules, position_))
            paragraph("<b>" + asHtml(translate("Why", "A proven pattern.")) + "</b> " +
                      asHtml(*pattern));
        if (const auto observation = observationOn(rules, position_, value.outcome))
            paragraph("<b>" + asHtml(translate("Why", "An observation, not a proof.")) + "</b> " +
                      asHtml(*observation));
        if (value.outcome == Outcome::Win)
            writeWinningPicks();
        else
            writeRefutations();
        writeLine();
        return html_;
    }

private:
    void paragraph(const QString& text) {
        html_ +=
            QString("<p style='margin:%1px 0 3px 0'>%2</p>").arg(qRound(style_.em * 0.7)).arg(text);
    }

    QString muted(const QString& text) const {
        return QString("<span style='color:%1'>%2</span>").arg(style_.theme.mutedText.name(), text);
    }

    QString number(int value, Player picker) const {
        return QString("<b style='color:%1'>%2</b>")
            .arg(style_.theme.of(picker).ink.name())
            .arg(value);
    }

    static QString link(const Picks& picks, const QString& text) {
        return QString("<a href='%1' style='text-decoration:none'>%2</a>")
            .arg(joined(picks, ","), text);
    }

    QString remark(const QString& text) const { return muted("&nbsp; " + asHtml(text)); }

    QString inPicks(std::optional<int> picks) const {
        return picks ? remark(translate("Why", "in %n picks", "in %n pick", picks.value()))
                     : QString();
    }

    void grid(const QStringList& cells, Player winner) {
        // Rows as even as can be.
        const qsizetype rows = (cells.size() + columns_ - 1) / columns_;
        const qsizetype across = (cells.size() + rows - 1) / rows;
        html_ += QString("<table cellspacing='3' cellpadding='%1'>").arg(qRound(style_.em * 0.5));
        for (qsizetype index = 0; index < cells.size(); ++index)
            html_ +=
                QString("%1<td bgcolor='%2' width='%3'>%4</td>")
                    .arg(index % across == 0 ? "<tr>" : "", style_.theme.of(winner).tint.name())
                    .arg(width_ / std::max<qsizetype>(across, std::min(columns_, 4)) - 4)
                    .arg(cells[index]);
        html_ += "</table>";
    }

    void writeWinningPicks() {
        std::vector<PickValue> moves = solution_.moves(position_);
        std::ranges::stable_sort(moves, [](const PickValue& a, const PickValue& b) {
            return a.value.isBetterThan(b.value);
        });
        QStringList cells;
        std::vector<int> losing;
        for (const PickValue& move : moves) {
            if (move.value.outcome == Outcome::Win)
                cells << link(
                    {move.number},
                    number(move.number, mover_) +
                        remark(move.value.picks
                                   ? translate("Why", "wins in %n picks", "wins in %n pick",
                                               move.value.picks.value())
                                   : translate("Why", "wins", "follows a pick")));
            else
                losing.push_back(move.number);
        }
        std::ranges::sort(losing);
        const QString how =
            moves.size() == 1
                ? byPlayer(mover_, translate("Why", "The only pick wins for the first player:"),
                           translate("Why", "The only pick wins for the second player:"))
            : losing.empty()
                ? byPlayer(mover_, translate("Why", "Every pick wins for the first player:"),
                           translate("Why", "Every pick wins for the second player:"))
            : cells.size() == 1
                ? byPlayer(mover_, translate("Why", "Only one pick wins for the first player:"),
                           translate("Why", "Only one pick wins for the second player:"))
                : byPlayer(mover_, translate("Why", "%1 of the %2 picks win for the first player:"),
                           translate("Why", "%1 of the %2 picks win for the second player:"));
        paragraph(asHtml(phrase(how, cells.size(), moves.size())));
        grid(cells, mover_);
        if (losing.size() > 8)
            paragraph(asHtml(byPlayer(
                mover_, translate("Why", "Any other pick hands the win to the second player."),
                translate("Why", "Any other pick hands the win to the first player."))));
        else if (!losing.empty())
            paragraph(asHtml(phrase(
                byPlayer(mover_, translate("Why", "Picking %1 hands the win to the second player."),
                         translate("Why", "Picking %1 hands the win to the first player.")),
                listed(losing, Conjunction::Or))));
    }

    void writeRefutations() {
        const Player other = opponentOf(mover_);
        const std::vector<Refutation> all = refutations(solution_, position_);
        paragraph(asHtml(phrase(translate("Why", "%1:", "%1 leads into a list"),
                                howEveryPickLoses(all, mover_))));
        QStringList cells;
        for (const auto& [pick, reply, picks] : all)
            cells << (reply ? link({pick, *reply}, number(pick, mover_) + muted(" → ") +
                                                       number(*reply, other) + inPicks(picks))
                            : link({pick},
                                   number(pick, mover_) + remark(translate("Why", "loses at once",
                                                                           "follows a pick"))));
        grid(cells, other);
    }

    void writeLine() {
        // Only a game with copies can be longer.
        constexpr std::size_t longestShown = 36;
        const Picks proven = strategyLine(solution_, position_, longestShown + 1);
        if (proven.empty() && !solution_.value(position_).picks) {
            paragraph(muted(asHtml(
                translate("Why", "Only the winner is known here, not how many picks it takes."))));
            return;
        }
        paragraph(
            proven.empty()
                ? translate("Why",
                            "<b>The best line</b>, where the winner hurries and the loser delays:")
                : translate("Why", "<b>A line of play</b>, where the winner keeps to the proof:"));
        const auto inRow = static_cast<std::size_t>(std::max(2.0, width_ / (style_.em * 3) - 3));
        const QString pickHead = "<tr><td valign='middle'>" +
                                 muted(asHtml(translate("Why", "pick", "heads a row of numbers"))) +
                                 "</td>";
        const QString sumHead = "<tr><td valign='middle'>" +
                                muted(asHtml(translate("Why", "sum", "heads a row of numbers"))) +
                                "</td>";
        QString picks;
        QString sums;
        const auto endRow = [&] {
            html_ += "<table cellspacing='3' cellpadding='4'>" + pickHead +
                     std::exchange(picks, {}) + sumHead + std::exchange(sums, {}) + "</table>";
        };
        Picks line;
        Position current = position_;
        while (!solution_.rules().isOver(current)) {
            if (line.size() == longestShown) {
                picks += "<td>…</td>";
                break;
            }
            if (!line.empty() && line.size() % inRow == 0)
                endRow();
            const Player picker = current.toMove();
            const int pick = proven.empty() ? *solution_.bestPick(current) : proven[line.size()];
            line.push_back(pick);
            current = solution_.rules().after(current, pick);
            picks +=
                QString("<td align='center' valign='middle' width='%1' bgcolor='%2'>%3</td>")
                    .arg(qRound(style_.em * 2.6))
                    .arg(style_.theme.of(picker).tint.name(), link(line, number(pick, picker)));
            sums += "<td align='center' valign='middle'>" +
                    muted(QString::number(current.runningTotal())) + "</td>";
        }
        endRow();
    }

    const Solution& solution_;
    const Position& position_;
    const Style& style_;
    Player mover_;
    int width_;
    int columns_;
    QString html_;
};

} // namespace

QString whyHtml(const Solution& solution, const Position& position, const Style& style, int width) {
    // Wider panels get larger type, which a class can read from the back.
    Style larger = style;
    if (!style.isOnSlide())
        larger.em = std::clamp(width / 55.0, style.em, style.em * 1.6);
    return QString("<body style='font-size:%1px'>%2</body>")
        .arg(qRound(larger.em))
        .arg(WhyWriter(solution, position, larger, width).write());
}

} // namespace caniwin
