#include "core/grade/batch.h"

#include "core/grade/source/driver_line.h"
#include "core/io/text.h"

#include <utility>
#include <variant>

namespace caniwin {

namespace {

Fault faultOf(const ProgramRun& run) {
    const FaultKind kind =
        run.ending == ProgramRun::Ending::TimedOut ? FaultKind::Timeout
        : run.ending == ProgramRun::Ending::Flooded || run.ending == ProgramRun::Ending::Overfilled
            ? FaultKind::Flood
            : FaultKind::Crash;
    return {kind, run.howItEnded(), run.lastErrors};
}

/// One run of a program.
struct Transcript {
    /// For each case in turn, as far as it got.
    std::vector<std::variant<bool, Fault>> replies;
    Seconds time{};
    /// Whether the last reply is that it ran out of memory.
    bool isOutOfMemory = false;

    const Fault* firstFault() const {
        for (const auto& reply : replies)
            if (const auto* fault = std::get_if<Fault>(&reply))
                return fault;
        return nullptr;
    }
};

/// A fault stands after the answers that came, which says little: most output is held back.
Transcript judgeTranscript(const ProgramRun& run, std::size_t cases) {
    Transcript transcript{{}, run.time};
    auto& replies = transcript.replies;
    std::optional<QString> nonsense;
    const QString output = QString::fromUtf8(run.output).remove(QChar::ByteOrderMark).simplified();
    for (const QStringView word : output.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QString answer = word.toString().toLower();
        if (answer != u"1" && answer != u"0" && answer != u"true" && answer != u"false") {
            nonsense = word.toString();
            break;
        }
        replies.emplace_back(answer == u"1" || answer == u"true");
    }

    const auto fail = [&](FaultKind kind, const QString& detail) {
        replies.resize(std::min(replies.size(), cases - 1));
        replies.emplace_back(Fault{kind, detail, run.lastErrors});
    };
    if (!run.succeeded())
        fail(faultOf(run).kind, run.howItEnded());
    else if (nonsense)
        fail(FaultKind::NotAnAnswer,
             phrase(translate("Faults", "printed %1, which is not 1, 0, true or false",
                              "Follows \"the program\""),
                    excerpt(*nonsense)));
    else if (replies.size() < cases)
        fail(FaultKind::TooFew,
             phrase(translate("Faults", "printed too few answers: %1 for %n cases",
                              "printed too few answers: %1 for %n case", cases),
                    grouped(std::ssize(replies))));
    else if (replies.size() > cases)
        fail(FaultKind::TooMany,
             phrase(translate("Faults", "printed too many answers: %1 for %n cases",
                              "printed too many answers: %1 for %n case", cases),
                    grouped(std::ssize(replies))));
    return transcript;
}

/// Node.js gives a program no chance to say so itself, and its last words depend on what met the
/// cap: the heap, the collector of version 18, or the room that later versions reserve for code.
bool nodeRanOutOfMemory(const ProgramRun& run) {
    constexpr std::array lastWords{"Last few GCs", "reservation_.SetPermissions",
                                   "Fatal process out of memory"};
    return run.ending == ProgramRun::Ending::Signalled &&
           std::ranges::any_of(
               lastWords, [&run](const char* words) { return run.firstErrors.contains(words); });
}

Transcript driverTranscript(const ProgramRun& run, std::size_t cases,
                            const Confinement& confinement) {
    Transcript transcript{{}, run.time};
    auto& replies = transcript.replies;
    for (const DriverLine& line : DriverLine::allIn(run.output)) {
        if (replies.size() == cases)
            break;
        if (const auto answer = line.answer())
            replies.emplace_back(*answer);
        else if (const auto failure = line.failure(confinement))
            replies.emplace_back(*failure);
        transcript.isOutOfMemory = line.is(u"memory");
    }
    // Otherwise a quick solution could add to its folder with every batch.
    if (run.ending == ProgramRun::Ending::Overfilled && replies.size() == cases)
        replies.pop_back();
    const bool hasExited = run.ending == ProgramRun::Ending::Exited;
    if (replies.size() == cases ||
        (hasExited && run.code == driverWantsRestart && !replies.empty() &&
         std::holds_alternative<Fault>(replies.back())))
        return transcript;
    Fault fault = faultOf(run);
    transcript.isOutOfMemory = nodeRanOutOfMemory(run);
    if (transcript.isOutOfMemory)
        fault = {FaultKind::Crash, outOfMemoryText(confinement.memoryCap)};
    else if (hasExited)
        fault.detail = phrase(translate("Faults", "exited with code %1 and returned no answer",
                                        "Follows \"the program\""),
                              run.code);
    replies.emplace_back(fault);
    return transcript;
}

enum class Lateness : std::uint8_t { AFault, Forgiven };

class Interview {
public:
    Interview(const Program& program, Seconds timeLimit, AfterCrash afterCrash,
              const Monitor& monitor)
        : program_(program), timeLimit_(timeLimit), afterCrash_(afterCrash), monitor_(monitor) {}

    Replies once(std::span<const Cell> cells) {
        const Transcript transcript = run(cells);
        replies_.time = transcript.time;
        record(cells, transcript);
        return replies_;
    }

