// Files that versions 0.1 and 0.2 wrote. Each opens whole.
#include <regex>
#include <sstream>
#include "app/learn/practice/worksheet.hpp"
#include "app/session/recovery/recovery_file.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"

using namespace hitlab;

namespace {

const std::string released = fixtures + "released_0_1/";

App from_released_link(const std::string& name) {
    App app;
    app.apply(action::OpenLink{contents_of(released + name + ".link")});
    REQUIRE(app.dialog() == Dialog::none);
    return app;
}

}  // namespace

TEST_CASE("a released link to shapes keeps its point, layers, lens and camera") {
    const App steps = from_released_link("steps");
    CHECK(steps.scene().shapes.size() == 6);
    CHECK(steps.scene().point == Vec2{1.5, 1});
    CHECK(steps.editor().selection() == 3);
    CHECK(steps.is_on(Layer::field));
    CHECK(steps.status().step() == 2);
    CHECK(steps.editor().viewport().framing());

    const App hidden = from_released_link("hidden");
    CHECK(hidden.display().is_hidden());
    CHECK(hidden.status().mistake() == Mistake::one_winding);
}

TEST_CASE("a released link to another view opens in that view") {
    const App masks = from_released_link("masks");
    CHECK(masks.view() == ViewId::masks);
    CHECK(masks.sprites().comparison().offset() == Pixel{5, -3});
    CHECK(masks.sprites().settled().sprites.b.pose.flip == Flip::x);
    CHECK(masks.analysis().mistake() == Mistake::reversed_offset);

    CHECK(from_released_link("swarm").view() == ViewId::swarm);

    const App drone = from_released_link("drone");
    CHECK(drone.view() == ViewId::drone);
    CHECK(drone.drone().zones().shapes().size() == 1000);
    CHECK(drone.drone().broad_phase() == BroadPhase::index);
    CHECK(drone.drone().speed() == 40);
    CHECK(from_released_link("fly_over").drone().zones().source() == ZoneSource::scene);

    const App fit = from_released_link("fit");
    CHECK(fit.view() == ViewId::fit);
    CHECK(fit.scene().shapes[0].shape() ==
          fit.canvas().fitting().value().proposals()[static_cast<std::size_t>(Hitbox::hull)].shape);
}

TEST_CASE("a released link to a lesson or a practice question opens on it") {
    const App lesson = from_released_link("lesson");
    CHECK(lesson.lesson_run().value().lesson().id == "ray");
    CHECK(lesson.lesson_run().value().step().id == "count");

    const App practice = from_released_link("practice");
    CHECK(practice.lesson_run().value().practice().value().seed == 77);
    CHECK(practice.lesson_run().value().index() == 3);
}

TEST_CASE("a released scene is saved as the same text") {
    const LoadedScene loaded = load_scene(released + "scene.json");
    CHECK(scene_json(loaded.scene, loaded.view) == contents_of(released + "scene.json"));
}

TEST_CASE("released settings, progress, lessons and recovered work open whole") {
    const Scratch folder;
    for (const char* name : {"settings.json", "progress.json"})
        folder.write(name, contents_of(released + name));
    FolderStorage storage(folder.path());
    const Tab tab(storage);
    CHECK_FALSE(tab.app.notice());
    CHECK(tab.app.progress() == LessonProgress{{"three-answers", {"guess"}}});

    CHECK(load_if_lesson(released + "lesson.json")->steps.size() == 7);

    const Work work = load_recovery(released + "recovery.json");
    CHECK(work.unsaved);
    CHECK(work.screen.scene.shapes.size() > 0);
    CHECK(work.screen.scene.draft.value().vertices.size() >= 2);
}

TEST_CASE("a released seed gives the same worksheet") {
    // Where a line may break is no part of a question.
    const auto breakable = [](const std::string& text) {
        return std::regex_replace(text, std::regex("\u00A0"), " ");
    };
    const std::string html =
        breakable(practice::worksheet_html({.seed = 1, .count = 8}, Translator()));
    std::istringstream lines(breakable(contents_of(released + "worksheet_seed_1.txt")));
    std::size_t at = 0;
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        CAPTURE(line);
        at = html.find(line, at);
        REQUIRE(at != std::string::npos);
    }
    CHECK(count > 30);
}

TEST_CASE("a link from 0.2 opens in its view, with that view's own state") {
    const auto opened = [](const std::string& name) {
        App app;
        app.apply(action::OpenLink{contents_of(fixtures + "released_0_2/" + name + ".link")});
        REQUIRE(app.dialog() == Dialog::none);
        return app;
    };
    CHECK(opened("sweep").view() == ViewId::motion);
    CHECK(opened("level").view() == ViewId::motion);
    const MotionChoices sweep = opened("sweep").motion().choices();
    CHECK((sweep.mode == MotionMode::sweep && sweep.by == Vec2{3, 1}));
    CHECK(opened("level").is_on(MotionMode::level));
    CHECK(opened("drone").drone().zones().shapes().size() == 5);
    CHECK(opened("swarm").view() == ViewId::swarm);
    CHECK(opened("masks").view() == ViewId::masks);
    CHECK(opened("fit").view() == ViewId::fit);
    CHECK(opened("homework").lesson_run().value().lesson().edition == "80fe6d2b36d2c15b");
}

TEST_CASE("progress that 0.2 saved brings its answers, its code and its homework") {
    const App app;
    app.apply(action::OpenFiles{{fixtures + "released_0_2/saved_progress.json"}});
    CHECK((app.record().student == "Íñigo" && app.progress().at("circle").contains("guess")));
    app.apply(action::OpenKeptLesson{0});
    CHECK((app.score().right == 3 && app.score().out_of == 5));
    CHECK_THAT(app.session().lessons().handed_answers().at("s4").code.value().source.str(),
               mentions("(p.x - c.x) ** 2"));
}
