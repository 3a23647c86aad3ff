// What the animations draw, and what the laws say.
#include "tests/support/animations.hpp"

#include <set>

#include "app/base/numbers.hpp"
#include "app/explain/ideas/studies.hpp"
#include "app/render/figure/figure.hpp"
#include "app/render/glide.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;

namespace {

std::string svg_of(const App& app) { return figure_svg(figure_of(app.workspace().view()), {}); }

/// The number in the label that starts so.
std::optional<double> number_after(const Picture& picture, const std::string& start) {
    for (const std::string& label : labels_in(picture)) {
        if (label.starts_with(start)) return parse_number(label.substr(label.rfind(' ') + 1));
    }
    return std::nullopt;
}

/// Where the last marker of a colour is in the world.
Vec2 marker_in(const Picture& picture, Role role, Symbol symbol) {
    Vec2 found{NAN, NAN};
    for (const Mark& mark : picture.marks) {
        const auto* marker = std::get_if<Marker>(&mark);
        if (marker != nullptr && marker->fill == role && marker->symbol == symbol)
            found = picture.backdrop.drawing.camera.to_world(marker->at);
    }
    return found;
}

void require_sound(const App& app) {
    const SharedExplanation explanation = app.workspace().view().explanation();
    if (!explanation) return;
    for (const Animation& animation : all_animations()) {
        CAPTURE(animation.id);
        if (!animation.choreography.applies(*explanation)) continue;
        const Statement statement = animation.law(*explanation, Translator()).value();
        REQUIRE_THAT(text_of(statement.numbers), !mentions("nan"));
        for (const double t : {0.0, 0.5, 1.0}) {
            Picture picture = moment_of(app, animation.id, t);
            picture.backdrop.shading = {};
            REQUIRE(figure_svg(picture, {}).find("nan\"") == std::string::npos);
            for (const std::string& label : labels_in(picture))
                REQUIRE_THAT(label, !mentions("nan"));
        }
    }
}

Scene edge_and_point(Vec2 a, Vec2 b, Vec2 p) { return scene_of({{Capsule{{a, b}, 0}}}, p); }

}  // namespace

TEST_CASE("an animation of a layer ends on the still picture of that layer") {
    const auto [id, view, layer] =
        GENERATE(table<std::string, ViewId, Layer>({{"ray", ViewId::shapes, Layer::ray},
                                                    {"distance", ViewId::shapes, Layer::field},
                                                    {"axes", ViewId::pair, Layer::construction},
                                                    {"push", ViewId::pair, Layer::ray},
                                                    {"masks", ViewId::masks, Layer::bits}}));
    CAPTURE(id);
    const App app;
    app.apply(view);
    if (view == ViewId::masks) app.apply(action::SetOffset{{10, 4}});
    for (const Layer other : {Layer::boxes, Layer::ray, Layer::construction}) app.apply(other);
    if (!app.display().shows(layer)) app.apply(layer);
    const std::string halfway = figure_svg(moment_of(app, id, 0.4), {});
    const std::string end = figure_svg(moment_of(app, id, 1), {});
    app.apply(PlayerCommand::close);
    CHECK((end == svg_of(app)));
    CHECK((halfway != end));
}

TEST_CASE("every animation and every law is in a lesson and each animation moves") {
    std::set<const Animation*> moving;
    std::set<Law> stated;
    on_each_screen({700, 500}, [&](const App& app, const std::string& where) {
        stated.insert(app.lesson_run().value().step().law);
        const std::optional<Moment> moment = app.display().moment;
        if (!moment || app.display().is_hidden() || !moving.insert(moment->animation).second)
            return;
        CAPTURE(where);
        const std::string end = svg_of(app);
        app.apply(action::ShowMoment{0.3});
        CHECK((svg_of(app) != end));
    });
    CHECK(moving.size() == all_animations().size());
    for (const NamedLaw& law : all_laws()) {
        CAPTURE(law.id);
        CHECK(stated.contains(law.state));
    }
}

