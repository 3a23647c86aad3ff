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

const PairExplanation& shown_pair(const App& app) { return *app.pair().pair_explanation(); }

void drag_across(const App& app, Vec2 from, Vec2 to) {
    app.apply(action::Press{{from}});
    app.apply(action::Move{{midpoint(from, to)}});
    app.apply(action::Move{{to}});
    app.apply(action::Release{});
}

/// Walks right for some seconds, and gives where the player ends.
Vec2 walk_right(const App& app, double seconds) {
    app.apply(action::Nudge{{1, 0}, Stride::normal});
    for (int tick = 0; tick < seconds * 10; ++tick) app.apply(action::Tick{0.1});
    return app.pair().level()->level().place();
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

TEST_CASE("the arrow that is dragged out of B sweeps it") {
    const App app = with_boxes({7, 1});
    drag_across(app, Vec2{8, 2} + Vec2{app.camera().pixels(34), 0}, {2, 2});
    CHECK(app.pair().choices().mode == PairMode::sweep);
    CHECK(shown_pair(app).impact().value().impact.t == 0.5);
    CHECK(shown_pair(app).impact().value().impact.normal == Vec2{1, 0});

    const App again;
    again.apply(action::Paste{app.stored_link()});
    CHECK(shown_pair(again).query().move == PlannedMove{{-6, 0}});
}

TEST_CASE("dragging in the Minkowski picture moves B in one step of undo") {
    Headless window({1280, 720}, with_boxes({1, 0.5}));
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

TEST_CASE("a test once a frame tunnels at a low rate and not at a high one") {
    const PreparedPair shot({.shapes = scene_of({box_from({4, -2}, {4.4, 2})}).shapes,
                             .move = PlannedMove{{3, 0}, Vec2{3.5, 0}}});
    CHECK(std::ranges::none_of(frame_samples(shot, 30), &FrameSample::hits));
    CHECK(std::ranges::any_of(frame_samples(shot, 120), &FrameSample::hits));
}

TEST_CASE("each bug of the level can be felt") {
    const App app;
    app.apply(ViewId::pair);
    app.apply(PairMode::level);
    const auto end_with = [&](std::optional<Mistake> bug, bool is_capsule = false) {
        app.apply(action::SetLevel{{.is_capsule = is_capsule, .bug = bug}});
        app.apply(LevelCommand::restart);
        return walk_right(app, 2);
    };
    CHECK(end_with(std::nullopt).x == Approx(9.625));
    CHECK(end_with(std::nullopt, true).x == Approx(9.625));
    CHECK(end_with(Mistake::end_only).x > 10.125);
    CHECK(end_with(Mistake::resting_blocks).x == 2.5);
    CHECK(end_with(Mistake::tile_seam).x < 9);
    app.apply(LevelCommand::play);
    CHECK(app.status().mistake() == Mistake::tile_seam);
    CHECK(shown_pair(app).check(Mistake::tile_seam).value().is_mismatch());
}

TEST_CASE("a Tiled map that is opened in the level is played") {
    const Scratch folder;
    const App app;
    app.apply(ViewId::pair);
    app.apply(PairMode::level);
    app.apply(action::OpenFiles{{folder.write(
        "room.tmx",
        R"(<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
<objectgroup><object id="1" x="0" y="144" width="320" height="16"/>
<object id="2" x="0" y="0" width="16" height="144"/>
<object id="3" x="304" y="0" width="16" height="144"/></objectgroup></map>)")}});
    const Vec2 end = walk_right(app, 5);
    CHECK(end.x == Approx(298));
    CHECK(end.y == Approx(136));
}
