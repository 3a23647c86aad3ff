// Real ImGui frames, with no window.
#include "app/gui/gui.hpp"

#include "app/assets/assets.hpp"
#include "app/gui/fonts.hpp"
#include "app/gui/imgui_versions.hpp"
#include "app/sprites/gallery.hpp"
#include "app/workbench/examples.hpp"
#include "tests/app/helpers.hpp"

using namespace hitlab;

namespace {

struct Headless {
    Headless() {
        imgui::do_without_renderer();
        gui.resize({1280, 720}, 1);
        scenery = gui.frame(now);
        settle();
    }

    /// Returns how many frames it took for the window to fall asleep.
    int settle() {
        int frames = 0;
        for (; frames == 0 || (scenery.wake_in && frames < 1000); ++frames)
            scenery = gui.frame(now += 0.02);
        now += 1;
        return frames;
    }

    void click(Vec2 at) {
        gui.push(PointerMove{at});
        gui.push(ButtonChange{Button::left, true});
        gui.push(ButtonChange{Button::left, false});
    }

    void type(std::string_view text) {
        for (const char c : text) gui.push(KeyPress{.character = static_cast<char32_t>(c)});
    }

    [[nodiscard]] Vec2 on_screen(Vec2 world) const {
        return scenery.layout.canvas.min + workbench.editor().camera().to_canvas(world);
    }

    Workbench workbench{Words()};
    Gui gui{workbench};
    Scenery scenery;
    double now = 0;
};

constexpr Vec2 point_x_field{90, 394};

bool is_sound(const Scene& scene) {
    return !find_fault(scene.point) && !find_epsilon_fault(scene.epsilon) &&
           std::ranges::none_of(shapes_in(scene),
                                [](const Shape& shape) { return find_fault(shape).has_value(); });
}

/// Anything that a user could send, aimed often enough at handles and buttons.
bool keeps_the_scene(const CommandInfo& info) {
    const std::array<Command, 4> others{GeneralCommand::help, GeneralCommand::next_language,
                                        GeneralCommand::show_lessons, MistakeCommand::open_witness};
    return info.group != CommandGroup::file && info.group != CommandGroup::lesson &&
           std::ranges::find(others, info.command) == others.end();
}

void act_at_random(Headless& app, Dice& dice) {
    const Editor& editor = app.workbench.editor();
    std::vector<Vec2> spots{{dice.real(0, 1280), dice.real(48, 720)},
                            {dice.real(930, 1280), dice.real(300, 690)},
                            app.on_screen(editor.scene().point),
                            {dice.real(230, 920), dice.real(50, 690)}};
    const auto handles =
        visible_handles(editor.scene().shapes, editor.selection(), editor.camera());
    if (app.workbench.view() != View::shapes)
        spots.push_back({dice.real(0, 220), dice.real(100, 600)});
    if (!handles.empty()) spots.insert(spots.end(), 3, app.on_screen(dice.among(handles).at));
    Vec2 spot = dice.among(spots);
    if (!holds({{0, 100}, {1280, 720}}, spot))
        spot = {600, 400};  // Not the menus that replace the scene.

    const CommandInfo info = dice.among(command_table());
    switch (dice.between(0, 9)) {
        case 0:
        case 1: return app.gui.push(PointerMove{spot});
        case 2:
            return app.gui.push(
                ButtonChange{dice.one_in(8) ? Button::right : Button::left, dice.one_in(2)});
        case 3: return app.click(spot);
        case 4:
            return app.gui.push(
                Scroll{{0, dice.one_in(6) ? dice.real(-400, 400) : dice.real(-2, 2)}});
        case 5:
            return app.gui.push(KeyPress{
                dice.among(std::array{Key::left, Key::up, Key::enter, Key::escape, Key::tab})});
        case 6: return app.type(dice.among(std::array{"0", "-1e15", "1e-40", "f"}));
        case 7:
            return app.workbench.apply(
                action::AddShape{static_cast<ShapeKind>(dice.between(0, 4))});
        default:
            if (keeps_the_scene(info)) app.workbench.apply(info.command);
    }
}

}  // namespace

TEST_CASE("the fonts have every character of every text") {
    const Headless app;
    Fonts fonts;
    fonts.load(1);
    std::string text = "≈✓✗²∞←↑↓→×·−–";
    for (const Asset& locale : locale_assets()) text += locale.bytes;
    for (const Asset& lesson : lesson_assets()) text += lesson.bytes;
    for (const Asset& source : source_assets()) text += source.bytes;
    for (const char* at = text.c_str(); *at != '\0';) {
        unsigned int code = 0;
        at += ImTextCharFromUtf8(&code, at, nullptr);
        for (const Face face : {Face::text, Face::bold, Face::small, Face::caption, Face::mono}) {
            CAPTURE(code, face);
            if (code != '\n') REQUIRE(imgui::has_glyph(fonts.font(face), code));
        }
    }
}

TEST_CASE("a whole drag between two frames is not lost and then the window sleeps") {
    Headless app;
    app.gui.push(PointerMove{app.on_screen({2, 3})});
    app.gui.push(ButtonChange{Button::left, true});
    app.gui.push(PointerMove{app.on_screen({5, 2})});
    app.gui.push(ButtonChange{Button::left, false});
    app.gui.push(PointerMove{app.on_screen({1, 1})});
    CHECK(app.settle() < 10);
    CHECK(app.workbench.scene().point == Vec2{5, 2});
    CHECK(app.scenery.cursor == Cursor::hand);
}

