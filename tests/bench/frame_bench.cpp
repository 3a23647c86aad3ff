// Times the real window under software OpenGL, on an Xvfb of its own. The peer is an empty frame of
// the same window, which is what the machine and its driver cost before hitlab draws anything.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/hosts/desktop/desktop.hpp"
#include "app/scene/coastline.hpp"
#include "app/scene/examples.hpp"
#include "app/session/storage/profile_keeper.hpp"
#include "core/geometry/frame.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/app.hpp"
#include "tests/support/display.hpp"
#include "tests/support/homework.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

constexpr PixelSize window_size{1280, 720};
constexpr int frames = 300;

double empty_frame() {
    std::vector<double> times(frames);
    for (double& time : times) {
        time = milliseconds([] {
            glClear(GL_COLOR_BUFFER_BIT);
            glfwSwapBuffers(glfwGetCurrentContext());
            glFinish();
        });
    }
    return quantile(times, 0.5);
}

/// `before_frame` is given the frame's number. A frame in which `progress` stays the same is idle,
/// and too many of those mean that the wrong thing was timed.
template <class BeforeFrame, class Progress>
void time_scene(
    const std::string& name, Desktop& desktop, BeforeFrame before_frame, Progress progress,
    const std::function<void()>& store = [] {}) {
    glfwSwapInterval(0);
    std::vector<double> whole;
    std::vector<double> own;
    for (int i = 0; std::ssize(whole) < frames; ++i) {
        if (i > 3 * frames) throw std::runtime_error(name + ": nothing moved");
        const auto before = progress();
        before_frame(i);
        const double ours = milliseconds([&] {
            desktop.prepare_frame();
            store();
        });
        const double drivers = milliseconds([&] {
            desktop.present_frame();
            glFinish();
        });
        if (progress() == before) continue;
        own.push_back(ours);
        whole.push_back(ours + drivers);
    }
    fmt::print("{:<44}{:>8.1f}{:>8.1f}{:>8.1f}{:>8.1f}{:>9.1f}\n", name, quantile(whole, 0.5),
               quantile(whole, 0.95), quantile(own, 0.5), quantile(own, 0.95),
               quantile(whole, 0.5) / empty_frame());
}

const std::vector<Action> every_layer{Layer::band, Layer::field, WorkspaceCommand::toggle_formulas};

/// Presses at a world point and goes round in circles, one move to a frame.
void time_drag(const std::string& name, const Work& document, Vec2 grab,
               const std::vector<Action>& actions, PixelSize size = window_size) {
    App program(Translator(), document);
    for (const Action& action : actions) program.apply(action);
    Desktop desktop(program.session(), size);
    while (desktop.prepare_frame().wake_in.value_or(1) < 0.1) desktop.present_frame();
    const Layout layout = desktop.prepare_frame().layout;
    const Vec2 start = layout.canvas.min + program.camera().to_canvas(grab) * layout.scale;
    const Camera camera = program.camera();
    desktop.gui().push(PointerMove{start});
    desktop.gui().push(ButtonChange{Button::left, true});
    while (desktop.prepare_frame().wake_in.value_or(1) < 0.1) desktop.present_frame();
    time_scene(
        name, desktop,
        [&](int i) {
            desktop.gui().push(
                PointerMove{start + rotated({50 * layout.scale, 0}, rotation_of(17.0 * i))});
        },
        [&] {
            const SharedExplanation explanation = program.workspace().view().explanation();
            const auto offset = [&](MeasureId id) {
                return explanation != nullptr ? std::optional(explanation->measure(id))
                                              : std::nullopt;
            };
            return std::tuple(
                program.status().scene != nullptr ? *program.status().scene : program.scene(),
                program.camera(), offset(MeasureId::offset_x), offset(MeasureId::offset_y));
        });
    // A press that misses what it was to drag pans instead, which is other work.
    if ((program.camera() != camera) != name.ends_with("pan"))
        throw std::runtime_error(name + ": something else was dragged");
}

void time_crowd(CrowdKind kind, BroadMethod method, int count) {
    App program;
    program.apply(ViewId::many);
    program.apply(kind);
    program.apply(method);
    program.apply(action::SetCrowdCount{1.0 * count});
    Desktop desktop(program.session(), window_size);
    time_scene(
        fmt::format("{} {}, {}", count, crowd_ids[kind], broad_method_ids[method]), desktop,
        [](int) {},
        [&] { return program.find<ManyView>(program.view()).many().query().choices.frame; });
}

