#include <algorithm>

#include "app/explain/mistakes/hatching.hpp"
#include "app/explain/steps/source_lines.hpp"
#include "app/render/figure/figure.hpp"
#include "app/scene/gallery.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;

namespace {

constexpr Location in = Location::inside;
constexpr Location out = Location::outside;

struct Counterexample {
    std::string_view id;
    Shape shape;
    Vec2 point;
    Location right;
    Location said;
    Vec2 innocent;  ///< Where it is right.
};

std::vector<Counterexample> counterexamples() {
    return {{"no-border-check", class_polygon, {3, 5}, Location::border, out, {2, 3}},
            {"no-border-check", class_polygon, {3, 0}, Location::border, in, {2, 3}},
            {"vertex-twice", class_polygon, {2, 2}, in, out, {2, 3}},
            {"whole-line", class_polygon, {2, 3}, in, out, {5, 2.5}},
            {"no-closing-edge", class_polygon, {-1, 3}, out, in, {2, 3}},
            {"convex-test", class_polygon, {5, 0.5}, in, out, {2, 3}},
            {"box-only", class_polygon, {5, 2}, out, in, {2, 3}},
            {"ignore-rotation", class_rotated, {2, 1.5}, in, out, {0.5, 0}},
            {"wrong-direction", class_rotated, {2, 1.5}, in, out, {0.5, 0}},
            {"degrees-as-radians", class_rotated, {2, 1.5}, in, out, {0.5, 0}},
            {"overwritten-x", class_rotated, {0, 1.5}, out, in, {0.5, 0}},
            {"rotate-about-origin",
             {RotatedRectangle{{10, 10}, {6, 2}, 30}},
             {12, 11.5},
             in,
             out,
             {0, 0}},
            {"unsquared-radius", class_circle, {3, 2}, in, out, {1, 1}},
            {"flat-triangle", triangle_of({0, 0}, {1, 0}, {2, 0}), {100, 0}, out, in, {100, 1}},
            {"one-winding", triangle_of({2, 5}, {6, 0}, {0, 0}), {2, 2}, in, out, {9, 9}}};
}

MistakeCheck check_of(std::string_view id, const Shape& shape) {
    return {find_mistake(id).value(), scene_of({shape}).shapes};
}

double total_length(const std::vector<Segment>& segments) {
    double total = 0;
    for (const auto& [a, b] : segments) total += length(b - a);
    return total;
}

}  // namespace

TEST_CASE("each mistake is wrong at its witness and right somewhere else") {
    for (const Counterexample& counterexample : counterexamples()) {
        CAPTURE(counterexample.id);
        const MistakeCheck mistake_check = check_of(counterexample.id, counterexample.shape);
        CHECK(mistake_check.answers(0, counterexample.point).right == counterexample.right);
        CHECK(mistake_check.answers(0, counterexample.point).said == counterexample.said);
        CHECK_FALSE(mistake_check.is_wrong_at(counterexample.innocent));
        CHECK(mistake_check.is_wrong_at(mistake_check.find_failing_point().value()));
        const Scene example = counterexample_scene(mistake_check.mistake(), "");
        CHECK(MistakeCheck(mistake_check.mistake(), example.shapes).is_wrong_at(example.point));
    }
}

TEST_CASE("the right code beside a mistake gives the library's verdicts") {
    RandomShapes rng(411);
    for (int round = 0; round < 4000; ++round) {
        rng.change_scale();
        const SceneShape shape("", rng.any_shape());
        const bool exact =
            kind_of(shape.shape()) != ShapeKind::circle && is_identity(shape.shape().transform);
        const Vec2 p = exact ? rng.hard_point(shape.shape()) : rng.point();
        if (!exact && locate(shape.shape(), p, rng.unit * 1e-6) == Location::border) continue;
        for (const Mistake mistake : all_mistakes()) {
            CAPTURE(round, id_of(mistake));
            if (applies_to(mistake, shape.shape()))
                REQUIRE(run(info_of(mistake).right.run, shape, p) == locate(shape.shape(), p));
        }
    }
}

