#include "core/grade/batch.h"

namespace caniwin {
namespace {

QByteArray judgeFormat(std::span<const Cell> cells) {
    std::string text = concat(cells.size(), "\n");
    for (const Cell cell : cells)
        text += concat(cell.max, " ", cell.total, "\n");
    return QByteArray::fromStdString(text);
}

FaultKind faultOf(ProgramRun::Ending ending) {
    return ending == ProgramRun::Ending::TimedOut  ? FaultKind::Timeout
           : ending == ProgramRun::Ending::Flooded ? FaultKind::Flood
                                                   : FaultKind::Crash;
}

BatchResult runOnce(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                    const Monitor& monitor) {
    const ProgramRun run = runProgram(program, judgeFormat(cells), timeLimit, monitor);
    BatchResult result{{}, run.time, std::nullopt};
    std::optional<std::string> nonsense;
    const QString output = QString::fromUtf8(run.output).remove(QChar::ByteOrderMark).simplified();
    for (const QStringView word : output.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QString answer = word.toString().toLower();
        if (answer != u"1" && answer != u"0" && answer != u"true" && answer != u"false") {
            nonsense = word.toString().toStdString();
            break;
        }
        result.answers.push_back(answer == u"1" || answer == u"true");
    }

    const auto fail = [&](FaultKind kind, const std::string& detail) {
        const Cell reached = cells[std::min(result.answers.size(), cells.size() - 1)];
        result.fault = {kind, reached, cells.size() == 1, detail, run.lastErrors};
    };
    const std::string tally = concat(" answers: ", grouped(std::ssize(result.answers)), " for ",
                                     counted(std::ssize(cells), "case"));
    if (!run.succeeded())
        fail(faultOf(run.ending), run.howItEnded());
    else if (nonsense)
        fail(FaultKind::NotAnAnswer,
             concat("printed ", excerpt(*nonsense), ", which is not 1, 0, true or false"));
    else if (result.answers.size() < cells.size())
        fail(FaultKind::TooFew, "printed too few" + tally);
    else if (result.answers.size() > cells.size())
        fail(FaultKind::TooMany, "printed too many" + tally);
    return result;
}

} // namespace

BatchResult runBatch(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                     const Monitor& monitor) {
    BatchResult batch = runOnce(program, cells, timeLimit, monitor);
    if (!batch.fault)
        return batch;
    const std::size_t answered = std::min(batch.answers.size(), cells.size() - 1);
    batch.answers.clear();
    if (cells.size() == 1)
        return batch;

    Seconds spent{};
    for (const Cell& cell : cells) {
        const BatchResult alone = runOnce(program, {&cell, 1}, timeLimit, monitor);
        if (alone.fault) {
            batch.fault = alone.fault;
            return batch;
        }
        // A program that is merely slow would take the limit fifty times over.
        spent += alone.time;
        if (batch.fault->kind == FaultKind::Timeout && spent > 3 * timeLimit)
            break;
        batch.answers.push_back(alone.answers.front());
    }
    batch.answers.resize(std::min(answered, batch.answers.size()));
    return batch;
}

} // namespace caniwin