/// Each frame takes a keystroke and stores it. The lesson that is typed in has all the results.
void time_typing() {
    const Scratch folder;
    App program;
    for (int i = 0; i < 50; ++i) make_assignment(program, fmt::format("Week {}", i + 1));
    const std::string sent = saved_as(program, DraftCommand::save, folder.path("week.json"));
    StudentResult result = parse_result(
        read_result_file(hand_in(sent, "Ana", Care::careful, folder.path("ana.json"))));
    action::OpenFiles results;
    for (int i = 0; i < 1000; ++i) {
        result.name = fmt::format("Student {}", i);
        results.paths.emplace_back(folder.write(result.name + ".json", result_json(result)));
    }
    program.apply(results);
    program.apply(LessonsPage::form);
    FolderStorage storage(folder.path("device"));
    ProfileKeeper keeper(storage);
    keeper.exchange(program.session(), 0);
    Desktop desktop(program.session(), window_size);
    const std::vector<Widget> widgets = desktop.prepare_frame().widgets;
    desktop.gui().push(FocusWidget{std::ranges::find_if(widgets, &Widget::is_prose)->id});
    time_scene(
        "Shelf of 50 lessons, 1000 results: type", desktop,
        [&](int i) {
            desktop.gui().push(i % 2 == 0 ? KeyPress{.character = 'a'} : KeyPress{Key::backspace});
        },
        [&] { return program.draft().title; }, [&] { keeper.exchange(program.session(), 0); });
}

void time_drone(int zones, BroadPhase phase) {
    App program;
    program.apply(ViewId::drone);
    program.apply(action::SetZoneCount{1.0 * zones});
    program.apply(action::SetBroadPhase{phase});
    Desktop desktop(program.session(), window_size);
    time_scene(
        fmt::format("Drone over {}, broad phase {}", zones, broad_phase_ids[phase]), desktop,
        [&](int) { program.apply(action::StepDrone{}); },
        [&] { return program.drone().flight().steps(); });
}

/// In and out, from the whole map to a hundredth of its width.
void time_zoom(const std::string& name, const Work& document, Vec2 anchor) {
    App program(Translator(), document);
    for (const Action& action : every_layer) program.apply(action);
    Desktop desktop(program.session(), window_size);
    desktop.gui().push(PointerMove{desktop.prepare_frame().layout.canvas.min +
                                   program.camera().to_canvas(anchor)});
    while (desktop.prepare_frame().wake_in) desktop.present_frame();
    time_scene(
        name, desktop,
        [&](int i) { desktop.gui().push(Scroll{{0, i / 25 % 2 == 0 ? 1.0 : -1.0}}); },
        [&] { return program.camera(); });
}

/// Of the country with the most vertices, zoomed in until its handles appear.
void time_vertex_drag(const Work& map) {
    const std::span<const SceneShape> countries = map.screen.scene.shapes.all();
    const auto canada = static_cast<std::size_t>(
        std::ranges::find(countries, "Canada", &SceneShape::name) - countries.begin());
    const Vec2 vertex = handles_of(map.screen.scene.shapes, canada).front().at;
    std::vector<Action> actions = every_layer;
    actions.insert(actions.end(), {action::Select{canada, std::nullopt}, action::Zoom{40, vertex}});
    time_drag("Map, every layer: drag a vertex of Canada", map, vertex, actions);
}

void time_maps() {
    const Work coastline = coastline_work(1'000'000, Translator());
    time_drag("1,000,000-vertex coastline: drag the point", coastline, coastline.screen.scene.point,
              {});
    time_drag("The same, every layer: pan", coastline, {-20, 0}, every_layer);
    const auto path = outside_data("natural_earth/ne_50m_admin_0_countries.geojson");
    if (!path) return fmt::print("The map is not here, so it was skipped.\n");
    Work map;
    fmt::print("Read the map of 99,593 vertices: {:.0f} ms\n",
               milliseconds([&] { map = read_files({&*path, 1}); }));
    time_drag("Map: pan", map, {-30, -40}, {});
    time_drag("Map, every layer: pan", map, {-30, -40}, every_layer);
    map.screen.scene.point = {-100, 55};
    time_drag("Map, every layer: drag the point", map, map.screen.scene.point, every_layer);
    time_zoom("Map, every layer: zoom", map, {10, 55});
    time_vertex_drag(map);
}

Work star_of_64() {
    Ring ring;
    for (int i = 0; i < 64; ++i)
        ring.push_back(rotated({i % 2 == 0 ? 5.0 : 4.0, 0}, rotation_of(360.0 * i / 64)));
    return work_of({ShapeList({{"64-gon", {Polygon{{Part{{ring}}}}}}}), {1, 0.7}, 0.05});
}

/// A grid of them, 50 across. With a radius over 0.5 they overlap.
Work many_circles(int count, double radius) {
    std::vector<SceneShape> circles;
    circles.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        circles.emplace_back("circle",
                             Shape{Circle{{std::fmod(i, 50), std::floor(i / 50.0)}, radius}});
    return work_of({ShapeList(std::move(circles)), {-3, -3}, 0.05});
}

