// The Motion view: a move, the same move once a frame, and the level's bugs.
#include "app/views/motion/frame_by_frame.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pairs.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

const PairExplanation& shown_move(const App& app) { return *app.motion().canvas().explanation(); }

/// Walks right for some seconds, and gives where the player ends.
Vec2 walk_right(const App& app, double seconds) {
    app.apply(action::Nudge{{1, 0}, Stride::normal});
    for (int tick = 0; tick < seconds * 10; ++tick) app.apply(action::Tick{0.1});
    return app.motion().level()->level().place();
}

}  // namespace

TEST_CASE("dragging the tip of the arrow sets the move, and a link keeps it") {
    const App app(
        Translator(),
        work_of(scene_of({box_from({0, 0}, {4, 3}), box_from({7, 1}, {9, 3})}), ViewId::motion));
    app.apply(action::Press{{Vec2{8, 2} + app.motion().choices().by}});
    app.apply(action::Move{{{2, 2}}});
    app.apply(action::Release{});
    CHECK(shown_move(app).impact().value().impact.t == 0.5);
    CHECK(shown_move(app).impact().value().impact.normal == Vec2{1, 0});

    const App again;
    again.apply(action::Paste{app.stored_link()});
    CHECK(shown_move(again).query().move == PlannedMove{{-6, 0}});
}

TEST_CASE("a lesson that gives Two shapes a mode that moves opens Motion for that step alone") {
    const Lesson lesson = parse_lesson({"old.json", R"({"title": "t", "steps": [
        {"title": "a", "text": "", "view": "pair", "pair": {"mode": "ray", "by": [3, 0]}, "scene": {"shapes": [
            {"kind": "circle", "center": [0, 0], "radius": 1}, {"kind": "circle", "center": [5, 0], "radius": 1}]}},
        {"title": "b", "text": ""},
        {"title": "c", "text": "", "view": "motion"},
        {"title": "d", "text": ""}]})"});
    std::vector<ViewId> views;
    views.reserve(lesson.steps.size());
    for (const LessonStep& step : lesson.steps) views.push_back(step.setup.view);
    CHECK(views == std::vector{ViewId::motion, ViewId::pair, ViewId::motion, ViewId::motion});
    CHECK(lesson.steps[0].setup.part<MotionState>().choices.mode == MotionMode::ray);
}

TEST_CASE("a test once a frame tunnels at a low rate and not at a high one") {
    const PreparedPair shot({.shapes = scene_of({box_from({4, -2}, {4.4, 2})}).shapes,
                             .move = PlannedMove{{3, 0}, Vec2{3.5, 0}}});
    CHECK(std::ranges::none_of(frame_samples(shot, 30), &FrameSample::hits));
    CHECK(std::ranges::any_of(frame_samples(shot, 120), &FrameSample::hits));
}

TEST_CASE("each bug of the level can be felt") {
    const App app;
    app.apply(ViewId::motion);
    app.apply(MotionMode::level);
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
    CHECK(shown_move(app).check(Mistake::tile_seam).value().is_mismatch());
}

TEST_CASE("a Tiled map that is opened in the level is played") {
    const Scratch folder;
    const App app;
    app.apply(ViewId::motion);
    app.apply(MotionMode::level);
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

TEST_CASE("Undo takes back the arrow and an example brings its own") {
    const App app;
    app.apply(action::AddShape{ShapeKind::circle});
    app.apply(ViewId::motion);
    const Vec2 usual = app.motion().choices().by;
    app.apply(action::SetMove{{3, 0}});
    app.apply(WorkspaceCommand::undo);
    CHECK(app.motion().choices().by == usual);
    CHECK(app.scene().shapes.size() == 2);
    app.apply(WorkspaceCommand::redo);
    app.apply(action::ShowStandIn{0});
    CHECK(app.motion().choices().by == usual);
    app.apply(action::SetMove{{5, 5}});
    CHECK_FALSE(app.document().is_unsaved());
    const App reloaded;
    reloaded.apply(action::OpenLink{app.stored_link(), LinkOrigin::storage});
    CHECK(reloaded.motion().choices().by == Vec2{5, 5});
    app.apply(action::ShowUsersScene{});
    CHECK(app.motion().choices().by == Vec2{3, 0});
}

TEST_CASE("on a phone another view opens at the top of its panel") {
    Headless window({390, 844});
    window.gui.push(PointerMove{center_of(window.output.layout.results)});
    window.gui.push(Scroll{{0, -20}});
    window.settle();
    window.program.apply(ViewId::motion);
    for (int i = 0; i < 3; ++i) window.frame(0.02);
    CHECK(window.widget("Why").place == window.widget("Why").whole);
}
