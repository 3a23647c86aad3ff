// How the editor answers the pointer.
#include <utility>

#include "app/canvas/shapes/editor.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/scene/scene_size.hpp"

namespace hitlab {
namespace {

bool is_transform_handle(const Target& target) {
    const auto* placed = std::get_if<PlacedHandle>(&target);
    return std::holds_alternative<GroupHandle>(target) ||
           (placed != nullptr && (placed->handle.kind == HandleKind::rotate ||
                                  placed->handle.kind == HandleKind::scale));
}

std::optional<Handle> focus_for(const Target& target) {
    const auto* placed = std::get_if<PlacedHandle>(&target);
    return placed == nullptr || is_transform_handle(target) ? std::nullopt
                                                            : std::optional(placed->handle);
}

}  // namespace

bool Editor::is_in_motion() const {
    if (const auto* pan = std::get_if<Pan>(&gesture_)) return pan->moving;
    return preview_ && preview_->edit != Edit::move_point;
}

EditError Editor::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action,
        Overloaded{[&](const Press& a) { on_press(a.pointer); },
                   [&](const PressToPan& a) { on_press_to_pan(a.at); },
                   [&](const DoubleClick& a) { return on_double_click(a.pointer); },
                   [&](const Move& a) { on_move(a.pointer); },
                   [&](Release) { return on_release(); }, [&](Leave) { on_leave(); },
                   [&](CancelDrag) { cancel(); }, [&](Fit) { fit(); },
                   [&](const Nudge& a) { return nudge(camera().upright(a.heading), a.stride); }});
}

void Editor::set_tool(EditTool tool) {
    cancel();
    tool_ = tool;
}

std::optional<Box> Editor::marquee() const {
    const auto* boxing = std::get_if<Marquee>(&gesture_);
    if (boxing == nullptr || length(boxing->to - boxing->from) <= camera().pixels(click_slack))
        return std::nullopt;
    return box_between(boxing->from, boxing->to);
}

bool Editor::is_selected(const Target& target) const {
    if (!selected_.vertices.empty()) {
        const std::optional<ShapeVertex> vertex = vertex_of(target, scene().shapes);
        return vertex && selected_.has(*vertex);
    }
    const std::optional<std::size_t> shape = shape_of(target);
    return shape && selected_.has(*shape);
}

EditError Editor::find_held_lock(const Drag& drag) const {
    return std::holds_alternative<ThePoint>(drag.target)
               ? std::nullopt
               : find_locked(settled().shapes, selected_.shapes);
}

void Editor::select_target(const Target& target) { select(shape_of(target), focus_for(target)); }

void Editor::toggle(const Target& target) {
    const std::optional<ShapeVertex> vertex = vertex_of(target, scene().shapes);
    // While whole shapes are selected, a corner of another shape stands for that shape.
    const bool is_about_shapes = !selected_.shapes.empty() && selected_.vertices.empty() &&
                                 vertex && selection() != vertex->shape;
    if (!vertex || is_about_shapes) {
        if (const auto shape = shape_of(target)) select_group(toggled(selected_, *shape));
        return;
    }
    Selection before = selected_;
    if (const std::optional<PlacedHandle> focused = focused_handle()) {
        if (const auto first = vertex_of(*focused, scene().shapes)) before.vertices = {*first};
    }
    select_group(toggled(before, *vertex));
}

void Editor::on_press(Pointer pointer) {
    cancel();
    on_move(pointer);
    const Target target = hovered_;
    // A finger has no Shift, so with the tool for selecting a tap adds.
    const bool by_finger = tool_ == EditTool::select && pointer.reach > 1;
    const bool extends = pointer.extends && rules_.has_groups;
    const bool is_point = std::holds_alternative<ThePoint>(target);
    const bool is_empty_canvas = is_background(target, scene().shapes, camera());
    if (draft() ||
        (!extends &&
         (tool_ == EditTool::pan ? !is_point : tool_ == EditTool::move && is_empty_canvas))) {
        gesture_ = Pan{pointer.at, target};
    } else if (tool_ == EditTool::draw) {
        gesture_ = Draw{pointer.at, target};
    } else if (is_empty_canvas || (extends && shape_of(target))) {
        gesture_ = Marquee{pointer.at, pointer.at, extends, target};
    } else {
        const Selection before = selected_;
        if (is_point) {
            if (!selected_.is_group()) select(selection());
            arrows_move_selection_ = false;
        } else if (shape_of(target) && !(selected_.is_group() && is_selected(target))) {
            select_target(target);
        }
        hovered_ = target;
        gesture_ =
            Drag{target, pointer.at, false, by_finger ? std::optional(before) : std::nullopt};
    }
}

