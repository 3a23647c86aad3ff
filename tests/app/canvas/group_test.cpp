// Several things at once, the tools, and the list of shapes.
#include "app/shell/fingers.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/lone_editor.hpp"

using namespace hitlab;

namespace {

void sweep_pointer(LoneEditor& editor, Vec2 from, Vec2 to, bool shift = false) {
    editor.press({from, Snapping::on, 1, shift});
    editor.move({to, Snapping::on, 1, shift});
    editor.release();
}

Shape tile_at(double x, double y) { return {Rectangle{{x, y}, {2, 2}}}; }

Scene three_tiles() { return scene_of({tile_at(0, 0), tile_at(4, 1), tile_at(8, 3)}, {-2, -2}); }

using Places = std::vector<std::size_t>;

void drag_in(Headless& window, Vec2 from, Vec2 to) {
    for (const InputEvent& event : std::vector<InputEvent>{
             PointerMove{window.on_screen(from)}, ButtonChange{Button::left, true},
             PointerMove{window.on_screen(to)}, ButtonChange{Button::left, false}}) {
        window.gui.push(event);
        window.settle();
    }
}

}  // namespace

TEST_CASE("Shift and a box select several shapes, which then move as one") {
    LoneEditor editor(three_tiles());
    const Scene start = editor.scene();
    sweep_pointer(editor, {1, 1}, {1, 1});
    sweep_pointer(editor, {9, 4}, {9, 4}, true);
    CHECK(editor.selected().shapes == Places{0, 2});
    sweep_pointer(editor, {1, 1}, {2, 0});
    CHECK(shapes_in(editor.scene()) == std::vector{tile_at(1, -1), tile_at(4, 1), tile_at(9, 2)});
    editor.undo();
    CHECK(editor.scene() == start);
    CHECK_FALSE(editor.history().undoable());

    editor.set_tool(EditTool::select);
    sweep_pointer(editor, {-1, 4}, {7, -1});
    CHECK(editor.selected().shapes == Places{0, 1});
    editor.nudge({0, 1}, Stride::coarse);
    CHECK(shapes_in(editor.scene()) == std::vector{tile_at(0, 1), tile_at(4, 2), tile_at(8, 3)});
    CHECK(editor.scene().point == start.point);
}

TEST_CASE("a box within a polygon's reach selects vertices, to move, align and delete") {
    LoneEditor editor(scene_of({class_polygon}, {-1, 0}));
    sweep_pointer(editor, {7, 6}, {5, -1}, true);
    REQUIRE(editor.selected().vertices.size() == 2);
    sweep_pointer(editor, {6, 5}, {7, 5});
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {7, 0}, {4, 2}, {7, 5}, {0, 5}});
    sweep_pointer(editor, {4, 2}, {4, 2}, true);
    align_selection(editor, Axis::x, 0);
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {4, 0}, {4, 2}, {4, 5}, {0, 5}});
    CHECK_THAT(english(remove_at_focus(editor).value()), mentions("three vertices"));
    sweep_pointer(editor, {4, 0}, {4, 0}, true);
    remove_at_focus(editor);
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {4, 0}, {0, 5}});
}

