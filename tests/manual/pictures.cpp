// manual_pictures FRAMES: takes the manual's screenshots from the real window, on an Xvfb of its
// own. The frames of the README's moving picture go in the folder FRAMES.
#include <iostream>
#include <numbers>
#include <set>

#include "app/hosts/desktop/desktop.hpp"
#include "app/io/png.hpp"
#include "app/learn/form/drafting.hpp"
#include "tests/support/app.hpp"
#include "tests/support/display.hpp"

using namespace hitlab;

namespace {

struct Shot {
    std::string name;
    std::vector<Action> actions;
    PixelSize size{1280, 720};
    bool (*is_ready)(const App&) = nullptr;  ///< The last two actions are repeated until it is.
};

LessonDraft week_of_circles(const std::string& language) {
    const bool is_spanish = language == "es";
    DraftStep step = step_showing(example_work(1, Translator(language)).screen);
    step.id = "s1";
    step.question = is_spanish ? "¿Dónde está (3, 2)?" : "Where is (3, 2)?";
    step.text = is_spanish ? "El círculo tiene radio 4." : "The circle has radius 4.";
    step.task = DraftMeasure{"location"};
    return {"circles", is_spanish ? "Semana 1: círculos" : "Week 1: circles", true, {step}};
}

std::vector<Shot> shots(const std::string& language) {
    using namespace action;
    const StartLesson ray_lesson{find_built_in_lesson("ray")};
    return {
        {"shapes",
         {SetPoint{{2.5, 2.5}}, Layer::band, Layer::field, WorkspaceCommand::toggle_formulas}},
        {"steps", {Lens::steps, GoToStep{5}}},
        {"code",
         {ViewId::code, ChooseTask{CodeTask::polygon}, StartFrom{starter_from("vertex-twice")},
          CodeCommand::show_failure}},
        {"game",
         {ViewId::code, ChooseTask{CodeTask::sweep}, StartFrom{starter_from("end-only")},
          CodeCommand::play_game, Press{{{9, 1.25}}}, Tick{0.05}},
         {1280, 720},
         [](const App& app) { return app.code().game()->phase() == GamePhase::frozen; }},
        {"learn", {ViewId::lessons}},
        {"formula", {StartLesson{find_built_in_lesson("dot"), 3}}},
        {"pair", {ViewId::pair}},
        {"gjk", {ViewId::pair, ShowStandIn{5}, DismissNotice{}, PairMethod::gjk}},
        {"many", {ViewId::many, ShowFrame{0}}},
        {"teachers", {ViewId::lessons, LessonsPage::shelf}},
        {"share", {FileCommand::share}},
        {"phone", {StartLesson{ray_lesson.lesson, 1}}, {390, 844}},
        {"motion", {ViewId::motion}},
        {"editor",
         {FileCommand::new_scene, Layer::boxes, SetGrid{1},
          Paste{
              R"([{name: "floor", x: 0, y: 0, w: 20, h: 1}, {name: "wall", x: 19, y: 1, w: 1, h: 9},
  {name: "step 1", x: 4, y: 3, w: 3, h: 1}, {name: "step 2", x: 8, y: 5, w: 3, h: 1}, {name: "step 3", x: 12, y: 7, w: 3, h: 1}, {name: "coin", x: 17, y: 9, r: 0.5}])"},
          SetPoint{{2, 0.5}}, SetTraits{0, {.locked = true}}, Select{2, {}}, ToggleSelected{3},
          ToggleSelected{4}, EditTool::select}},
        {"fit",
         {ViewId::fit, OpenFiles{{HITLAB_SOURCE_DIR "/examples/ship.png"}}, Layer::boxes,
          Layer::ray, Propose{Hitbox::convex}}},
        {"lesson-form",
         {ViewId::lessons, LessonsPage::form, SetLessonDraft{week_of_circles(language)}},
         {1280, 860}},
        {"masks", {ViewId::masks, SetOffset{{10, 4}}, Layer::offset_map}},
        {"drone",
         {ViewId::drone, SetBroadPhase{BroadPhase::index}, SetDroneSpeed{100}, StepDrone{21}}},
        {"index",
         {OpenCoastline{100'000}, Layer::boxes, Layer::index, SetPoint{{400, 310}},
          Zoom{36, {400, 310}}, DismissNotice{}}},
        {"lesson",
         {PreferenceCommand::toggle_projector, ray_lesson, GoToLessonStep{2}, LessonCommand::next},
         {1600, 900}},
    };
}

void take(const Shot& shot, const std::string& language, const std::filesystem::path& folder) {
    App program{Translator(language)};
    Desktop desktop(program.session(), shot.size);
    desktop.screenshot();  // Which gives the canvas its size.
    const auto perform = [&](std::span<const Action> actions) {
        for (const Action& action : actions) {
            program.apply(action);
            desktop.gui().push(Modifiers{});
            desktop.screenshot();
        }
    };
    perform(shot.actions);
    for (int tries = 0; shot.is_ready != nullptr && !shot.is_ready(program); ++tries) {
        if (tries == 500) throw std::runtime_error(shot.name + " never became ready");
        perform(std::span(shot.actions).last(2));
    }
    save_png(folder / (shot.name + ".png"), desktop.screenshot());
}

/// P goes once round an oval that passes in and out of the polygon.
void film(const std::filesystem::path& folder) {
    constexpr int frames = 60;
    App program;
    Desktop desktop(program.session(), PixelSize{1280, 720});
    desktop.screenshot();
    program.apply(Layer::field);
    for (int frame = 0; frame < frames; ++frame) {
        const double angle = 2 * std::numbers::pi * frame / frames;
        const Vec2 place{3.6 - 2.4 * std::cos(angle), 2.7 + 1.6 * std::sin(angle)};
        program.apply(
            action::SetPoint{{std::round(place.x * 10) / 10, std::round(place.y * 10) / 10}});
        desktop.gui().push(Modifiers{});
        save_png(folder / (std::to_string(100 + frame) + ".png"), desktop.screenshot());
    }
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("give a folder for the frames");
    const VirtualDisplay display;
    draw_on(display);
    const std::filesystem::path folder = HITLAB_SOURCE_DIR "/docs/images";
    const std::set<std::string> only_in_english_pages{"editor", "fit", "game", "index"};
    for (const Shot& shot : shots("en")) take(shot, "en", folder);
    for (const Shot& shot : shots("es"))
        if (!only_in_english_pages.contains(shot.name)) take(shot, "es", folder / "es");
    film(arguments[1]);
    std::cout << "The pictures are in " << folder.string() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
