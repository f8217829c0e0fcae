#include "core/grade/calls/wrong_call.h"

namespace caniwin {

TracePtr rightCalls(const GradeReport& report) {
    const std::optional<Cell> game = report.gameToShow();
    return report.noCall && game ? Trace::record({*game, Engine::MemoHash}) : nullptr;
}

QString callOutline(const Trace& trace) {
    constexpr std::size_t mostLines = 10;
    const std::vector<Call>& calls = trace.calls();
    if (calls.empty())
        return translate("Calls", "None: the answer is known before any pick.");
    QString text;
    for (const Call& call : std::span(calls).first(std::min(calls.size(), mostLines)))
        text += concat(
            text.isEmpty() ? "" : "\n", QString("· ").repeated(call.depth),
            phrase(call.parent
                       ? translate("Calls", "pick %1, %2 to go: %3", "A call, and its result")
                       : translate("Calls", "start, %2 to go: %3", "A call, and its result"),
                   int{call.pick}, call.needed,
                   call.returned == Call::never ? "…"
                   : call.wins                  ? "true"
                                                : "false"));
    return calls.size() > mostLines ? text + "\n…" : text;
}

QString noCallNote(NoCall reason) {
    switch (reason) {
    case NoCall::NoRecorder:
        return translate(
            "Calls",
            "No call is shown: calls are followed only in source files in Python, C++ and Java.");
    case NoCall::NoSearch:
        return translate("Calls", "No call is shown: no function in the file calls itself.");
    case NoCall::Unreadable:
        return translate(
            "Calls",
            "No call is shown: it is not certain which picks or whose win the calls stand for.");
    case NoCall::NotRecorded:
        return translate(
            "Calls", "No call is shown: the game could not be recorded as far as a wrong answer.");
    case NoCall::PastTheLimit:
        return phrase(
            translate("Calls", "No call is shown: recording passed its limit of %1 calls or %2 s."),
            grouped(mostRecordedCalls), static_cast<int>(timeToRecord.count()));
    case NoCall::OutsideTheSearch:
        break;
    }
    return translate("Calls", "No call is to blame: look outside the search, at what is checked "
                              "before it, how it is started, and what is done with its result.");
}

} // namespace caniwin