TEST_CASE("at every moment the numbers of two vectors agree with their arrows") {
    const Vec2 a{1, 1};
    const Vec2 u{4, 2};
    const App app(Translator(), work_of(edge_and_point(a, a + u, {2, 4})));
    for (int percent = 0; percent <= 100; percent += 7) {
        CAPTURE(percent);
        const Picture turning = moment_of(app, "dot", percent / 100.0);
        const Vec2 v = marker_in(turning, Role::second, Symbol::arrowhead) - a;
        CHECK(length(v) == Approx(std::sqrt(10)));
        CHECK(number_after(turning, "shadow").value() ==
              Approx((v.x * 4 + v.y * 2) / std::sqrt(20)).margin(0.0051));
        const Picture flipping = moment_of(app, "cross", percent / 100.0);
        const Vec2 w = marker_in(flipping, Role::second, Symbol::arrowhead) - a;
        if (const std::optional<double> area = number_after(flipping, "u × v"))
            CHECK(*area == Approx(4 * w.y - 2 * w.x).margin(0.0051));
    }
    CHECK(number_after(moment_of(app, "cross", 0), "u × v") == -10);
    CHECK(number_after(moment_of(app, "cross", 1), "u × v") == 10);
}

TEST_CASE("at every moment a formula has the picture's numbers or waits for them") {
    Scene scene = edge_and_point({1, 1}, {5, 3}, {2, 4});
    scene.epsilon = 0.8;
    const App app(Translator(), work_of(scene));
    const auto statement_of = [&](std::string_view id, double t) {
        const Moment moment{&animation_named(id), t};
        return statement_at(moment.animation->law, *app.workspace().view().explanation(), &moment,
                            Translator())
            .value();
    };
    for (int percent = 5; percent <= 100; percent += 5) {
        const double t = percent / 100.0;
        CAPTURE(t);
        for (const auto& [id, label] :
             {std::pair("dot", "shadow"), {"cross", "u × v"}, {"tolerance", "ε"}}) {
            const std::string numbers = text_of(statement_of(id, t).numbers);
            if (const std::optional<double> drawn = number_after(moment_of(app, id, t), label))
                CHECK(parse_number(numbers.substr(numbers.rfind(' ') + 1)) == drawn);
        }
        CHECK(statement_of("nearest", t).is_pending == (t < 1));
    }
}

TEST_CASE("the laws of a move say when it does not reach") {
    const auto numbers = [](Law law, const Shape& wall, Vec2 by) {
        const PairQuery query{.shapes = ShapeList({{"", wall}}),
                              .move = PlannedMove{.by = by, .from = Vec2{}}};
        return text_of(law(PairExplanation(query), Translator()).value().numbers);
    };
    const Shape box{Rectangle{{4, 4}, {2, 2}}};
    const Shape ball{Circle{{5, 0}, 1}};
    CHECK(numbers(laws::slabs, box, {8, 8}) == "max(0, 0.5, 0.5) ≤ min(1, 0.75, 0.75)");
    CHECK(numbers(laws::slabs, box, {2, 2}) == "max(0, 2, 2) > min(1, 3, 3)");
    CHECK(numbers(laws::ray_circle, ball, {8, 0}).ends_with("= 0.5"));
    CHECK(numbers(laws::ray_circle, ball, {2, 0}).ends_with("= 2 > 1"));
    CHECK(numbers(laws::ray_circle, ball, {-2, 0}).ends_with("= −3 < 0"));
    CHECK(numbers(laws::frames, ball, {2, 0}) == "no t hits");
}