void time_many_shapes() {
    time_drag("1,000 selected circles: drag them", many_circles(1000, 0.4), {25.1, 10.1},
              {ArrangeCommand::select_all});
    time_zoom("2,000 circles, every layer: zoom", many_circles(2000, 0.4), {25, 20});
    time_zoom("The same, each over 100 others", many_circles(2000, 3), {25, 20});
}

void time_concave_pair() {
    Work pair = star_of_64();
    ShapeList& shapes = pair.screen.scene.shapes;
    const Shape other = translated(shapes[0].shape(), {6, 1});
    shapes = shapes.plus({"B", other});
    pair.screen.view = ViewId::pair;
    time_drag("Two concave 64-gons: drag B", pair, {7, 1}, {});
}

/// A map of 500 by 210 tiles, whose tileset is in another file. The lowest 200 rows are solid.
void time_tiles() {
    const Scratch folder;
    folder.write("a.tsx", R"(<tileset tilewidth="16" tileheight="16"><tile id="0"><properties>
        <property name="solid" type="bool" value="true"/></properties></tile></tileset>)");
    std::string cells;
    for (int i = 0; i < 500 * 210; ++i) cells += i < 500 * 10 ? ",0" : ",1";
    const std::string map =
        folder.write("a.tmx", R"(<map orientation="orthogonal" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="a.tsx"/><layer width="500" height="210"><data encoding="csv">)" +
                                  cells.substr(1) + "</data></layer></map>");
    App program;
    Desktop desktop(program.session(), window_size);
    fmt::print("Open and draw 100,000 solid tiles: {:.0f} ms\n", milliseconds([&] {
                   program.apply(action::OpenFiles{{map}});
                   while (program.dialog() == Dialog::opening) desktop.prepare_frame();
                   desktop.screenshot();
               }));
    time_scene(
        "100,000 tiles: move the point", desktop,
        [&](int i) { program.apply(action::Nudge{{i % 2 == 0 ? 1.0 : -1.0, 0}, Stride::normal}); },
        [&] { return program.scene().point; });
    program.apply(ViewId::motion);
    program.apply(MotionMode::level);
    program.apply(action::SetLevel{{.uses_own_scene = true}});
    time_scene(
        "100,000 tiles: walk on them", desktop,
        [&](int) {
            program.apply(action::Nudge{{1, 0}, Stride::normal});
            program.apply(action::Tick{0.02});
        },
        [&] { return program.motion().level()->level().place(); });
}

void time_layouts() {
    time_drag("The same on a slide", star_of_64(), {5, 0},
              {Layer::band, Layer::field, PreferenceCommand::toggle_projector});
    time_drag("The same on a phone, 390x844", star_of_64(), {5, 0}, every_layer, {390, 844});
    setenv("HITLAB_SCALE", "3", 1);
    time_drag("The same at three pixels to one", star_of_64(), {5, 0}, every_layer, {1170, 2532});
    time_drag("The same with the usual layers", star_of_64(), {5, 0}, {}, {1170, 2532});
    setenv("HITLAB_SCALE", "1", 1);
}

void time_game() {
    App program;
    for (const Action& action :
         std::vector<Action>{ViewId::code, action::ChooseTask{CodeTask::sweep},
                             action::StartFrom{starter_from("listing")}, CodeCommand::play_game})
        program.apply(action);
    Desktop desktop(program.session(), window_size);
    const auto jump = [&](int) {
        // The game pauses until the code has been marked, so the pointer is pressed again.
        program.apply(action::Press{{{1, 10}}});
        program.apply(action::Tick{0.06});
    };
    time_scene("The game, on a student's sweep", desktop, jump,
               [&] { return program.code().game()->shown().player; });
}

void time_code() {
    time_game();
    time_drag("Your code, with its map: drag a vertex", blank_work(), {4, 2},
              {ViewId::code, action::ChooseTask{CodeTask::polygon},
               action::StartFrom{starter_from("vertex-twice")}});
    time_drag("Your code, with its field: drag a vertex", blank_work(), {4, 2},
              {ViewId::code, action::ChooseTask{CodeTask::distance},
               action::StartFrom{starter_from("no-clamp")}});
}

