#include "app/scene/examples.hpp"

#include "app/base/numbers.hpp"
#include "core/geometry/frame.hpp"

namespace hitlab {
namespace {

Shape polygon(std::vector<Ring> rings) { return {Polygon{{Part{std::move(rings)}}}}; }

/// A corridor that winds in for two and a half turns: in along one wall, and back out along the
/// other.
Shape spiral() {
    constexpr int step = 10;
    constexpr int whole_turn = 900;
    const auto wall = [](int degrees, double inset) {
        return tidy(rotated({7.5 - inset - 2.0 * degrees / 360, 0}, rotation_of(degrees + 90)),
                    0.01);
    };
    Ring ring;
    for (int degrees = 0; degrees <= whole_turn; degrees += step) ring.push_back(wall(degrees, 0));
    for (int degrees = whole_turn; degrees >= 0; degrees -= step) ring.push_back(wall(degrees, 1));
    return polygon({ring});
}

}  // namespace

std::vector<Example> examples(const Translator& words) {
    const auto named = [&](const Text& name, Shape shape) {
        return SceneShape(words(name), std::move(shape));
    };
    const auto scene = [](Vec2 point, std::vector<SceneShape> shapes) {
        return Scene{ShapeList(std::move(shapes)), point, mouse_epsilon};
    };
    return {
        {tr("Concave polygon"), tr("Drag P across the notch and count the crossings."),
         scene({2, 3}, {named(tr("flag"), polygon({{{0, 0}, {6, 0}, {4, 2}, {6, 5}, {0, 5}}}))})},
        {tr("Circle"), tr("Find a place that is in the box but not in the circle."),
         scene({3, 2}, {named(tr("circle"), {Circle{{0, 0}, 4}})})},
        {tr("Rectangle"), tr("A rectangle is two intervals, one on each axis."),
         scene({3, 2}, {named(tr("button"), {Rectangle{{1, 1}, {5, 3}}})})},
        {tr("Rotated rectangle"), tr("Select it and turn it: the local coordinates of P change."),
         scene({2, 1.5}, {named(tr("door"), {RotatedRectangle{{0, 0}, {6, 2}, 30}})})},
        {tr("Triangle"), tr("Drag P over an edge and watch one sign flip."),
         scene({2, 2}, {named(tr("sail"), {Triangle{{{{0, 0}, {6, 0}, {2, 5}}}}})})},
        {tr("Spiral"), tr("Hard by eye, but easy by counting."),
         scene({-4.7, 0.3}, {named(tr("spiral"), spiral())})},
        {tr("Star"), tr("Select the star and change its fill rule: the middle changes sides."),
         scene({0, 0},
               {named(tr("star"), polygon({{{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}}}))})},
        {tr("Shape with a hole"), tr("The ray crosses the edges of a hole like any others."),
         scene({1, 2.5},
               {named(tr("frame"), polygon({{{0, 0}, {8, 0}, {8, 4}, {4, 7}, {0, 4}},
                                            {{2.5, 1.5}, {2.5, 4}, {5.5, 4}, {5.5, 1.5}}}))})},
        {tr("Two tiles"), tr("Who owns the shared side? Try each rule under Tolerance."),
         scene({4, 2}, {named(tr("left tile"), {Rectangle{{0, 0}, {4, 4}}}),
                        named(tr("right tile"), {Rectangle{{4, 0}, {4, 4}}})}),
         false, true},
        {tr("Every kind of shape"), tr("Most shapes are ruled out by their box alone."),
         scene({6.5, 1}, {named(tr("wheel"), {Circle{{1.5, 7}, 1.5}}),
                          named(tr("button"), {Rectangle{{4.5, 6}, {3, 2}}}),
                          named(tr("door"), {RotatedRectangle{{11, 7}, {3.5, 1.5}, 30}}),
                          named(tr("sail"), {Triangle{{{{0, 0}, {3.5, 0}, {1, 3.5}}}}}),
                          named(tr("flag"), polygon({{{5, 0}, {9, 0}, {8, 2}, {9, 3.5}, {5, 3.5}},
                                                     {{5.5, 2}, {6, 3}, {7, 2}}})),
                          named(tr("ellipse"), {Circle{{0, 0}, 1}, {{2, 1}, 60, {11.5, 1.75}}}),
                          named(tr("pill"), {Capsule{{{{4.5, -2.5}, {8.5, -2.5}}}, 1}})})},
        {tr("On the edge, on paper"),
         tr("(4.4, 2) is on the edge BC on paper, but 4.4 is not a double."),
         Scene{ShapeList({named(tr("sail"), {Triangle{{{{0, 0}, {6, 0}, {2, 5}}}}})}), {4.4, 2}, 0},
         true},
        {tr("A ragged edge"),
         tr("Close up, rounding makes the usual formula's edge ragged, and wrong."),
         Scene{ShapeList({named(tr("sail"), {Triangle{{{{-30, -10}, {60, 20}, {-30, 20}}}}})}),
               {0.3, 0.1},
               0},
         true},
    };
}

}  // namespace hitlab
