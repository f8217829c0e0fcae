#include "core/analysis/trace/pseudocode.h"

namespace caniwin {

std::vector<CodeLine> pseudocode(const TextbookRun& run) {
    const QString loop = concat(
        "  for x in ", run.order == textbook::Order::Ascending ? "1..max" : "max..1", ", unused:");
    const CodeLine reach{"    if x ≥ need: won = true; break", StepKind::ReachTotal};
    std::vector<CodeLine> lines{{"if total ≤ 0: return true", StepKind::CheckTotal},
                                {"if sum(1..max) < total: return false", StepKind::CheckSum}};
    if (!run.makesCalls()) {
        lines.insert(lines.end(), {{"for used in 11…1 down to 00…0:"},
                                   {"  need = total − sum(used)", StepKind::Enter},
                                   {"  won = false"},
                                   {"  if need ≤ 0: skip the next loop"},
                                   {loop},
                                   reach,
                                   {"    if not table[used | bit(x)]:", StepKind::Read},
                                   {"      won = true; break"},
                                   {"  table[used] = won", StepKind::Conclude},
                                   {"return table[0]", StepKind::Answer}});
        return lines;
    }
    lines.insert(lines.end(), {{"return wins(0, total)", StepKind::Answer},
                               {"function wins(used, need):", StepKind::Enter}});
    if (run.hasMemo())
        lines.push_back({run.engine == Engine::MemoHash ? "  if used in memo: return memo[used]"
                                                        : "  if memo[used] is set: return it",
                         StepKind::Recall});
    lines.insert(lines.end(), {{"  won = false"},
                               {loop},
                               reach,
                               {"    r = wins(used | bit(x), need−x)", StepKind::Try},
                               {"    if not r: won = true; break", StepKind::HearBack},
                               {run.hasMemo() ? "  memo[used] = won; return won" : "  return won",
                                StepKind::Conclude}});
    return lines;
}

} // namespace caniwin