/// From the press of Page Down until the last of the frames that follow it is on the screen. Of a
/// step that plays, those are the frames that lay it out.
void time_classes() {
    App program;
    Desktop desktop(program.session(), PixelSize{1920, 1080});
    glfwSwapInterval(0);
    const auto draw_until_still = [&] {
        desktop.gui().push(Modifiers{});
        for (bool goes_on = true; goes_on;) {
            const std::optional<double> wake_in = desktop.prepare_frame().wake_in;
            goes_on = wake_in == 0.0 || (wake_in && program.status().busy);
            desktop.present_frame();
        }
        glFinish();
    };
    std::vector<double> times;
    for (const std::string_view id : {"class", "second-class", "third-class"}) {
        program.apply(action::StartLesson{find_built_in_lesson(id)});
        draw_until_still();
        while (!program.lesson_run().value().is_last()) {
            times.push_back(milliseconds([&] {
                program.apply(LessonCommand::next);
                draw_until_still();
            }));
        }
    }
    std::ranges::sort(times);
    fmt::print("Next screen of a class at 1920x1080: median {:.0f} ms, worst {:.0f} ms\n",
               times[times.size() / 2], times.back());
}

/// Each animation is played on the first step of a lesson that has it, and the slowest is named.
void time_animations(const std::string& layout, PixelSize size, bool presents) {
    App program;
    if (presents) program.apply(PreferenceCommand::toggle_projector);
    Desktop desktop(program.session(), size);
    glfwSwapInterval(0);
    std::map<std::string_view, std::vector<double>> times;
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            const std::optional<Moment>& moment = lesson->steps[i].setup.display.moment;
            if (!moment || lesson->steps[i].has_task() || times.contains(moment->animation->id))
                continue;
            program.apply(action::StartLesson{lesson, i});
            for (int frame = 0; frame <= 20; ++frame) {
                program.apply(action::ShowMoment{frame / 20.0});
                times[moment->animation->id].push_back(milliseconds([&] {
                    desktop.prepare_frame();
                    desktop.present_frame();
                    glFinish();
                }));
            }
        }
    }
    const auto slowest = std::ranges::max_element(
        times, {}, [](const auto& entry) { return quantile(entry.second, 0.5); });
    fmt::print(
        "Slowest of {} animations on {}: {}, median {:.1f} ms, p95 {:.1f} ms, {:.0f} x empty\n",
        times.size(), layout, slowest->first, quantile(slowest->second, 0.5),
        quantile(slowest->second, 0.95), quantile(slowest->second, 0.5) / empty_frame());
}

void time_frames() {
    time_animations("a slide at 1920x1080", {1920, 1080}, true);
    time_animations("a phone, 390x844", {390, 844}, false);
    time_classes();
    fmt::print("{:<44}{:>8}{:>8}{:>8}{:>8}{:>9}\n", "Frame times in ms, at 1280x720", "median",
               "p95", "own", "own p95", "x empty");

    time_drag("64-gon, every layer: drag a vertex", star_of_64(), {5, 0}, every_layer);
    time_layouts();
    time_drag("64-gon, every layer: drag the point", star_of_64(), {1, 0.7}, every_layer);
    time_drag("64-gon, steps: drag a vertex", star_of_64(), {5, 0},
              {Lens::steps, action::GoToStep{3}});
    for (const Mistake mistake : {Mistake::whole_line, Mistake::vertex_twice})
        time_drag(fmt::format("64-gon, {}: drag a vertex", id_of(mistake)), star_of_64(), {5, 0},
                  {action::ChooseMistake{mistake}});
    time_drag("Masks, every layer: drag a sprite", blank_work(), {17, -2},
              {ViewId::masks, Layer::offset_map, Layer::sprite_colors});
    const Work pair = work_of(
        type_of(ViewId::pair).stand_ins.examples({}, Translator()).front().scene, ViewId::pair);
    time_drag("Two shapes, with Minkowski: drag B", pair, {4.6, 3.2},
              {PairCommand::toggle_minkowski});
    time_drag("Two shapes, with a mistake's map: drag a vertex", pair, {5, 5.5},
              {action::ChooseMistake{Mistake::corners_only}});
    time_concave_pair();
    time_tiles();
    time_code();
    time_many_shapes();
    time_typing();
    time_crowd(CrowdKind::sprites, BroadMethod::grid, 10'000);
    time_crowd(CrowdKind::shapes, BroadMethod::grid, 1000);
    time_crowd(CrowdKind::pile, BroadMethod::grid, 10'000);
    time_crowd(CrowdKind::column, BroadMethod::sweep_and_prune, 10'000);
    for (const BroadMethod method : all_broad_methods) time_crowd(CrowdKind::balls, method, 10'000);
    time_drone(1000, BroadPhase::boxes);
    time_drone(max_zones, BroadPhase::index);
    time_drag("Drone over 100000: pan", blank_work(), {30, 25},
              {ViewId::drone, action::SetZoneCount{max_zones}});
    time_maps();
}

}  // namespace

int main() try {
    const VirtualDisplay display;
    draw_on(display);

    time_frames();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