TEST_CASE("each mistake of masks is wrong at some offset and the right code at none") {
    const Comparison pair =
        compare(with_sprite(starting_pair(), Side::a, built_in(BuiltIn::cruiser)));
    const Mask& a = pair.mask(Side::a);
    const Mask& b = pair.mask(Side::b);
    for (int y = -b.height(); y <= a.height(); ++y) {
        for (int x = -b.width(); x <= a.width(); ++x)
            REQUIRE(plain::row_test(a, b, {x, y}) == collide(a, b, {x, y}));
    }
    for (const Mistake mistake :
         {Mistake::unshifted_rows, Mistake::reversed_offset, Mistake::one_word}) {
        CHECK(is_wrong_at(mistake, a, b, find_failing_offset(mistake, a, b, {}).value()));
        CHECK_FALSE(is_wrong_at(mistake, a, b, {}));
    }
    CHECK(find_failing_offset(Mistake::one_word, a, b, {}).value().x + b.width() > 64);
    CHECK_FALSE(find_failing_offset(Mistake::one_word, b, b, {}));
}

TEST_CASE("a mistake that is harmless on a scene has no failing point there") {
    CHECK_FALSE(check_of("convex-test", polygon_of({{{0, 0}, {4, 0}, {5, 3}, {0, 4}}}))
                    .find_failing_point());
    CHECK_FALSE(check_of("rotate-about-origin", class_rotated).find_failing_point());
    CHECK_FALSE(check_of("unsquared-radius", {Circle{{0, 0}, 1}}).find_failing_point());
    CHECK_FALSE(check_of("one-winding", class_triangle).find_failing_point());
    CHECK_FALSE(check_of("whole-line", class_circle).most_telling({}, std::nullopt));
}

TEST_CASE("a mistake that lies only on a line has that line found") {
    const Box view{{-10, -10}, {10, 10}};
    const std::vector<Segment> level = check_of("vertex-twice", class_polygon).mismatch_lines(view);
    CHECK(total_length(level) == Approx(14));
    CHECK(std::ranges::all_of(level, [](Segment s) { return s.a.y == 2 && s.b.y == 2; }));
    CHECK(total_length(check_of("no-border-check", class_polygon).mismatch_lines(view)) ==
          Approx(17 + std::sqrt(8) + std::sqrt(13)));
    CHECK(total_length(check_of("flat-triangle", triangle_of({0, 0}, {1, 0}, {2, 0}))
                           .mismatch_lines(view)) >= 18);
    CHECK(check_of("flat-triangle", class_triangle).mismatch_lines(view).empty());

    const MistakeCheck awkward = check_of(
        "vertex-twice", polygon_of({{{0, 0}, {6, 0.013}, {4.1, 2.0137}, {6, 5}, {0, 5.3}}}));
    CHECK(awkward.is_wrong_at(awkward.find_failing_point().value()));
}

TEST_CASE("a mistaken ray test says where it counted") {
    CHECK(check_of("vertex-twice", class_polygon).crossings(0, {2, 2}) ==
          std::vector<Vec2>{{4, 2}, {4, 2}});
    CHECK(check_of("whole-line", class_polygon).crossings(0, {2, 1}) ==
          std::vector<Vec2>{{5, 1}, {0, 1}});
    CHECK(check_of("no-closing-edge", class_polygon).crossings(0, {-1, 1}) ==
          std::vector<Vec2>{{5, 1}});
}

TEST_CASE("the hatching covers the area where a mistake lies and nothing else") {
    const MistakeCheck mistake_check = check_of("unsquared-radius", class_circle);
    const Camera camera{{}, 50, {600, 500}};
    Hatching hatching(camera.size, 4);
    while (!hatching.is_finished())
        hatching.advance([&](Vec2 at) { return mistake_check.is_wrong_at(camera.to_world(at)); });
    const std::vector<Segment> strokes(hatching.strokes().begin(), hatching.strokes().end());
    CHECK(total_length(strokes) * 8 / (50 * 50) ==
          Approx(std::numbers::pi * (16 - 4)).epsilon(0.02));
    for (const auto& [a, b] : strokes) {
        const double radius = length(camera.to_world(a));
        CHECK(std::min(std::abs(radius - 2), std::abs(radius - 4)) < camera.pixels(1));
    }
}