TEST_CASE("the clamp's radius has the colour of the circle") {
    const SceneShape box("", {Rectangle{{0, 0}, {2, 2}}});
    const SceneShape ball("", {Circle{{3, 3}, 2}});
    const auto role_of_r = [](const ShapeList& shapes) {
        return laws::clamp(PairExplanation({shapes}), Translator())
            .value()
            .symbols.back()
            .back()
            .over[0]
            .term.role;
    };
    CHECK(role_of_r(ShapeList({ball, box})) == Role::first);
    CHECK(role_of_r(ShapeList({box, ball})) == Role::second);
}

TEST_CASE("a question that withholds P draws no vector to it") {
    Work work = work_of(edge_and_point({0, 0}, {4, 0}, {1, 3}));
    work.screen.display.reveal = Reveal::hidden;
    CHECK(std::ranges::count(labels_in(moment_of(App(Translator(), work), "dot", 1)), "P") == 1);
    work.screen.display.omitted = {Omission::point_until_revealed};
    CHECK(std::ranges::count(labels_in(moment_of(App(Translator(), work), "dot", 1)), "P") == 0);
}

TEST_CASE("the ray's tip and its count change sides together") {
    const App app(Translator(),
                  work_of(scene_of(
                      {{Polygon{{Part{
                          {{{0, 0}, {10, 0}, {10, 5}, {8, 5}, {8, 2}, {2, 2}, {2, 5}, {0, 5}}}}}}}},
                      {1, 3.5})));
    std::set<long> counts;
    for (int percent = 15; percent < 100; percent += 3) {
        const std::vector<std::string> labels = labels_in(moment_of(app, "ray", percent / 100.0));
        const Picture picture = figure_of(app.workspace().view());
        const auto crossed = std::ranges::count_if(picture.marks, [](const Mark& mark) {
            const auto* marker = std::get_if<Marker>(&mark);
            return marker != nullptr && marker->radius == 11;
        });
        counts.insert(crossed);
        CHECK(std::ranges::count(labels, crossed % 2 == 0 ? "outside" : "inside") == 0);
    }
    CHECK(counts.size() == 4);
}

TEST_CASE("B touches A all the way round") {
    const App app;
    app.apply(ViewId::pair);
    const ShapeList shapes = app.scene().shapes;
    for (int percent = 12; percent < 100; percent += 4) {
        const Vec2 middle =
            marker_in(moment_of(app, "minkowski", percent / 100.0), Role::third, Symbol::disc);
        const Shape moved = translated(shapes[1].shape(), middle - center_of(shapes[1].bounds()));
        CHECK(std::abs(collide(shapes[0].shape(), moved).distance) < 1e-9);
    }
}

TEST_CASE("P ends where the library puts it in local space") {
    Shape door{RotatedRectangle{{4, 3}, {6, 2}, 30}};
    door.transform = {{2, -0.5}, 70, {1, -2}};
    const App app(Translator(), work_of(scene_of({door}, {30, 4})));
    const Vec2 end = marker_in(moment_of(app, "local-space", 1), Role::outside, Symbol::cross);
    const SharedExplanation explanation = app.workspace().view().explanation();
    CHECK(end.x == Approx(explanation->measure(MeasureId::local_x).value()));
    CHECK(end.y == Approx(explanation->measure(MeasureId::local_y).value()));
}

TEST_CASE("the nearest point of an edge is the library's") {
    Rng rng(25);
    for (int i = 0; i < 200; ++i) {
        const std::array points{rng.point(-9, 9), rng.point(-9, 9), rng.point(-9, 9)};
        if (points[0] == points[1]) continue;
        const Scene scene = edge_and_point(points[0], points[1], points[2]);
        const PointExplanation explanation(scene, std::nullopt);
        const VectorStudy study = vectors_in(explanation).value();
        const Vec2 found = study.start + study.u * explanation.measure(MeasureId::along).value();
        REQUIRE(length(found - nearest(scene.shapes[0].shape(), scene.point).value().point) < 1e-9);
    }
}

