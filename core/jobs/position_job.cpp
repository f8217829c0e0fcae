#include "core/jobs/position_job.h"

namespace caniwin {
namespace {

/// Picks this small arrive too soon for an earlier answer to be of use.
constexpr std::uint64_t quickPicksBytes = std::uint64_t{32} << 20;

std::optional<Position> earliestThatFits(const PositionRequest& request, Detail detail,
                                         const Monitor& monitor) {
    Position position;
    for (std::size_t made = 0;; ++made) {
        monitor.throwIfCancelled();
        if (Solution::bytesNeeded(request.rules, position, detail) <=
            request.options.memoryBudget())
            return position;
        if (made == request.picks.size())
            return std::nullopt;
        position = request.rules.after(position, request.picks[made]);
    }
}

} // namespace

Worker::Job positionJob(PositionRequest request) {
    return [request = std::move(request)](const Worker::Context& context) {
        const auto solve = [&](const Position& root, Detail detail, const Monitor& monitor) {
            context.deliver(
                [onSolved = request.onSolved, detail,
                 solution = Solution::solve(request.rules, root, detail, request.options,
                                            monitor)] { onSolved(detail, solution); });
        };
        // If nothing fits, solving the last position throws the refusal.
        const Position winnersRoot = earliestThatFits(request, Detail::Winners, context.monitor)
                                         .value_or(request.rules.replay(request.picks));
        const auto picksRoot = earliestThatFits(request, Detail::Picks, context.monitor);
        const bool picksSuffice =
            picksRoot == winnersRoot &&
            (!request.rules.pool().copies().isSingle() ||
             Solution::bytesNeeded(request.rules, winnersRoot, Detail::Picks) <= quickPicksBytes);

        double winnersShare = 0;
        if (!picksSuffice && request.knownWinners != winnersRoot) {
            winnersShare = picksRoot ? 1.0 / 9 : 1;
            solve(winnersRoot, Detail::Winners, context.monitor.part(0, winnersShare));
        }
        if (picksRoot)
            solve(*picksRoot, Detail::Picks, context.monitor.part(winnersShare, 1 - winnersShare));
    };
}

} // namespace caniwin