void Editor::aim_menu(Pointer pointer) {
    cancel();
    on_move(pointer);
    const Target target = hovered_;
    if (!std::holds_alternative<GroupHandle>(target) &&
        !(selected_.is_group() && is_selected(target)))
        select_target(target);
}

void Editor::on_press_to_pan(Vec2 at) {
    cancel();
    gesture_ = Pan{at};
}

void Editor::on_move(Pointer pointer) {
    const auto has_left = [&](Vec2 start) {
        return length(pointer.at - start) > camera().pixels(click_slack);
    };
    const auto from = [&](Vec2 start) {
        return DragStart{document_.scene(), start, camera(), rules_, selected_, lattice()};
    };
    if (auto* boxing = std::get_if<Marquee>(&gesture_)) {
        boxing->to = pointer.at;
    } else if (const auto* drawing = std::get_if<Draw>(&gesture_)) {
        if (preview_ || has_left(drawing->from))
            preview_ =
                dragged_out(from(drawing->from), drawn_kind_, name_for(drawn_kind_), pointer);
    } else if (auto* drag = std::get_if<Drag>(&gesture_)) {
        drag->moving = drag->moving || has_left(drag->pressed_at);
        if (!drag->moving || find_held_lock(*drag)) return;
        auto preview = dragged(from(drag->pressed_at), drag->target, pointer);
        if (preview) preview_ = std::move(preview);
    } else if (auto* panning = std::get_if<Pan>(&gesture_)) {
        panning->moving = panning->moving || has_left(panning->grabbed);
        if (panning->moving) viewport_.pan(panning->grabbed - pointer.at);
    } else if (draft()) {
        aim_draft(pointer);
    } else {
        // With Shift the pointer is choosing shapes, and the selection's handles must not hide any.
        const bool extends = pointer.extends && rules_.has_groups;
        hovered_ = pick(scene(), selected_, camera(), pointer.at, pointer.reach, rules_);
        if (extends && is_transform_handle(hovered_))
            hovered_ = pick(scene(), {}, camera(), pointer.at, pointer.reach, rules_);
    }
}

EditError Editor::on_release() {
    const std::optional<Box> box = marquee();
    const auto gesture = std::exchange(gesture_, Idle{});
    const std::optional<Preview> preview = std::exchange(preview_, std::nullopt);
    if (preview && preview->edit == Edit::add_shape)
        return add_all(document_.scene(), {{preview->scene.shapes.all().back()}}, Edit::add_shape);
    if (preview) {
        focus_.reset();  // Only a click gives a handle the arrow keys.
        return commit(preview->scene, preview->edit);
    }
    return dispatch(
        gesture,
        Overloaded{[](Idle) {}, [&](const Draw& drawing) { select(shape_of(drawing.clicked)); },
                   [&](const Drag& drag) {
                       if (drag.moving || !shape_of(drag.target))
                           return drag.moving ? find_held_lock(drag) : std::nullopt;
                       if (drag.selection_before_tap) select_group(*drag.selection_before_tap);
                       drag.selection_before_tap ? toggle(drag.target) : select_target(drag.target);
                       return EditError();
                   },
                   [&](const Marquee& boxing) {
                       if (!box)
                           return boxing.extends ? toggle(boxing.clicked)
                                                 : select(shape_of(boxing.clicked));
                       select_group(merged(boxing.extends ? selected_ : Selection{},
                                           selected_by(*box, scene().shapes)));
                   },
                   [&](const Pan& panning) -> EditError {
                       if (panning.moving || !panning.clicked) return std::nullopt;
                       if (draft()) return add_draft_vertex();
                       select(shape_of(*panning.clicked));
                       return std::nullopt;
                   }});
}

