#include "core/grade/calls/recording.h"

#include "core/grade/batch.h"
#include "core/grade/source/driver_line.h"

namespace caniwin {

namespace {

/// Won and lost, shallow and deep. Their recordings may be cut short.
constexpr std::array smallGames{Cell{3, 4}, Cell{4, 7},  Cell{4, 10},
                                Cell{5, 9}, Cell{5, 13}, Cell{6, 16}};

RecordedValue recordedValue(const QString& text) {
    // Then no difference of two overflows.
    constexpr qint64 largest = qint64{1} << 61;
    if (!text.startsWith('['))
        return std::clamp(text.toLongLong(), -largest, largest);
    std::vector<std::int64_t> numbers;
    for (const QString& number : text.mid(1).split(',', Qt::SkipEmptyParts))
        numbers.push_back(number.toLongLong());
    return numbers;
}

ProgramRun runRecorder(Program recorder, std::span<const Cell> cells, std::size_t earlier,
                       int limit, const Monitor& monitor) {
    recorder.arguments << QString::number(earlier) << QString::number(limit);
    return runProgram(recorder, judgeFormat(cells), timeToRecord, monitor);
}

} // namespace

std::vector<RecordedGame> recordCalls(const Program& recorder, Cell game,
                                      std::span<const Cell> earlier, const Monitor& monitor) {
    std::vector<Cell> cells(earlier.begin(), earlier.end());
    cells.push_back(game);
    cells.insert(cells.end(), smallGames.begin(), smallGames.end());
    ProgramRun run = runRecorder(recorder, cells, earlier.size(), mostRecordedCalls, monitor);
    QByteArray output = run.output;
    for (const Cell small : smallGames) {
        if (run.ending != ProgramRun::Ending::Exited || run.code != driverWantsRestart)
            break;
        run = runRecorder(recorder, {&small, 1}, 0, mostRecordedCalls / 20, monitor);
        output += run.output;
    }

    std::vector<RecordedGame> games{{game}};
    std::optional<std::size_t> open;
    int returns = 0;
    for (const DriverLine& line : DriverLine::allIn(output)) {
        std::vector<RecordedCall>& calls = games.back().calls;
        if (line.is(u"call")) {
            calls.push_back({line.field(1), placeFrom(line.field(2)), line.field(3) == u"1", open,
                             placeFrom(line.field(4)), line.field(5).split(',')});
            open = calls.size() - 1;
            for (qsizetype at = 6; !line.field(at + 1).isEmpty(); at += 2)
                calls.back().variables.emplace(line.field(at), recordedValue(line.field(at + 1)));
        } else if (line.is(u"return") && open) {
            RecordedCall& call = calls[*open];
            call.shownResult = line.field(1);
            if (!line.field(2).isEmpty())
                call.result = line.field(2).toLongLong();
            call.returnedAt = placeFrom(line.field(3));
            call.enteredALoop = line.field(4) == u"1";
            call.returnOrder = returns++;
            open = call.caller;
        } else if (line.is(u"end") && games.size() <= smallGames.size()) {
            games.push_back({smallGames[games.size() - 1]});
            open.reset();
        } else if (line.is(u"limit")) {
            games.back().passedTheLimit = true;
        } else if (line.answer()) {
            games.back().answer = line.answer();
        }
    }
    if (!games.back().answer) {
        games.back().passedTheLimit |=
            run.ending == ProgramRun::Ending::TimedOut || run.ending == ProgramRun::Ending::Flooded;
        // Its last line may be torn.
        games.back().calls.clear();
    }
    return games;
}

} // namespace caniwin