TEST_CASE("a law says its rule with the picture's numbers") {
    const auto numbers = [](Law law, const Scene& scene) {
        return text_of(law(PointExplanation(scene, std::nullopt), Translator()).value().numbers);
    };
    CHECK(numbers(laws::circle, scene_of({class_circle}, {-3, 2})) == "(−3)² + 2² = 13 < 16");
    CHECK(numbers(laws::circle, scene_of({class_circle}, {4.0001, 0})) == "4² + 0² ≈ 16.0008 > 16");
    CHECK(numbers(laws::signs, scene_of({class_triangle}, {2, 2})) == "12, 12, 6");
    CHECK(numbers(laws::dot_product, edge_and_point({1, 1}, {4, 2}, {-1, 5})) ==
          "3·(−2) + 1·4 = −2");
    CHECK(numbers(laws::nearest, edge_and_point({0, 0}, {4, 0}, {7, 4})) == "(28)/(16) = 1.75 → 1");
    CHECK(numbers(laws::distance, scene_of({class_polygon}, {2, 3})) == "−√(0² + (−2)²) = −2");
}

TEST_CASE("under the non-zero rule the ray's law does not speak of odd and even") {
    const Ring star{{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}};
    const PointExplanation explanation(
        scene_of({{Polygon{{{{star}}}, FillRule::non_zero}}}, {0, 0}), std::nullopt);
    CHECK_THAT(english(laws::crossings(explanation, Translator()).value().words),
               mentions("non-zero"));
}

TEST_CASE("no animation or law has a NaN on a scene that is degenerate or huge or empty") {
    const Vec2 far{1e15, -1e15};
    const std::vector<Shape> shapes{{Circle{{0, 0}, 0}},
                                    {Capsule{{{{0, 0}, {0, 0}}}, 0}},
                                    {Rectangle{{0, 0}, {0, 0}}},
                                    {Triangle{{{{0, 0}, {1, 0}, {2, 0}}}}},
                                    {Triangle{{{-far, far, {1e15, 1e15}}}}},
                                    {Circle{{0, 0}, 1e15}},
                                    {RotatedRectangle{{1e-300, 0}, {1e-300, 2}, 30}},
                                    {Polygon{}},
                                    class_polygon};
    std::vector<Scene> scenes{Scene{}};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        scenes.push_back(scene_of({shapes[i], shapes[i]}, {0, 0}));
        scenes.push_back(scene_of({shapes[i], shapes[(i + 1) % shapes.size()]}, {-3, -0.25}));
    }
    for (const Scene& scene : scenes) {
        CAPTURE(&scene - scenes.data());
        const App app(Translator(), work_of(scene));
        require_sound(app);
        for (const ViewId view : {ViewId::pair, ViewId::motion}) {
            app.apply(view);
            app.apply(action::ShowUsersScene{});
            require_sound(app);
        }
        app.apply(MotionMode::ray);
        require_sound(app);
        app.apply(ViewId::pair);
        for (const PairMethod method :
             {PairMethod::support, PairMethod::gjk, PairMethod::clipping}) {
            app.apply(method);
            require_sound(app);
            for (const Picture& beside : app.workspace().view().side_figures())
                REQUIRE(figure_svg(beside, {}).find("nan\"") == std::string::npos);
        }
    }
}

TEST_CASE("a mark glides from its partner and one that stays does not move") {
    const Stroke lit{Role::first, 6};
    const std::vector<Mark> from{Line{{0, 0}, {10, 0}, lit}, Marker{{5, 5}}, Marker{{50, 50}}};
    const std::vector<Mark> to{Marker{{6, 6}}, Marker{{5, 5}}, Line{{0, 20}, {10, 40}, lit}};
    const std::vector<Mark> halfway = glided(from, to, 0.5);
    CHECK(std::get<Marker>(halfway[0]).at == Vec2{28, 28});
    CHECK(std::get<Marker>(halfway[1]).at == Vec2{5, 5});
    CHECK(std::get<Line>(halfway[2]).to == Vec2{10, 20});
}
