#include "app/canvas/shapes/editor.hpp"

#include "app/canvas/shapes/shape_edits.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/lone_editor.hpp"

using namespace hitlab;

namespace {

void drag(LoneEditor& editor, Vec2 from, Vec2 to, Snapping snapping = Snapping::on) {
    editor.press({from, snapping});
    editor.move({midpoint(from, to), snapping});
    editor.move({to, snapping});
    editor.release();
}

void click(LoneEditor& editor, Vec2 at) { drag(editor, at, at); }

void draw(LoneEditor& editor, Draft draft, const Ring& clicks) {
    editor.start_draft(std::move(draft));
    for (const Vec2 at : clicks) click(editor, at);
}

Vec2 handle_at(const Editor& editor, HandleKind kind) {
    const auto handles =
        visible_handles(editor.scene().shapes, editor.selection(), editor.camera());
    return std::ranges::find(handles, kind, [](const PlacedHandle& h) { return h.handle.kind; })
        ->at;
}

const Shape& first(const Editor& editor) { return editor.scene().shapes[0].shape(); }

}  // namespace

TEST_CASE("a drag is one step of undo and nothing jumps on the press") {
    LoneEditor editor(scene_of({class_polygon}));
    const Scene start = editor.scene();
    editor.press({{4.1, 2.1}});
    editor.move({{4.11, 2.1}});
    CHECK(editor.scene() == start);
    editor.move({{3.6, 1.1}});
    editor.move({{3.1, 1.1}});
    editor.release();
    CHECK(outer_ring(editor.scene())[2] == Vec2{3, 1});
    CHECK_FALSE(editor.focus());
    editor.undo();
    CHECK(editor.scene() == start);
    CHECK_FALSE(editor.history().undoable());
    editor.redo();
    CHECK(outer_ring(editor.scene())[2] == Vec2{3, 1});
}

TEST_CASE("escape cancels a drag") {
    LoneEditor editor(scene_of({class_polygon}));
    editor.press({{2, 3}});
    editor.move({{5, 2}});
    CHECK(editor.scene().point == Vec2{5, 2});
    editor.escape();
    editor.move({{1, 1}});
    editor.release();
    CHECK(editor.scene().point == Vec2{2, 3});
    CHECK_FALSE(editor.history().undoable());
}

TEST_CASE("the point is grabbed before a vertex then an edge then a body") {
    const LoneEditor editor(scene_of({class_polygon}, {4.1, 2}));
    const auto picked = [&](Vec2 at) { return pick(editor.scene(), {}, editor.camera(), at); };
    const double pixel = editor.camera().pixels(1);
    CHECK(std::holds_alternative<ThePoint>(picked({4, 2})));
    CHECK(std::holds_alternative<PlacedHandle>(picked({17 * pixel, 0})));
    CHECK(std::holds_alternative<NearbyEdge>(picked({19 * pixel, 0})));
    CHECK(std::holds_alternative<Body>(picked({1, 1})));
    CHECK(std::holds_alternative<EmptyCanvas>(picked({-1, 1})));
}

TEST_CASE("snapping reaches the exact border unless it is suspended") {
    const auto dropped = [](const Shape& shape, Vec2 at, Snapping snapping = Snapping::on) {
        LoneEditor editor(scene_of({shape}, {1, 1.5}));
        drag(editor, {1, 1.5}, at, snapping);
        return editor.scene().point;
    };
    CHECK(dropped(class_polygon, {4.03, 1.97}) == Vec2{4, 2});
    CHECK(dropped(class_polygon, {2.52, 3.48}) == Vec2{2.5, 3.5});
    CHECK(dropped(class_circle, {0.03, 3.96}) == Vec2{0, 4});
    CHECK(locate(class_polygon, dropped(class_polygon, {5.21, 3.77})) == Location::border);
    CHECK(dropped(polygon_of({{{0, 0}, {6, 0}, {4, 2.27}, {0, 5}}}), {1.23, 2.3}) ==
          Vec2{1.23, 2.27});
    CHECK(dropped(class_polygon, {4.031, 1.969}, Snapping::off) == Vec2{4.03, 1.97});
}

TEST_CASE("dragging empty canvas pans and clicking it deselects") {
    LoneEditor editor(scene_of({class_polygon}));
    click(editor, {1, 1});
    CHECK(editor.selection() == 0U);
    const Vec2 center = editor.camera().center;
    editor.press({{-1, 1}});
    editor.move({{-2, 1}});
    editor.release();
    CHECK(editor.camera().center == center + Vec2{1, 0});
    CHECK(editor.selection() == 0U);
    click(editor, {-1, 1});
    CHECK_FALSE(editor.selection());
    CHECK_FALSE(editor.history().undoable());
}

TEST_CASE("each kind's handles and edges do what they show") {
    const auto after = [](const Shape& shape, Vec2 from, Vec2 to) {
        LoneEditor editor(scene_of({shape}, {-1, 5}));
        drag(editor, from, to);
        return first(editor);
    };
    CHECK(after(class_circle, {4, 0}, {3, 0}) == Shape{Circle{{0, 0}, 3}});
    CHECK(after(class_circle, {0, -4}, {0, -2}) == Shape{Circle{{0, 0}, 2}});
    CHECK(after(class_circle, {1, 1}, {2, 3}) == Shape{Circle{{1, 2}, 4}});
    CHECK(after(class_rectangle, {6, 4}, {0, 2}) == Shape{Rectangle{{0, 1}, {1, 1}}});
    CHECK(after(class_rectangle, {3, 4}, {4, 3}) == Shape{Rectangle{{1, 1}, {5, 2}}});
    CHECK(after({RotatedRectangle{{0, 0}, {6, 2}, 90}}, {1, 3}, {2, 2}) ==
          Shape{RotatedRectangle{{0, 0}, {4, 4}, 90}});
    CHECK(after({RotatedRectangle{{0, 0}, {6, 2}, 90}}, {-1, 1}, {-2, 1}) ==
          Shape{RotatedRectangle{{0, 0}, {6, 4}, 90}});
    CHECK(after(class_triangle, {3, 0}, {3, 1}) == triangle_of({0, 1}, {6, 1}, {2, 5}));
    const Transform doubled{{2, 2}, 90, {1, 0}};
    CHECK(after({class_triangle.geometry, doubled}, {1, 12}, {1, 8}) ==
          Shape{triangle_of({0, 0}, {4, 0}, {2, 5}).geometry, doubled});
}

