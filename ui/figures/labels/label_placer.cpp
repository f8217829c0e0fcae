#include "ui/figures/labels/label_placer.h"

#include "ui/figures/labels/label_geometry.h"

#include <utility>

namespace caniwin {

namespace {

bool linesCross(const PlacedLabel& one, const PlacedLabel& other) {
    return !one.box.isEmpty() && !other.box.isEmpty() && crosses(one.leader, other.leader);
}

} // namespace

LabelPlacer::LabelPlacer(const Labels& labels, const std::vector<std::vector<LabelShape>>& shapes,
                         LabelStage stage, const Style& style)
    : labels_(labels), shapes_(shapes), style_(style), stage_(std::move(stage)),
      allowed_(stage_.bounds, style.em * 0.3), empty_(allowed_) {
    for (std::size_t index = 0; index < stage_.targets.size(); ++index) {
        if (!stage_.targets[index].empty())
            placed.push_back({index, stage_.targets[index]});
        for (const QRectF& part : stage_.targets[index])
            allowed_.take(grown(part, style.em * 0.45));
    }
    if (!stage_.legend.isEmpty())
        allowed_.take(grown(stage_.legend, style.em * 0.2));
    empty_ = allowed_;
    for (const QRectF& rect : stage_.contents)
        empty_.take(grown(rect, style.em * 0.15));
    for (const QLineF& line : stage_.lines)
        empty_.take(line);
    bare_ = {allowed_, empty_};
}

std::set<std::size_t> LabelPlacer::placeWords(const std::set<std::size_t>& numbered) {
    std::set<std::size_t> failed;
    // From left to right, so that their lines need not cross.
    std::vector<std::reference_wrapper<PlacedLabel>> inOrder(placed.begin(), placed.end());
    std::ranges::stable_sort(inOrder, {},
                             [](const PlacedLabel& label) { return middleOf(label.target).x(); });
    for (const bool areDragged : {true, false})
        for (PlacedLabel& label : inOrder) {
            const auto& offset = labels_[label.index].offset;
            if (offset.has_value() != areDragged || numbered.contains(label.index))
                continue;
            std::optional<QPointF> wanted;
            if (offset)
                wanted = middleOf(label.target) +
                         QPointF(offset->x() * bounds().width(), offset->y() * bounds().height());
            if (!place(label, wanted))
                failed.insert(label.index);
        }
    return failed;
}

bool LabelPlacer::placeNumbers(const std::set<std::size_t>& numbered) {
    bool isComplete = true;
    int number = 0;
    for (PlacedLabel& label : placed) {
        if (!numbered.contains(label.index))
            continue;
        label.number = ++number;
        isComplete = place(label, {}) && isComplete;
    }
    return isComplete;
}

void LabelPlacer::untangle() {
    std::size_t tries = 600 / std::max<std::size_t>(placed.size(), 10);
    auto best = std::pair(tangle().first, placed);
    for (bool hasHelped = true; std::exchange(hasHelped, false);)
        for (PlacedLabel& one : placed)
            for (PlacedLabel& other : placed) {
                if (tries == 0 || &one == &other || isDragged(one) || isDragged(other) ||
                    !linesCross(one, other))
                    continue;
                --tries;
                hasHelped = exchange(one, other) ||
                            placeAgain(one, other, other.box.center(), one.box.center()) ||
                            placeAgain(one, other, {}, {}) || hasHelped;
                if (const auto crossings = tangle().first; crossings <= best.first)
                    best = {crossings, placed};
            }
    placed = std::move(best.second);
}

bool LabelPlacer::isDragged(const PlacedLabel& label) const {
    return label.number == 0 && labels_[label.index].offset;
}

std::pair<std::ptrdiff_t, double> LabelPlacer::tangle() const {
    std::pair<std::ptrdiff_t, double> sum;
    for (const PlacedLabel& one : placed) {
        sum.first += std::ranges::count_if(placed, [&one](const PlacedLabel& other) {
            return &one != &other && linesCross(one, other);
        });
        sum.second += one.leader.length();
    }
    return sum;
}

bool LabelPlacer::putAt(PlacedLabel& label, QRectF box, QPointF middle) {
    box.moveCenter(middle);
    const QLineF leader = leaderFrom(box, label.target);
    const auto isCovered = [&box](const QRectF& rect) { return rect.intersects(box); };
    const auto isInTheWay = [&](const PlacedLabel& other) {
        return isCovered(other.box) || std::ranges::any_of(other.target, isCovered);
    };
    const bool coversContents = std::ranges::any_of(stage_.contents, isCovered) ||
                                std::ranges::any_of(stage_.lines, [&box](const QLineF& line) {
                                    return crosses(line, box);
                                });
    if (!bounds().contains(box) || isCovered(stage_.legend) ||
        std::ranges::any_of(placed, isInTheWay) || clashes(box, leader) ||
        (label.number == 0 && coversContents))
        return false;
    label.box = box;
    label.leader = leader;
    return true;
}

bool LabelPlacer::exchange(PlacedLabel& one, PlacedLabel& other) {
    const std::pair kept(one, other);
    one.box = other.box = {};
    if (putAt(one, kept.first.box, kept.second.box.center()) &&
        putAt(other, kept.second.box, kept.first.box.center()) && !linesCross(one, other))
        return true;
    std::tie(one, other) = kept;
    return false;
}

bool LabelPlacer::placeAgain(PlacedLabel& one, PlacedLabel& other, std::optional<QPointF> forOne,
                             std::optional<QPointF> forOther) {
    const auto before = tangle();
    const std::pair kept(one, other);
    one.box = other.box = {};
    allowed_ = bare_.front();
    empty_ = bare_.back();
    for (const PlacedLabel& label : placed)
        if (!label.box.isEmpty())
            takeRoomOf(label);
    if (place(one, forOne) && place(other, forOther) &&
        (tangle() < before || (!linesCross(one, other) && tangle().second < before.second)))
        return true;
    std::tie(one, other) = kept;
    return false;
}

void LabelPlacer::takeRoomOf(const PlacedLabel& label) {
    for (FreeSpace* each : {&allowed_, &empty_})
        each->take(grown(label.box, style_.em * 0.2));
    empty_.take(label.leader);
}

bool LabelPlacer::clashes(const QRectF& box, const QLineF& leader) const {
    const double gap = style_.em * 0.1;
    return std::ranges::any_of(placed, [&](const PlacedLabel& other) {
        return !other.box.isEmpty() &&
               (crosses(leader, grown(other.box, gap)) || crosses(other.leader, grown(box, gap)));
    });
}

double LabelPlacer::crossingsOf(const QLineF& leader, const PlacedLabel& label) const {
    double ems = 0;
    for (const PlacedLabel& other : placed) {
        if (!other.box.isEmpty() && crosses(leader, other.leader))
            ems += 30;
        if (&other != &label && crosses(leader, grown(other.target.front(), style_.em * 0.3)))
            ems += 4;
    }
    if (!stage_.legend.isEmpty() && crosses(leader, stage_.legend))
        ems += 30;
    if (stage_.hasTextInContents)
        for (const QRectF& rect : stage_.contents)
            ems += crosses(leader, grown(rect, -1)) ? 6 : 0;
    return ems;
}

bool LabelPlacer::place(PlacedLabel& label, std::optional<QPointF> wanted) {
    style_.monitor.throwIfCancelled();
    const std::vector<LabelShape> badge{{{}, LabelLayout::badgeSize(label.number, style_)}};
    const std::vector<LabelShape>& shapes = label.number > 0 ? badge : shapes_[label.index];
    const FreeSpace& space = label.number > 0 || isDragged(label) ? allowed_ : empty_;
    struct Choice {
        double cost;
        QRectF box;
        const LabelShape* shape;
    };
    std::vector<Choice> choices;
    const QPointF middle = middleOf(label.target);
    double handicap = 0;
    for (const LabelShape& shape : shapes) {
        for (const QRectF& box : space.placesFor(shape.size)) {
            // Near its target, and of the places that are as near, in line with it.
            const double cost = wanted ? QLineF(box.center(), *wanted).length()
                                       : QLineF(nearestIn(box, middle), middle).length() +
                                             0.15 * QLineF(box.center(), middle).length();
            choices.push_back({cost + handicap, box, &shape});
        }
        handicap += style_.em * 2;
    }
    // The cheapest first, until none could beat the best even with a line that crosses nothing.
    const auto isDearer = [](const Choice& a, const Choice& b) {
        return std::tuple(a.cost, a.box.top(), a.box.left()) >
               std::tuple(b.cost, b.box.top(), b.box.left());
    };
    std::ranges::make_heap(choices, isDearer);
    Choice chosen{std::numeric_limits<double>::max(), {}, nullptr};
    const std::size_t work = placed.size() * (placed.size() * 3 + stage_.contents.size());
    // A clash is quick to find, and so takes a small part of a try.
    constexpr std::ptrdiff_t perTry = 16;
    for (auto effort = perTry * static_cast<std::ptrdiff_t>(1 + 200'000 / work);
         effort > 0 && !choices.empty() && choices.front().cost < chosen.cost; --effort) {
        std::ranges::pop_heap(choices, isDearer);
        Choice next = choices.back();
        choices.pop_back();
        const QLineF leader = leaderFrom(next.box, label.target);
        if (clashes(next.box, leader))
            continue;
        effort -= perTry;
        next.cost += isDragged(label) ? 0 : crossingsOf(leader, label) * style_.em;
        if (next.cost < chosen.cost)
            chosen = next;
    }
    if (chosen.shape == nullptr)
        return false;

    label.box = chosen.box;
    label.lines = chosen.shape->lines;
    label.leader = leaderFrom(label.box, label.target);
    takeRoomOf(label);
    return true;
}

} // namespace caniwin
