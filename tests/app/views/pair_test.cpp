// The view of two shapes.
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pairs.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

App with_boxes(Vec2 corner_of_b) {
    return App(Translator(), work_of(scene_of({box_from({0, 0}, {4, 3}),
                                               box_from(corner_of_b, corner_of_b + Vec2{2, 2})},
                                              {-2, 1}, 0),
                                     ViewId::pair));
}

const PairExplanation& shown_pair(const App& app) { return *app.pair().canvas().explanation(); }

void drag_across(const App& app, Vec2 from, Vec2 to) {
    app.apply(action::Press{{from}});
    app.apply(action::Move{{midpoint(from, to)}});
    app.apply(action::Move{{to}});
    app.apply(action::Release{});
}

}  // namespace

TEST_CASE("a scene of one shape gets a message and is left as it is") {
    Headless window({1280, 720},
                    App(Translator(), work_of(scene_of({class_circle}), ViewId::pair)));
    CHECK(window.program.document().scene().shapes.size() == 1);
    CHECK(std::ranges::any_of(window.output.widgets, [](const Widget& widget) {
        return (widget.name + widget.value).find("needs two shapes") != std::string::npos;
    }));
}

TEST_CASE("pushing B out leaves them touching and can be undone") {
    const App app = with_boxes({3, 1});
    app.apply(PairCommand::push);
    CHECK(shown_pair(app).collision().relation == Relation::touching);
    CHECK(app.document().scene().shapes[1].bounds().min == Vec2{4, 1});
    app.apply(WorkspaceCommand::undo);
    CHECK(shown_pair(app).collision().distance == -1);
    app.apply(PairCommand::swap);
    CHECK(shown_pair(app).collision().push == Vec2{-1, 0});
}

TEST_CASE("a dragged shape snaps to touch the other") {
    const App app(
        Translator(),
        work_of(scene_of({{Circle{{0, 0}, 2}}, {Circle{{6, 3}, 1.5}}}, {}, 1e-9), ViewId::pair));
    const Vec2 grip{-0.7, 0.3};
    drag_across(app, Vec2{6, 3} + grip,
                direction(Vec2{3, 1.3}) * (3.5 + app.camera().pixels(3)) + grip);
    CHECK(shown_pair(app).collision().relation == Relation::touching);
}

TEST_CASE("dragging in the Minkowski picture moves B in one step of undo") {
    Headless window({1280, 720}, with_boxes({1, 0.5}));
    CHECK(is_empty(window.output.layout.local_view));
    window.use("Minkowski picture");
    const Vec2 middle = center_of(window.output.layout.local_view);
    window.gui.push(PointerMove{middle});
    window.gui.push(ButtonChange{Button::left, true});
    window.settle();
    for (const double pixels : {20.0, 40.0}) {
        window.gui.push(PointerMove{middle + Vec2{pixels, 0}});
        window.settle();
    }
    window.gui.push(ButtonChange{Button::left, false});
    window.settle();
    CHECK(window.program.document().scene().shapes[1].bounds().min.x > 1.5);
    window.program.apply(WorkspaceCommand::undo);
    CHECK(window.program.document().scene().shapes[1].bounds().min == Vec2{1, 0.5});
}

TEST_CASE("deleting a third shape leaves A and B the shapes that they were") {
    const App app = with_boxes({3, 1});
    for (int i = 0; i < 2; ++i) app.apply(action::AddShape{ShapeKind::circle});
    app.apply(action::ChooseShape{Member::a, 2});
    app.apply(action::ChooseShape{Member::b, 3});
    const auto names = [&] {
        const PairQuery& query = shown_pair(app).query();
        return std::pair(query.shapes[query.a].name(), query.shapes[query.b].name());
    };
    const auto before = names();
    app.apply(action::Select{0, std::nullopt});
    app.apply(ShapeCommand::remove_shape);
    CHECK(names() == before);
    app.apply(WorkspaceCommand::undo);
    CHECK(names() == before);
}

TEST_CASE("after a push the banner over the steps says what the steps find") {
    Headless window;
    const App& app = window.program;
    app.apply(ViewId::pair);
    // Rounding leaves most pushes a hair too long.
    const Vec2 start = shown_pair(app).query().anchor();
    for (int tenths = 0; tenths < 10; ++tenths) {
        app.apply(action::PlaceSecondShape{start - Vec2{0.013, 0.007} * tenths});
        app.apply(PairCommand::push);
        const PreparedPair& pushed = shown_pair(app).pair();
        if (relation(pushed.a(), pushed.b()) == Relation::apart) break;
    }
    app.apply(Lens::steps);
    window.settle();
    const PreparedPair& pair = shown_pair(app).pair();
    REQUIRE(shown_pair(app).collision().relation == Relation::touching);
    REQUIRE(relation(pair.a(), pair.b()) == Relation::apart);
    CHECK_THAT(window.widget("Apart", WidgetRole::status).value,
               mentions("with ε this is touching"));
}

TEST_CASE("a drag from anywhere in B moves B, in Mistakes too") {
    const App app = with_boxes({7, 1});
    app.apply(action::ChooseMistake{Mistake::either_axis});
    const Vec2 from = Vec2{8, 2} + Vec2{app.camera().pixels(34), 0};
    drag_across(app, from, from + Vec2{0, 2});
    CHECK(app.document().scene().shapes[1].bounds().min == Vec2{7, 3});
}