TEST_CASE("rotating and scaling keep the shape's middle in place") {
    LoneEditor editor(scene_of({class_polygon}, {-1, 0}));
    editor.select(0);
    const Vec2 middle{3, 2.5};
    const Vec2 knob = handle_at(editor, HandleKind::rotate);
    drag(editor, knob, middle + rotated(knob - middle, rotation_of(88)));
    CHECK(first(editor).transform == Transform{{1, 1}, 90, {5.5, -0.5}});
    const Vec2 corner = handle_at(editor, HandleKind::scale);
    drag(editor, corner, midpoint(corner, middle));
    CHECK(first(editor).transform == Transform{{0.5, 0.5}, 90, {4.25, 1}});
}

TEST_CASE("a polygon is drawn click by click and a hole is empty under both fills") {
    LoneEditor editor(scene_of({class_polygon}, {-1, 0}));
    draw(editor, {}, {{7, 0}, {8, 0}});
    CHECK(editor.finish_draft());
    for (const Vec2 at : Ring{{8, 1}, {7.02, 0.02}}) click(editor, at);
    CHECK(outer_ring(editor.scene(), 1) == Ring{{7, 0}, {8, 0}, {8, 1}});
    CHECK_FALSE(editor.draft());

    draw(editor, {.hole_in = 0}, {{1, 1}, {3, 1}, {1, 3}, {1, 1}});
    Shape cut = first(editor);
    CHECK(locate(cut, {1.5, 1.5}) == Location::outside);
    std::get<Polygon>(cut.geometry).fill = FillRule::non_zero;
    CHECK(locate(cut, {1.5, 1.5}) == Location::outside);

    draw(editor, {.hole_in = 0}, {{0.5, 0.5}, {-2, 1}, {-2, 3}});
    CHECK_THAT(english(editor.finish_draft().value()), mentions("inside its shape"));
}

TEST_CASE("vertices are inserted and deleted and rings reversed") {
    LoneEditor editor(scene_of({class_triangle}));
    editor.double_click({{2.01, 0.02}});
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {2, 0}, {6, 0}, {2, 5}});
    reverse_focused_ring(editor);
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {2, 5}, {6, 0}, {2, 0}});
    remove_at_focus(editor);
    CHECK(outer_ring(editor.scene()) == Ring{{0, 0}, {2, 5}, {6, 0}});
    CHECK(remove_at_focus(editor));
    editor.escape();
    remove_at_focus(editor);
    CHECK(editor.scene().shapes.size() == 0);
    for (int i = 0; i < 4; ++i) editor.undo();
    CHECK(first(editor) == class_triangle);
}

TEST_CASE("arrows move the point or the focused handle in round steps") {
    LoneEditor editor(scene_of({class_triangle}));
    for (int i = 0; i < 3; ++i) editor.nudge({1, 0}, Stride::normal);
    editor.nudge({0, 1}, Stride::fine);
    editor.nudge({0, -1}, Stride::coarse);
    CHECK(editor.scene().point == Vec2{2.3, 2.01});
    editor.undo();
    CHECK(editor.scene().point == Vec2{2, 3});

    editor.cycle_focus(Way::forward, 0);
    editor.cycle_focus(Way::forward, 0);
    editor.nudge({-1, 0}, Stride::coarse);
    CHECK(first(editor) == triangle_of({0, 0}, {5, 0}, {2, 5}));
    editor.cycle_focus(Way::back, 0);
    editor.cycle_focus(Way::back, 0);
    CHECK_FALSE(editor.focus());
}

TEST_CASE("a number out of range changes nothing") {
    LoneEditor editor(scene_of({class_circle}));
    const Scene start = editor.scene();
    CHECK(editor.set_point({std::nan(""), 0}));
    CHECK(set_epsilon(editor, -1));
    CHECK(editor.replace(0, {Circle{{0, 0}, -1}}, Edit::reshape));
    CHECK(rename_shape(editor, 0, " "));
    drag(editor, {2, 3}, {1e16, 0});
    CHECK(editor.scene() == start);
}

TEST_CASE("a side snapped to a neighbour lands on the same double") {
    const Shape left = with_handle_at({Rectangle{{0.1, 0}, {1, 1}}},
                                      {HandleKind::vertex, {0, 0, 2}}, {0.3, 1}, 0.01);
    CHECK(bounds(left).max.x == 0.3);
}

TEST_CASE("a nudged corner can pass the opposite side") {
    LoneEditor editor(scene_of({class_rectangle}));
    editor.select(0, Handle{HandleKind::vertex, {0, 0, 2}});
    for (int i = 0; i < 8; ++i) editor.nudge({-1, 0}, Stride::coarse);
    CHECK(first(editor) == Shape{Rectangle{{-2, 1}, {3, 3}}});
}
