#pragma once

#include "ui/figures/labels/free_space.h"
#include "ui/figures/labels/label_layout.h"

#include <set>

namespace caniwin {

/// One way to break a label into lines.
struct LabelShape {
    QStringList lines;
    QSizeF size;
};

/// One try at placing every label on one stage.
class LabelPlacer {
public:
    LabelPlacer(const Labels& labels, const std::vector<std::vector<LabelShape>>& shapes,
                LabelStage stage, const Style& style);

    const QRectF& bounds() const { return stage_.bounds; }

    /// Gives words to all but the `numbered`, and returns those that found no room.
    std::set<std::size_t> placeWords(const std::set<std::size_t>& numbered);
    /// Returns whether each found room.
    bool placeNumbers(const std::set<std::size_t>& numbered);
    /// Lets two labels whose lines cross change places, or else choose afresh, for as long as that
    /// helps.
    void untangle();

    std::vector<PlacedLabel> placed;

private:
    bool isDragged(const PlacedLabel& label) const;
    /// How many lines cross, and then how long they are.
    std::pair<std::ptrdiff_t, double> tangle() const;
    /// To that very spot, which the grid of free space may not have.
    bool putAt(PlacedLabel& label, QRectF box, QPointF middle);
    bool exchange(PlacedLabel& one, PlacedLabel& other);
    /// Undone unless it helps. Shorter lines do, even if they cross a third, which has its turn.
    bool placeAgain(PlacedLabel& one, PlacedLabel& other, std::optional<QPointF> forOne,
                    std::optional<QPointF> forOther);
    void takeRoomOf(const PlacedLabel& label);
    /// Whether its line would run through another label, or another's line through it.
    bool clashes(const QRectF& box, const QLineF& leader) const;
    /// How many ems of distance it is worth to avoid what the line crosses.
    double crossingsOf(const QLineF& leader, const PlacedLabel& label) const;
    bool place(PlacedLabel& label, std::optional<QPointF> wanted);

    const Labels& labels_;
    const std::vector<std::vector<LabelShape>>& shapes_;
    const Style& style_;
    LabelStage stage_;
    /// Free of labels and their targets, and free of the contents too.
    FreeSpace allowed_;
    FreeSpace empty_;
    /// Those two before any label was placed.
    std::vector<FreeSpace> bare_;
};

} // namespace caniwin
