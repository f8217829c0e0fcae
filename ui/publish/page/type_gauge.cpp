#include "ui/publish/page/type_gauge.h"

#include "ui/figures/drawing/text.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace caniwin {

namespace {

/// Draws nothing. Figures shrink their text to fit, so only drawing them can tell its size.
class TypeGauge : public QPaintDevice, private QPaintEngine {
public:
    TypeGauge() : QPaintEngine(AllFeatures) {}
    QPaintEngine* paintEngine() const override { return const_cast<TypeGauge*>(this); }

    std::vector<DrawnText> texts;

private:
    int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatio         ? 1
               : which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
                                                    : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const QTransform& transform = painter()->transform();
        const double size =
            QFontInfo(item.font()).pixelSize() * (isScriptFont(item.font()) ? 1.6 : 1);
        const double height = size * 0.75;
        if (!item.text().trimmed().isEmpty())
            texts.push_back({item.text(),
                             transform.mapRect(
                                 QRectF(baseline.x(), baseline.y() - height, item.width(), height)),
                             size * std::sqrt(std::abs(transform.determinant()))});
    }
};

} // namespace

std::vector<DrawnText> textsDrawnBy(const std::function<void(QPainter&)>& draw) {
    TypeGauge gauge;
    QPainter painter(&gauge);
    draw(painter);
    return std::move(gauge.texts);
}

std::optional<double> smallestTypeOf(const std::function<void(QPainter&)>& draw) {
    const std::vector<DrawnText> texts = textsDrawnBy(draw);
    if (texts.empty())
        return std::nullopt;
    return std::ranges::min(texts, {}, &DrawnText::size).size;
}

} // namespace caniwin