TEST_CASE("a figure gets all of the hatching, which the window makes over several frames") {
    Ring ring;
    for (int i = 0; i < 2000; ++i) ring.push_back(rotated({4, 0}, rotation_of(0.18 * i)));
    const MistakeCheck mistake_check = check_of("box-only", polygon_of({ring}));
    for (const Pace pace : {Pace::frame_by_frame, Pace::all_at_once}) {
        DisagreementMap map;
        MarkSheet sheet(Camera{{}, 50, {600, 500}}, figure_measure());
        map.mark(sheet, mistake_check, pace);
        CHECK(map.is_finished() == (pace == Pace::all_at_once));
    }
}

TEST_CASE("each mistake's code stands beside the right code with the difference marked") {
    for (const Mistake mistake : all_mistakes()) {
        CAPTURE(id_of(mistake));
        const Lines wrong = plain_test_source(info_of(mistake).wrong.name);
        const Lines right = plain_test_source(info_of(mistake).right.name);
        REQUIRE(wrong.size() >= 4);
        Lines left_again;
        Lines right_again;
        const std::vector<DiffRow> rows = side_by_side(wrong, right);
        for (const DiffRow& row : rows) {
            if (!row.left.text.empty()) left_again.push_back(row.left.text);
            if (!row.right.text.empty()) right_again.push_back(row.right.text);
        }
        CHECK(left_again == wrong);
        CHECK(right_again == right);
        CHECK_FALSE(std::ranges::all_of(rows, &DiffRow::alike));
    }
    const DiffLine lit =
        side_by_side(plain_test_source("reversed_offset"), plain_test_source("row_test"))
            .at(4)
            .left;
    CHECK(lit.text.substr(lit.from, lit.to - lit.from) == "+ at.x, y +");
}

TEST_CASE("the trial follows edits and a failing point can be shown") {
    App program;
    program.apply(action::ChooseMistake{Mistake::convex_test});
    CHECK_FALSE(program.canvas()
                    .explanation()
                    ->answers(program.analysis().mistake().value())
                    .value()
                    .is_mismatch());
    program.apply(MistakeCommand::show_failure);
    CHECK(program.canvas()
              .explanation()
              ->answers(program.analysis().mistake().value())
              .value()
              .is_mismatch());
    program.apply(
        action::Replace{0, polygon_of({{{0, 0}, {6, 0}, {6, 5}, {0, 5}}}), Edit::reshape});
    CHECK_FALSE(program.canvas()
                    .explanation()
                    ->answers(program.analysis().mistake().value())
                    .value()
                    .is_mismatch());
    program.apply(MistakeCommand::show_failure);
    CHECK_THAT(english(program.notice().value().text), mentions("no failing point"));

    program.apply(ViewId::masks);
    CHECK_FALSE(program.analysis().mistake());
    program.apply(action::ChooseMistake{Mistake::one_word});
    program.apply(MistakeCommand::open_counterexample);
    const Comparison& pair = program.sprites().comparison();
    CHECK(is_wrong_at(Mistake::one_word, pair.mask(Side::a), pair.mask(Side::b), pair.offset()));
}

TEST_CASE("the mistakes of rotation apply to any shape that is rotated") {
    Shape sail = class_triangle;
    CHECK_FALSE(applies_to(Mistake::wrong_direction, sail));
    sail.transform = {{1, 1}, 60, {4, 1}};
    for (const std::string_view id : {"ignore-rotation", "wrong-direction", "degrees-as-radians",
                                      "overwritten-x", "rotate-about-origin"}) {
        CAPTURE(id);
        const MistakeCheck mistake_check = check_of(id, sail);
        CHECK(mistake_check.is_wrong_at(mistake_check.find_failing_point().value()));
    }
    // (5, 0.5) is inside the triangle as it was before it was turned.
    CHECK(check_of("ignore-rotation", sail).answers(0, {9, 1.5}).said == in);
    CHECK(check_of("ignore-rotation", sail).answers(0, {9, 1.5}).right == out);
}
