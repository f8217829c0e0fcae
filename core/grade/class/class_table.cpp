#include "core/grade/class/class_table.h"

#include "core/grade/report_text.h"
#include "core/io/text.h"

#include <QRegularExpression>
#include <QStringList>

namespace caniwin {

namespace {

QString tooSlowTitle() {
    return translate("Class", "too slow, as with no memo");
}

/// The kinds that give no answer share a title, and so are counted together.
QString faultTitle(FaultKind kind) {
    return kind == FaultKind::DoesNotLoad
               ? translate("Class", "does not load", "What a solution does")
           : kind == FaultKind::Timeout
               ? translate("Class", "runs out of time", "What a solution does")
           : kind == FaultKind::Crash ? translate("Class", "crashes", "What a solution does")
           : kind == FaultKind::Flood
               ? translate("Class", "floods its output", "What a solution does")
               : translate("Class", "gives no answer", "What a solution does");
}

QString csvField(QString text) {
    // A spreadsheet would run these as a formula.
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    static const QRegularExpression special(R"([",;\s])");
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csvFlag(std::optional<bool> flag) {
    return !flag ? "" : *flag ? "true" : "false";
}

} // namespace

Mark markOf(const GradeReport& report) {
    return !report.isGraded() ? Mark::NotGraded : report.passes() ? Mark::Passes : Mark::Fails;
}

QString markText(Mark mark) {
    return mark == Mark::Passes  ? translate("Class", "passes", "A solution's mark")
           : mark == Mark::Fails ? translate("Class", "fails", "A solution's mark")
                                 : translate("Class", "not graded", "A solution's mark");
}

QString troubleText(const GradeReport& report) {
    QStringList parts;
    if (!report.mistakes.empty())
        parts << phrase(translate("Class", "answers match: %1", "%1 is a list of known mistakes"),
                        mistakeTitles(report.mistakes));
    else if (!report.wrong.empty())
        parts << phrase(translate("Class", "wrong at %1, by no known mistake", "%1 is a game"),
                        cellName(report.wrong.front().cell));
    if (const auto& fault = report.fault)
        parts << (!report.hasRun() ? fault->detail
                                   : phrase(translate("Class", "at %1 it %2",
                                                      "%1 is a game, and %2 a message of Faults"),
                                            cellName(fault->cell), fault->detail));
    if (report.isTooSlow == true)
        parts << tooSlowTitle();
    if (report.hasRun())
        parts << translate("Class", "%n games tried", "%n game tried", report.tried());
    return parts.join(translate("Class", "; ", "Between the troubles of one solution"));
}

QString briefTrouble(const GradeReport& report) {
    return report.fault           ? faultTitle(report.fault->kind)
           : report.wrong.empty() ? translate("Class", "too slow", "What a solution is")
                                  : translate("Class", "wrong answers", "What a solution gives");
}

QString classHeadline(const ClassReport& marked) {
    const auto count = [&marked](Mark mark) {
        return std::ranges::count(marked, mark,
                                  [](const MarkedSolution& each) { return markOf(each.report); });
    };
    const auto graded = std::ssize(marked) - count(Mark::NotGraded);
    const auto unrunnable = std::ranges::count_if(marked, [](const MarkedSolution& each) {
        return each.report.hasFault(FaultKind::NotGraded);
    });
    const auto lackingTools = count(Mark::NotGraded) - unrunnable;
    const bool isWhole = lackingTools == 0;
    const QString pattern =
        count(Mark::Passes) == 1 ? isWhole ? translate("Class", "1 of %n solutions passes.",
                                                       "1 of %n solution passes.", graded)
                                           : translate("Class",
                                                       "1 of %n solutions passes, and %2 more "
                                                       "could not be graded on this computer.",
                                                       "1 of %n solution passes, and %2 more could "
                                                       "not be graded on this computer.",
                                                       graded)
        : isWhole
            ? translate("Class", "%1 of %n solutions pass.", "%1 of %n solution passes.", graded)
            : translate(
                  "Class",
                  "%1 of %n solutions pass, and %2 more could not be graded on this computer.",
                  "%1 of %n solution passes, and %2 more could not be graded on this computer.",
                  graded);
    return paragraph({phrase(pattern, grouped(count(Mark::Passes)), grouped(lackingTools)),
                      unrunnable == 0 ? ""
                                      : translate("Class", "%n more are not graded.",
                                                  "%n more is not graded.", unrunnable)});
}

std::vector<Tally> commonestTroubles(const ClassReport& marked) {
    std::vector<Tally> tallies;
    const auto add = [&tallies](const QString& trouble) {
        if (const auto row = std::ranges::find(tallies, trouble, &Tally::trouble);
            row != tallies.end())
            ++row->solutions;
        else
            tallies.push_back({trouble, 1});
    };
    for (const MarkedSolution& solution : marked)
        for (const Mistake mistake : solution.report.mistakes)
            add(mistakeTitles({&mistake, 1}));
    for (const auto& [student, report] : marked) {
        if (report.isTooSlow == true)
            add(tooSlowTitle());
        if (report.fault && markOf(report) == Mark::Fails)
            add(faultTitle(report.fault->kind));
        if (!report.wrong.empty() && report.mistakes.empty())
            add(translate("Class", "wrong by no known mistake"));
    }
    std::ranges::stable_sort(tallies, std::greater(), &Tally::solutions);
    return tallies;
}

QString classText(const ClassReport& marked) {
    constexpr qsizetype widestName = 40;
    qsizetype nameWidth = 0;
    qsizetype markWidth = 0;
    qsizetype fileWidth = 0;
    const auto fileOf = [](const Student& student, const GradeReport& report) {
        return report.file == student.name ? QString() : report.file;
    };
    for (const auto& [student, report] : marked) {
        nameWidth = std::max(nameWidth, std::min(student.name.size(), widestName));
        fileWidth = std::max(fileWidth, std::min(fileOf(student, report).size(), widestName));
        markWidth = std::max(markWidth, markText(markOf(report)).size());
    }
    QString text = classHeadline(marked) + "\n\n";
    QString notes;
    for (const auto& [student, report] : marked) {
        const QString row =
            concat(student.name.leftJustified(nameWidth), "  ",
                   markText(markOf(report)).leftJustified(markWidth), "  ",
                   fileWidth > 0 ? fileOf(student, report).leftJustified(fileWidth) + "  " : "",
                   troubleText(report));
        text += QString(row).remove(QRegularExpression(" +$")) + "\n";
        for (const QString& note : report.notes)
            notes += phrase(translate("Class", "%1: %2", "A student's name, and a note"),
                            student.name, note) +
                     "\n";
    }
    if (!notes.isEmpty())
        text += "\n" + notes;
    const std::vector<Tally> tallies = commonestTroubles(marked);
    if (!tallies.empty())
        text += concat("\n", translate("Class", "The commonest mistakes:"), "\n");
    for (const Tally& tally : tallies)
        text +=
            concat(QString::number(tally.solutions).rightJustified(5), "  ", tally.trouble, "\n");
    return text;
}

QByteArray classCsv(const ClassReport& marked, CsvReader reader) {
    QString text = "name,passed,cases,wrong,first_wrong,mistakes,fault,too_slow,file,id\n";
    for (const auto& [student, report] : marked) {
        QStringList mistakes;
        for (const Mistake mistake : report.mistakes)
            mistakes << nameOf(mistake);
        QStringList row{student.name,
                        csvFlag(markOf(report) == Mark::NotGraded ? std::nullopt
                                                                  : std::optional(report.passes())),
                        QString::number(report.checked),
                        QString::number(report.wrong.size()),
                        report.wrong.empty() ? QString() : cellName(report.wrong.front().cell),
                        mistakes.join(' '),
                        report.fault ? nameOf(report.fault->kind) : QString(),
                        csvFlag(report.isTooSlow),
                        report.file,
                        student.id};
        std::ranges::transform(row, row.begin(), csvField);
        text += row.join(',') + '\n';
    }
    return (reader == CsvReader::Excel ? "\xEF\xBB\xBF" : "") + text.toUtf8();
}

bool isClassCsv(const QByteArray& bytes) {
    return QString::fromUtf8(bytes.left(100)).startsWith("name,passed,cases,wrong,");
}

} // namespace caniwin
