#include "tests/support/registry.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/map/colour_scale.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <cmath>

namespace caniwin {
namespace {

using Rgb = std::array<double, 3>;
using Vision = std::array<Rgb, 3>;

/// Ordinary vision, then protanopia, deuteranopia and tritanopia at full severity as modelled by
/// Machado, Oliveira and Fernandes (2009), on linear RGB.
constexpr std::array<Vision, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779},
      {-0.078411, 0.930809, 0.147602},
      {0.004733, 0.691367, 0.303900}}},
}};

double luminanceSeen(const QColor& colour, const Vision& vision) {
    Rgb linear{colour.redF(), colour.greenF(), colour.blueF()};
    for (double& value : linear)
        value = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    const auto seen = [&linear](const Rgb& row) {
        return std::clamp(row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2], 0.0, 1.0);
    };
    return 0.2126 * seen(vision[0]) + 0.7152 * seen(vision[1]) + 0.0722 * seen(vision[2]);
}

/// The WCAG ratio, for whoever sees the least.
double worstContrast(const QColor& one, const QColor& other) {
    double worst = 21;
    for (const Vision& vision : visions) {
        const double ratio =
            (luminanceSeen(one, vision) + 0.05) / (luminanceSeen(other, vision) + 0.05);
        worst = std::min(worst, std::max(ratio, 1 / ratio));
    }
    return worst;
}

constexpr std::array allShades{Shade::First, Shade::Second, Shade::Unreachable, Shade::Unsolved,
                               Shade::Hidden};

QImage photocopyOf(const QPainterPath& shape, Shade shade) {
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    fillShape(painter, shape, shade, {.theme = Theme::forPrint(Palette::BlackAndWhite), .em = 24});
    return image;
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT
private slots:
    void outcomesDifferInLightnessForEveryReader() {
        for (const Theme& theme :
             {Theme::light(), Theme::dark(), Theme::forPrint(Palette::Greyscale)}) {
            QCOMPARE_GE(worstContrast(theme.first.fill, theme.second.fill), 2.1);
            QCOMPARE_GE(worstContrast(theme.first.fill, theme.unreachable), 2.1);
            QCOMPARE_GE(worstContrast(theme.second.fill, theme.unreachable), 1.7);
            for (const Shade one : allShades)
                for (const Shade other : allShades)
                    if (one != other && (one < Shade::Unsolved || other < Shade::Unsolved))
                        QCOMPARE_GE(worstContrast(fillOf(one, theme), fillOf(other, theme)), 1.1);
            QVERIFY(theme.unsolved != theme.hidden);
        }
    }

    void textIsReadableOnEveryFill() {
        for (const Theme& theme :
             {Theme::light(), Theme::dark(), Theme::forPrint(Palette::Greyscale),
              Theme::forPrint(Palette::BlackAndWhite)}) {
            for (const Shade shade : allShades)
                QCOMPARE_GE(worstContrast(textOn(shade, theme), fillOf(shade, theme)), 4.4);
            QCOMPARE_GE(worstContrast(theme.mutedText, theme.background), 4.5);
        }
    }

    void blackAndWhiteShadesDifferInInkAndStayInTheirShape() {
        QPainterPath circle;
        circle.addEllipse(QPointF(100, 100), 90, 90);
        std::vector<double> covers;
        for (const Shade shade : allShades) {
            const QImage image = photocopyOf(circle, shade);
            int inked = 0;
            for (int y = 0; y < 200; ++y)
                for (int x = 0; x < 200; ++x) {
                    if (image.pixelColor(x, y) == Qt::white)
                        continue;
                    QCOMPARE(image.pixelColor(x, y), QColor(Qt::black));
                    QVERIFY(std::hypot(x - 100, y - 100) < 93);
                    inked += QRect(50, 50, 100, 100).contains(x, y) ? 1 : 0;
                }
            covers.push_back(inked / 10'000.0);
        }
        QVERIFY(covers[0] > 0.05);
        QVERIFY(covers[0] < 0.3);
        QCOMPARE(covers[1], 1.0);
        QCOMPARE(covers[2], 0.0);
        QVERIFY(covers[3] > 0.05);
        QVERIFY(photocopyOf(circle, Shade::Unsolved) != photocopyOf(circle, Shade::First));
        QVERIFY(covers[4] > 0);
        QVERIFY(covers[4] < 0.05);
    }

    void aScaleTakesEvenSteps() {
        const ColourScale scale{0xA6CDF7, 0x0C2C6B};
        QCOMPARE(scale.at(0), scale.from);
        QCOMPARE(scale.at(1), scale.to);
        // CIE L*, which shares nothing with the scale's own colour space.
        const auto lightness = [&](int step) {
            return 116 * std::cbrt(luminanceSeen(scale.at(step / 10.0), visions[0])) - 16;
        };
        const double even = (lightness(10) - lightness(0)) / 10;
        for (int step = 0; step < 10; ++step)
            QVERIFY(std::abs((lightness(step + 1) - lightness(step)) / even - 1) < 0.1);
    }
};

CANIWIN_TEST(PaletteTest)

} // namespace caniwin

#include "palette_test.moc"