    /// A driver's output shows which case failed, so it is only started again after that one.
    Replies withDriver(std::span<const Cell> cells, Lateness lateness = Lateness::AFault) {
        while (!cells.empty() && !replies_.isStopped) {
            Transcript transcript = run(cells, replies_.time);
            replies_.time += transcript.time;
            // What earlier games left behind is not this one's fault.
            if (transcript.isOutOfMemory && transcript.replies.size() > 1)
                transcript.replies.pop_back();
            const auto* last = std::get_if<Fault>(&transcript.replies.back());
            const bool isLate = lateness == Lateness::Forgiven && last != nullptr &&
                                last->kind == FaultKind::Timeout;
            if (isLate)
                transcript.replies.pop_back();
            const bool hadFault = replies_.fault.has_value();
            record(cells, transcript);
            if (auto& fault = replies_.fault; fault && !hadFault && fault->cell != cells.front())
                fault->happensAlone = run({&fault->cell, 1}).firstFault() != nullptr;
            cells = cells.subspan(transcript.replies.size());
            replies_.isStopped |= isLate;
        }
        return replies_;
    }

    /// After a failure a command gets the cases again, one at a time.
    Replies withCommand(std::span<const Cell> cells) {
        const Transcript batch = run(cells);
        replies_.time = batch.time;
        const Fault* fault = batch.firstFault();
        if (fault == nullptr || cells.size() == 1) {
            record(cells, batch);
            return replies_;
        }
        Seconds spent{};
        // A program that is merely slow would take the limit fifty times over.
        for (std::size_t at = 0; at < cells.size() && !replies_.isStopped &&
                                 (fault->kind != FaultKind::Timeout || spent <= 3 * timeLimit_);
             ++at) {
            const Transcript alone = run(cells.subspan(at, 1));
            spent += alone.time;
            record(cells.subspan(at, 1), alone);
        }
        if (replies_.fault) {
            replies_.isStopped = replies_.isStopped || replies_.sittings.size() < cells.size();
            return replies_;
        }
        const std::size_t reached = batch.replies.size() - 1;
        replies_.fault = *fault;
        replies_.fault->cell = cells[reached];
        replies_.fault->happensAlone = false;
        replies_.isStopped = stops(*fault);
        if (replies_.isStopped)
            replies_.sittings.resize(std::min(reached, replies_.sittings.size()));
        return replies_;
    }

private:
    Transcript run(std::span<const Cell> cells, Seconds spent = {}) const {
        ProgramRun ran = runProgram(program_, judgeFormat(cells),
                                    std::max(timeLimit_ - spent, Seconds(0.001)), monitor_);
        if (program_.dialect == Dialect::Judge)
            return judgeTranscript(ran, cells.size());
        // Its message names the whole limit.
        const Seconds time = std::exchange(ran.time, timeLimit_);
        Transcript transcript = driverTranscript(ran, cells.size(), program_.confinement.value());
        transcript.time = time;
        return transcript;
    }

    bool stops(const Fault& fault) const {
        return afterCrash_ == AfterCrash::Stop || fault.kind == FaultKind::Timeout ||
               fault.kind == FaultKind::Flood || fault.kind == FaultKind::MissingTool ||
               fault.kind == FaultKind::NotGraded;
    }

    void record(std::span<const Cell> cells, const Transcript& transcript) {
        Sitting& sitting = replies_.sittings.emplace_back();
        for (std::size_t at = 0; at < transcript.replies.size() && !replies_.isStopped; ++at) {
            const auto* fault = std::get_if<Fault>(&transcript.replies[at]);
            if (fault == nullptr) {
                sitting.push_back({cells[at], std::get<bool>(transcript.replies[at])});
                continue;
            }
            replies_.isStopped = stops(*fault);
            if (!replies_.isStopped)
                replies_.unanswered.push_back(cells[at]);
            if (!replies_.fault) {
                replies_.fault = *fault;
                replies_.fault->cell = cells[at];
            }
        }
    }

    const Program& program_;
    Seconds timeLimit_;
    AfterCrash afterCrash_;
    const Monitor& monitor_;
    Replies replies_;
};

} // namespace

QByteArray judgeFormat(std::span<const Cell> cells) {
    QString text = concat(cells.size(), "\n");
    for (const Cell cell : cells)
        text += concat(cell.max, " ", cell.total, "\n");
    return text.toUtf8();
}

Replies askProgram(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                   AfterCrash afterCrash, const Monitor& monitor) {
    Interview interview(program, timeLimit, afterCrash, monitor);
    return program.dialect == Dialect::Driver ? interview.withDriver(cells)
                                              : interview.withCommand(cells);
}

Replies askOnce(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                const Monitor& monitor) {
    return Interview(program, timeLimit, AfterCrash::Stop, monitor).once(cells);
}

Replies askWithin(const Program& program, std::span<const Cell> cells, Seconds budget,
                  AfterCrash afterCrash, const Monitor& monitor) {
    return Interview(program, budget, afterCrash, monitor).withDriver(cells, Lateness::Forgiven);
}

} // namespace caniwin
