#include "core/grade/class/feedback.h"

#include "core/analysis/explain/explanation.h"
#include "core/grade/calls/wrong_call.h"
#include "core/grade/report_text.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace caniwin {

namespace {

FeedbackSection wrongGameSection(const QString& heading, const WrongGame& game) {
    return {
        phrase(heading, game.answer.cell.max, game.answer.cell.total),
        paragraph(
            {game.answer.saysWin
                 ? translate("Feedback", "The right answer is false, and the solution says true.")
                 : translate("Feedback", "The right answer is true, and the solution says false."),
             game.why})};
}

FeedbackSection searchedSection(const WrongGame& game) {
    return wrongGameSection(
        translate("Feedback", "The smallest that takes a search: canIWin(%1, %2)"), game);
}

FeedbackSection smallestFailure(const GradeReport& report, Cell cell, const SolveOptions& options,
                                const Monitor& monitor) {
    // Outside the range, smaller games were left out.
    const QString heading =
        report.range.contains(cell)
            ? translate("Feedback", "The smallest case that fails: canIWin(%1, %2)")
            : translate("Feedback", "A case that fails: canIWin(%1, %2)");
    if (!report.wrong.empty() && report.wrong.front().cell == cell)
        return wrongGameSection(heading, {report.wrong.front(), report.why});
    const auto solution =
        Solution::solve(Rules::ordinary(cell.max, cell.total), {}, options, monitor);
    return {
        phrase(heading, cell.max, cell.total),
        paragraph(
            {solution->value({}).outcome == Outcome::Win
                 ? translate("Feedback", "The right answer is true, and the solution gives none.")
                 : translate("Feedback", "The right answer is false, and the solution gives none."),
             reasonFor(*solution, {})})};
}

/// Takes out each of this machine's folders, so that of a path only the file's name is left.
QString withoutFolders(QString text) {
    static const QRegularExpression root(R"((?<![\w)\]])(?:[A-Za-z]:[/\\]|/))");
    for (qsizetype start = text.indexOf(root); start >= 0; start = text.indexOf(root, start + 1)) {
        qsizetype end = start;
        for (qsizetype at = text.indexOf(QRegularExpression(R"([/\\])"), start) + 2;
             at <= text.size(); ++at) {
            const QChar next = at < text.size() ? text[at] : u' ';
            const bool isSeparator = next == u'/' || next == u'\\';
            if (next.isLetterOrNumber() || text[at - 1] == u'/')
                continue;
            if (QFileInfo(text.mid(start, at - start)).isDir())
                end = at + (isSeparator ? 1 : 0);
            else if (isSeparator || next == u'\n')
                break;
        }
        text.remove(start, end - start);
    }
    return text;
}

} // namespace

QString feedbackVerdict(const GradeReport& report) {
    if (report.hasFault(FaultKind::NotGraded))
        return translate("Feedback", "Can I Win: not graded yet.");
    if (!report.isGraded())
        return translate("Feedback",
                         "Can I Win: not graded yet, through no fault of the solution.");
    if (report.passes())
        return translate("Feedback", "Can I Win: the solution passes, on %n games.",
                         "Can I Win: the solution passes, on %n game.", report.checked);
    if (report.hasRun())
        return translate(
            "Feedback", "Can I Win: the solution does not pass yet. It was tried on %n games.",
            "Can I Win: the solution does not pass yet. It was tried on %n game.", report.tried());
    return translate("Feedback", "Can I Win: the solution does not pass yet.");
}

std::vector<FeedbackSection> troubleSections(const GradeReport& report) {
    std::vector<FeedbackSection> sections;
    if (const auto& fault = report.fault)
        sections.push_back({fault->kind == FaultKind::MissingTool
                                ? translate("Feedback", "For the teacher to install")
                            : fault->kind == FaultKind::NotGraded
                                ? translate("Feedback", "Why it is not graded")
                            : fault->kind == FaultKind::DoesNotLoad
                                ? translate("Feedback", "It could not be run")
                                : translate("Feedback", "It does not always answer"),
                            faultSentence(*fault), fault->errorOutput});
    for (const Mistake mistake : report.mistakes)
        sections.push_back({phrase(translate("Feedback", "The answers match a known mistake: %1"),
                                   mistakeTitles({&mistake, 1})),
                            mistakeCure(mistake, report)});
    if (!report.wrong.empty() && report.mistakes.empty() && !report.wrongCall)
        sections.push_back(
            {translate("Feedback", "Some answers are wrong"),
             report.range.contains(report.wrong.front().cell)
                 ? translate("Feedback", "They point to no one known mistake. Follow a small case "
                                         "that fails through the code by hand.")
                 : phrase(translate("Feedback",
                                    "Every game up to max %1 and total %2 is right, so "
                                    "look for what holds only for small numbers, such as "
                                    "a type or a table that is too small, or a shortcut."),
                          report.range.maxes.last, report.range.totals.last)});
    if (report.isTooSlow == true)
        sections.push_back(
            {translate("Feedback", "It is too slow on large games"), tooSlowSentence()});
    for (const QString& note : allNotes(report))
        sections.push_back({{}, note});
    return sections;
}

std::vector<FeedbackSection> gameSections(const GradeReport& report) {
    if (const auto& call = report.wrongCall)
        return {{wrongCallTitle(call->game), call->text}};
    std::vector<FeedbackSection> sections;
    if (!report.wrong.empty())
        sections.push_back(
            wrongGameSection(translate("Feedback", "A case that fails: canIWin(%1, %2)"),
                             {report.wrong.front(), report.why}));
    if (report.firstSearched)
        sections.push_back(searchedSection(*report.firstSearched));
    return sections;
}

std::vector<FeedbackSection> feedbackSections(const GradeReport& report,
                                              const SolveOptions& options, const Monitor& monitor) {
    std::vector<FeedbackSection> sections = troubleSections(report);
    for (FeedbackSection& section : sections) {
        section.text = withoutFolders(section.text);
        section.output = withoutFolders(section.output);
    }
    if (const auto& call = report.wrongCall)
        sections.insert(sections.begin(), {wrongCallTitle(call->game), call->text, call->code});
    if (const std::set<Cell> failed = report.failedCells(); !failed.empty())
        sections.push_back(smallestFailure(report, *failed.begin(), options, monitor));
    if (report.firstSearched)
        sections.push_back(searchedSection(*report.firstSearched));
    if (const TracePtr calls = rightCalls(report); calls && !calls->calls().empty())
        sections.push_back(
            {rightCallsTitle(calls->run().game),
             translate("Feedback",
                       "Print your own calls, and compare. Each result is for the player to pick."),
             callOutline(*calls)});
    return sections;
}

} // namespace caniwin