EditError Editor::on_double_click(Pointer pointer) {
    cancel();
    if (draft() && draft().value().vertices.size() >= 3) return finish_draft();
    on_move(pointer);
    std::optional<NearbyEdge> edge;
    if (const auto* hovered = std::get_if<NearbyEdge>(&hovered_)) edge = *hovered;
    if (const auto* body = std::get_if<Body>(&hovered_))  // A thin shape has edges too.
        edge = nearby_edge(scene().shapes, pointer.at, camera().pixels(edge_grab_radius),
                           [&](std::size_t i) { return i == body->shape; });
    if (!edge || !edge->segment || pointer.extends || tool_ == EditTool::pan ||
        tool_ == EditTool::draw) {
        on_press(pointer);
        return std::nullopt;
    }
    const Vec2 at = snap(edge->closest.point, {scene().shapes, {}, pointer.snapping}, camera()).at;
    return insert_vertex(edge->shape, edge->start, at);
}

void Editor::on_leave() {
    if (is_pressed()) return;
    hovered_ = EmptyCanvas{};
    aim_.reset();
}

void Editor::cancel() {
    gesture_ = Idle{};
    preview_.reset();
    hovered_ = EmptyCanvas{};
}

bool Editor::escape() {
    if (is_pressed()) {
        cancel();
    } else if (draft()) {
        set_draft({}, Edit::cancel_drawing);
        empty_draft_.reset();
    } else if (tool_ == EditTool::draw) {
        tool_ = EditTool::move;
    } else if (!selected_.shapes.empty()) {
        select(focus_ || !selected_.vertices.empty() ? selection() : std::nullopt);
    } else {
        return false;
    }
    return true;
}

void Editor::start_draft(Draft draft) {
    select(draft.hole_in);
    set_draft(std::move(draft), Edit::draw_vertex);
}

void Editor::set_draft(Draft draft, Edit edit) {
    Scene next = document_.scene();
    next.draft.reset();
    empty_draft_.reset();
    (draft.vertices.empty() ? empty_draft_ : next.draft).emplace(std::move(draft));
    commit(std::move(next), edit);
}

/// Near the first vertex, a click closes the ring.
void Editor::aim_draft(Pointer pointer) {
    const Ring& ring = draft().value().vertices;
    const bool closes =
        ring.size() >= 3 && length(pointer.at - ring[0]) <= camera().pixels(grab_radius);
    aim_ = closes
               ? ring[0]
               : snap(pointer.at, {scene().shapes, {}, pointer.snapping, lattice()}, camera()).at;
}

EditError Editor::add_draft_vertex() {
    std::optional<Draft> longer = draft();
    if (!longer || !aim_) return std::nullopt;
    Ring& ring = longer->vertices;
    if (ring.size() >= 3 && aim_ == ring.front()) return finish_draft();
    if (auto error = find_fault(*aim_)) return error;
    if (ring.empty() || aim_ != ring.back()) ring.push_back(*aim_);
    set_draft(std::move(*longer), Edit::draw_vertex);
    return std::nullopt;
}

EditError Editor::finish_draft() {
    if (!draft()) return std::nullopt;
    Scene next = document_.scene();
    const Draft drawn = std::exchange(next.draft, std::nullopt).value_or(Draft{});
    if (drawn.vertices.size() < 3) return tr("an outline needs at least three vertices");
    if (!drawn.hole_in) {
        return add_to(std::move(next), name_for(ShapeKind::polygon),
                      {Polygon{{Part{{drawn.vertices}}}}}, Edit::add_shape);
    }
    if (auto error = find_locked(settled().shapes, {*drawn.hole_in})) return error;
    const SceneShape whole = next.shapes[*drawn.hole_in];
    std::optional<Shape> cut = with_hole(whole.shape(), drawn.vertices);
    if (!cut) return tr("a hole has to be drawn inside its shape");
    if (crosses_outline(whole.shape(), drawn.vertices))
        return tr(
            "this hole crosses the outline, and the part of it that sticks out would become solid; "
            "take some vertices back with Del");
    if (const auto fault = find_fault(*cut)) return cause_of(*fault);
    next.shapes = next.shapes.with(*drawn.hole_in, {whole.name(), std::move(*cut)});
    if (auto error = find_size_fault(next.shapes)) return error;
    commit(std::move(next), Edit::cut_hole);
    return std::nullopt;
}

}  // namespace hitlab
