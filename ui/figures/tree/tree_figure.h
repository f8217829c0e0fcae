#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/labels/label_layout.h"
#include "ui/figures/tree/tree_scene.h"

namespace caniwin {

/// As deep as a page can hold in readable type.
int readableDepth(const Solution& solution, const Picks& root, TreeForm form, Masks masks);

class TreeFigure : public Figure {
public:
    /// As the user has unfolded it. The state's own root is ignored.
    TreeFigure(const Solution& solution, const Picks& root, const TreeState& state,
               Labels labels = {});

    /// The tree that is drawn. Hidden answers replace one whose shape would give them away.
    GameTreePtr tree(const Answers& answers) const;

    std::optional<QRectF> startIn(const QRectF& area, const Style& style) const override;
    std::vector<LegendItem> legendToKeepInSight(const Style& style) const override;

    QString description(const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;
    double enlargementNeeded(const QSizeF& area, const Style& style) const override;
    QStringList warnings(const QRectF& area, const Style& style) const override;
    std::vector<FileFormat> dataFormats() const override { return {FileFormat::Dot}; }
    QByteArray data(FileFormat format, const Style& style) const override;

private:
    struct Plan;
    Plan planFor(const LabelRoom& given, const Style& style) const;
    LabelLayout labelsIn(const QRectF& area, const Style& style) const;

    GameTreePtr tree_;
    GameTree discreetTree_;
    Masks masks_;
    Labels labels_;
};

} // namespace caniwin