TEST_CASE("a group's turn, scale and flip take every point of it where they should") {
    RandomShapes rng(181);
    int wrong = 0;
    for (int round = 0; round < 200; ++round) {
        const ShapeList before =
            scene_of({rng.any_shape(), rng.any_shape(), rng.any_shape()}).shapes;
        const GroupMove move{rng.point(),
                             rng.among(std::array{Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}}),
                             rng.among(std::array{1.0, 0.5, 3.0}),
                             rng.among(std::array{0.0, 90.0, 17.0}), rng.vector()};
        const ShapeList after = with_group_moved(before, {{0, 2}}, move);
        REQUIRE(after[1].shape() == before[1].shape());
        for (int i = 0; i < 40; ++i) {
            const Vec2 p = rng.point();
            const Vec2 q =
                move.pivot +
                rotated((p - move.pivot) * move.signs * move.factor, rotation_of(move.degrees)) +
                move.offset;
            const Location was = locate(before[2].shape(), p, 1e-6);
            wrong += was != Location::border && was != locate(after[2].shape(), q) ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("every command on a group is one step that undoes exactly") {
    const App app(Translator(),
                  work_of(scene_of({class_polygon, class_circle, class_rectangle, tile_at(9, 9)})));
    std::vector<Command> commands{ShapeCommand::duplicate, ShapeCommand::remove_shape,
                                  ArrangeCommand::cut};
    for (auto i = static_cast<int>(ArrangeCommand::flip_x);
         i <= static_cast<int>(ArrangeCommand::split); ++i) {
        const auto command = static_cast<ArrangeCommand>(i);
        if (command != ArrangeCommand::earlier && command != ArrangeCommand::toggle_frame)
            commands.emplace_back(command);
    }
    const Scene start = app.scene();
    for (const Command command : commands) {
        app.apply(action::Select{0, {}});
        app.apply(action::ToggleSelected{1});
        app.apply(action::ToggleSelected{2});
        CAPTURE(english(app.session().commands().label(command)));
        app.apply(command);
        CHECK(scene_json(app.scene()) != scene_json(start));
        app.apply(WorkspaceCommand::undo);
        REQUIRE(app.scene() == start);
        REQUIRE_FALSE(app.document().history().undoable());
    }
}

TEST_CASE("flipping and aligning keep plain shapes exact") {
    const App app(Translator(), work_of(three_tiles()));
    app.apply(ArrangeCommand::select_all);
    app.apply(ArrangeCommand::flip_x);
    CHECK(shapes_in(app.scene()) == std::vector{tile_at(8, 0), tile_at(4, 1), tile_at(0, 3)});
    app.apply(ArrangeCommand::align_top);
    CHECK(shapes_in(app.scene()) == std::vector{tile_at(8, 3), tile_at(4, 3), tile_at(0, 3)});
}

TEST_CASE("an edit that would pass a limit, or touch a locked shape, is refused whole") {
    LoneEditor editor(scene_of({tile_at(0, 0), tile_at(9e14, 0)}));
    select_all_shapes(editor);
    const Scene start = editor.scene();
    CHECK(editor.move_group({.offset = {2e14, 0}}, Edit::move_group));
    CHECK(editor.scene() == start);
    set_traits(editor, {1}, [](ShapeTraits& traits) { traits.locked = true; });
    const Scene locked = editor.scene();
    CHECK_THAT(english(editor.move_group({.offset = {1, 0}}, Edit::move_group).value()),
               mentions("locked"));
    CHECK(remove_selection(editor));
    CHECK(editor.scene() == locked);
}

TEST_CASE("a drag means the same among 3 shapes as among 3,000") {
    for (const int count : {3, 3000}) {
        std::vector<Shape> shapes;
        shapes.reserve(count);
        for (int i = 0; i < count; ++i) shapes.push_back(tile_at(4.0 * i, 0));
        LoneEditor editor(scene_of(shapes, {-2, -2}));
        editor.viewport().show(Framing{{4, 1}, {16, 12}});
        sweep_pointer(editor, {5, 1}, {5, 4});
        CHECK(editor.scene().shapes[1].shape() == tile_at(4, 3));
        sweep_pointer(editor, {2, 2}, {3, 2});
        CHECK(editor.scene().shapes[0].shape() == Shape{Rectangle{{0, 0}, {3, 2}}});

        editor.set_tool(EditTool::pan);
        const Scene before = editor.scene();
        sweep_pointer(editor, {9, 1}, {8, 1});
        CHECK(editor.scene() == before);
        CHECK(editor.camera().center == Vec2{5, 1});
    }
}

TEST_CASE("a thin wall moves when it is dragged, and its end makes it longer") {
    LoneEditor editor(scene_of({{Rectangle{{0, 0}, {10, 0.1}}}}, {5, 3}));
    for (const double y : {0.1, 1.1}) sweep_pointer(editor, {3, y}, {3, y + 1});
    CHECK(shapes_in(editor.scene())[0] == Shape{Rectangle{{0, 2}, {10, 0.1}}});
    sweep_pointer(editor, {10, 2}, {9, 2});
    CHECK(shapes_in(editor.scene())[0] == Shape{Rectangle{{0, 2}, {9, 0.1}}});
}

TEST_CASE("a hole that would cross the outline is refused with the reason") {
    LoneEditor editor(scene_of({class_polygon}, {-1, 0}));
    editor.start_draft({{{5, 0.5}, {5, 4.5}, {1, 2}}, 0});
    CHECK_THAT(english(editor.finish_draft().value()), mentions("crosses the outline"));
    CHECK(editor.draft());
}

TEST_CASE("a typed angle turns a far shape where it is") {
    Headless window({1280, 1200}, App(Translator(), work_of(scene_of({tile_at(100, 50)}))));
    window.program.apply(action::Select{0, {}});
    window.program.apply(Fold::transform);
    window.settle();
    window.gui.push(
        ActivateWidget{std::ranges::find(window.output.widgets, "Rotate °", &Widget::name)->id});
    window.settle();
    window.type("30");
    window.gui.push(KeyPress{Key::enter});
    window.settle();
    const Shape turned = shapes_in(window.program.scene())[0];
    CHECK(turned.transform.rotate == 30);
    CHECK(length(center_of(bounds(turned)) - Vec2{101, 51}) < 1e-9);
}

TEST_CASE("copies keep their kind, name and transform in another window") {
    const ShapeList shapes(
        {{"circle 1", {class_circle.geometry, {{2, 1}, 30, {1, 1}}}}, {"sail", class_triangle}});
    const App from(Translator(), work_of({shapes}));
    for (const std::size_t count : {1U, 2U}) {
        const App to(Translator("es"));
        count == 1 ? from.apply(action::Select{0, {}}) : from.apply(ArrangeCommand::select_all);
        from.apply(from.session().commands().action_for(ctrl_key('c')).value());
        to.apply(action::Paste{from.session().take_clipboard_request().copy.value()});
        REQUIRE(to.editor().selected().shapes.size() == count);
        for (std::size_t i = 0; i < count; ++i) {
            const SceneShape& pasted = to.scene().shapes[to.editor().selected().shapes[i]];
            CHECK(pasted.name() == shapes[i].name());
            CHECK(pasted.shape() == shapes[i].shape());
        }
    }
}

TEST_CASE("a hidden shape is out of every test, and is never lost") {
    const App app(Translator(), work_of(scene_of({class_polygon, tile_at(9, 9)})));
    app.apply(action::SetTraits{0, {.hidden = true}});
    app.apply(action::SetTraits{1, {.locked = true}});
    CHECK(app.result().verdict.location == Location::outside);
    app.apply(action::Rename{0, "flag"});
    app.apply(action::AddShape{ShapeKind::circle});
    app.apply(action::Paste{"POLYGON((20 20, 21 20, 20 21))"});
    app.apply(action::SetGrid{0.25});

    const Scratch folder;
    app.apply(action::SaveTo{folder.path("a.json")});
    const std::array paths{folder.path("a.json")};
    const App again(Translator(), read_files(paths));
    CHECK(scene_json(again.scene()) == scene_json(app.scene()));
    CHECK(again.scene().shapes.traits(1).locked);
    again.apply(action::SetTraits{0, {}});
    CHECK(again.scene().shapes[0].shape() == class_polygon);
    CHECK(again.is_unsaved());
}

TEST_CASE("a small level is built in the window and on a phone") {
    const bool is_phone = GENERATE(false, true);
    Headless window(is_phone ? PixelSize{390, 844} : PixelSize{1280, 900},
                    App(Translator(), work_of(scene_of({tile_at(10, 6)}, {-1, -1}))));
    const App& app = window.program;
    CAPTURE(is_phone);
    if (is_phone) window.use("Tools");
    app.apply(action::SetGrid{1});
    window.settle();
    window.use("Draw");
    drag_in(window, {0.1, 0.2}, {7.8, 1.1});
    window.use("Circle");
    drag_in(window, {3.1, 4.9}, {4.1, 5.1});
    REQUIRE(shapes_in(app.scene()) ==
            std::vector<Shape>{tile_at(10, 6), {Rectangle{{0, 0}, {8, 1}}}, {Circle{{3, 5}, 1}}});

    window.use("Select");
    drag_in(window, {9, 7}, {-0.4, -0.4});
    REQUIRE(app.editor().selected().shapes == Places{1, 2});
    Fingers fingers;
    Fingers::Events events = fingers.press(0, window.on_screen({5, 0.5}), window.output.layout);
    for (const Fingers::Events& more : {fingers.hold(), fingers.lift(0)})
        events.insert(events.end(), more.begin(), more.end());
    for (const InputEvent& event : events) window.gui.push(event);
    window.settle();
    window.use("Duplicate", WidgetRole::menu_item);
    CHECK(app.editor().selected().shapes == Places{3, 4});
    CHECK(app.scene().shapes[3].shape() == Shape{Rectangle{{1, -1}, {8, 1}}});
}

TEST_CASE("the list hides, locks, renames and reorders") {
    Headless window(
        {1280, 1000},
        App(Translator(), work_of({ShapeList({{"a", tile_at(0, 0)}, {"b", tile_at(4, 0)}})})));
    window.use("b", WidgetRole::option);
    window.use("Move up the list");
    window.use("Rename");
    window.type("door");
    window.gui.push(KeyPress{Key::enter});
    window.settle();
    window.use("Hide");
    window.use("a", WidgetRole::option);
    window.use("Lock");
    const ShapeList& shapes = window.program.scene().shapes;
    CHECK(shapes[0].name() == "door");
    CHECK(shapes.traits(0) == ShapeTraits{.hidden = true});
    CHECK(shapes.traits(1) == ShapeTraits{.locked = true});
    window.use("Hide door");
    CHECK(window.program.scene().shapes.traits(0) == ShapeTraits{});
}

TEST_CASE("a group with a locked member is not dragged") {
    LoneEditor editor(three_tiles());
    select_all_shapes(editor);
    set_traits(editor, {1}, [](ShapeTraits& traits) { traits.locked = true; });
    const Scene locked = editor.scene();
    editor.press({{1, 1}});
    editor.move({{2, 3}});
    CHECK_THAT(english(editor.release().value()), mentions("locked"));
    CHECK(editor.scene() == locked);
}

TEST_CASE("the selection stays on the same things through an undo") {
    LoneEditor editor(scene_of({class_polygon, tile_at(8, 8)}, {-1, 0}));
    editor.select(0);
    reorder_selection(editor, Way::forward);
    editor.undo();
    CHECK(editor.selection() == 0U);
    sweep_pointer(editor, {7, 6}, {5, -1}, true);
    editor.nudge({1, 0}, Stride::coarse);
    editor.undo();
    remove_at_focus(editor);
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {4, 2}, {0, 5}});
}