TEST_CASE("losing the focus cancels a drag and Alt suspends snapping") {
    Headless app;
    app.gui.push(PointerMove{app.on_screen({2, 3})});
    app.gui.push(ButtonChange{Button::left, true});
    app.gui.push(Modifiers{.alt = true});
    app.gui.push(PointerMove{app.on_screen({4.03, 2.02})});
    app.settle();
    CHECK(app.workbench.scene().point == Vec2{4.03, 2.02});
    app.gui.push(FocusLoss{});
    app.gui.push(ButtonChange{Button::left, false});
    app.settle();
    CHECK(app.workbench.scene().point == Vec2{2, 3});
}

TEST_CASE("typing in a field fires no shortcut and takes a decimal comma") {
    Headless app;
    app.click(point_x_field);
    app.type("1,255");
    app.gui.push(KeyPress{Key::backspace});
    app.gui.push(KeyPress{Key::tab});
    app.type("-4");
    app.gui.push(KeyPress{Key::enter});
    app.gui.push(KeyPress{Key::right});
    app.settle();
    CHECK(app.workbench.scene().point == Vec2{1.35, -4});
    CHECK(app.workbench.is_on(Layer::grid));
}

TEST_CASE("a field keeps its number after escape or a mistake") {
    Headless app;
    app.click(point_x_field);
    app.type("7");
    app.gui.push(KeyPress{Key::escape});
    app.settle();
    app.click(point_x_field);
    app.type("two");
    app.click({600, 70});
    app.settle();
    CHECK(app.workbench.scene().point == Vec2{2, 3});
    CHECK_THAT(english(app.workbench.notice().value().text), mentions("“two” is not a number"));
}

TEST_CASE("a file opens by dropping it or by typing its name in the browser") {
    Headless app;
    SECTION("dropped") { app.gui.push(FileDrop{{fixture_path}}); }
    SECTION("typed") {
        app.gui.push(KeyPress{Key::character, 'o', {.control = true}});
        app.type(HITLAB_SOURCE_DIR "/tests/fixtures");
        app.gui.push(KeyPress{Key::enter});
        app.type("scene_version_1.json");
        app.gui.push(KeyPress{Key::enter});
    }
    app.settle();
    CHECK(app.workbench.scene().shapes.size() == 6);
    CHECK(app.scenery.title == "scene_version_1.json – hitlab");
}

TEST_CASE("a dense screen gets the same layout with more pixels") {
    const Layout dense = layout_for({2560, 1440}, 2);
    CHECK(dense.scale == 2);
    CHECK(dense.canvas.min == layout_for({1280, 720}, 1).canvas.min * 2);
    CHECK(layout_for({1024, 768}, 2).scale == 1);
}

TEST_CASE("random input keeps the scene sound and undo gives back the start") {
    int undone = 0;
    for (unsigned seed = 0; seed < 10; ++seed) {
        Headless app;
        Dice dice(seed);
        app.workbench.apply(action::OpenExample{seed % examples(Words()).size()});
        const Scene start = app.workbench.scene();
        if (seed % 3 == 2) app.workbench.apply(GeneralCommand::show_masks);
        for (int step = 0; step < 500; ++step) {
            act_at_random(app, dice);
            app.scenery = app.gui.frame(app.now += 0.1);
            const ImDrawList& marks = *ImGui::FindWindowByName("canvas")->DrawList;
            CAPTURE(seed, step);
            REQUIRE(is_sound(app.workbench.scene()));
            REQUIRE(std::ranges::all_of(marks.VtxBuffer, [](const ImDrawVert& v) {
                return std::abs(v.pos.x) + std::abs(v.pos.y) < 1e5;
            }));
        }
        for (const Command view : {GeneralCommand::show_shapes, GeneralCommand::show_masks}) {
            app.workbench.apply(view);
            for (; app.workbench.is_enabled(GeneralCommand::undo); ++undone)
                app.workbench.apply(GeneralCommand::undo);
        }
        CHECK(app.workbench.scene() == start);
        CHECK(app.workbench.sprites().comparison().pair == starting_pair());
    }
    CHECK(undone > 200);
}

TEST_CASE("what is being typed is saved by Ctrl+S") {
    const Scratch folder;
    Headless app;
    app.workbench.apply(action::SaveTo{folder.path("a.json")});
    app.click(point_x_field);
    app.type("7");
    app.gui.push(KeyPress{Key::character, 's', {.control = true}});
    app.settle();
    CHECK_THAT(contents_of(folder.path("a.json")), mentions(R"("point": [7, 3])"));
}

TEST_CASE("a click in the map of offsets moves B there as one step") {
    Headless app;
    app.workbench.apply(GeneralCommand::show_masks);
    app.workbench.apply(Layer::offset_map);
    app.settle();
    const Vec2 map_corner{app.scenery.layout.canvas.min.x + 18,
                          app.scenery.layout.canvas.min.y + 36};
    app.click(map_corner + Vec2{80, 76});
    app.settle();
    CHECK(app.workbench.sprites().comparison().offset() == Pixel{2, 1});
    app.click(map_corner + Vec2{2, 2});
    app.settle();
    CHECK(app.workbench.sprites().comparison().contact == Contact::apart);
    app.workbench.apply(GeneralCommand::undo);
    CHECK(app.workbench.sprites().comparison().contact == Contact::hit);
}
