// How the editor answers the pointer.
#include <utility>

#include "app/editor/editor.hpp"
#include "app/editor/shape_edits.hpp"

namespace hitlab {
namespace {

std::optional<Handle> focus_for(const Target& target) {
    const auto* placed = std::get_if<PlacedHandle>(&target);
    if (placed == nullptr) return std::nullopt;
    const HandleKind kind = placed->handle.kind;
    if (kind == HandleKind::rotate || kind == HandleKind::scale) return std::nullopt;
    return placed->handle;
}

}  // namespace

bool Editor::is_in_motion() const {
    if (const auto* pan = std::get_if<Pan>(&gesture_)) return pan->moving;
    return preview_ && preview_->edit != Edit::move_point;
}

Objection Editor::apply(const CanvasAction& action) {
    using namespace action;
    return dispatch(
        action,
        Overloaded{[&](const Press& a) { press(a.pointer); },
                   [&](const PressToPan& a) { press_to_pan(a.at); },
                   [&](const DoubleClick& a) { return double_click(a.pointer); },
                   [&](const Move& a) { move(a.pointer); }, [&](Release) { return release(); },
                   [&](Leave) { leave(); }, [&](CancelDrag) { cancel(); },
                   [&](const Zoom& a) { zoom(a.factor, a.anchor); },
                   [&](const action::Pan& a) { pan(a.offset); }, [&](Fit) { fit(); },
                   [&](const Nudge& a) { return nudge(camera_.upright(a.heading), a.stride); }});
}

void Editor::press(Pointer pointer) {
    cancel();
    move(pointer);
    if (draft_ || pans(hovered_, scene().shapes, selection_, camera_)) {
        gesture_ = Pan{pointer.at, hovered_};
        return;
    }
    const Target target = hovered_;
    const std::optional<std::size_t> shape = shape_of(target);
    select(shape ? shape : selection_, focus_for(target));
    hovered_ = target;
    gesture_ = Drag{target, pointer.at};
}

void Editor::press_to_pan(Vec2 at) {
    cancel();
    gesture_ = Pan{at};
}

void Editor::move(Pointer pointer) {
    const auto has_left = [&](Vec2 start) {
        return length(pointer.at - start) > camera_.pixels(click_slack);
    };
    if (auto* drag = std::get_if<Drag>(&gesture_)) {
        drag->moving = drag->moving || has_left(drag->pressed_at);
        if (!drag->moving) return;
        auto preview = dragged(history_.state(), drag->target, drag->pressed_at, pointer, camera_);
        if (preview) preview_ = std::move(preview);
    } else if (auto* panning = std::get_if<Pan>(&gesture_)) {
        panning->moving = panning->moving || has_left(panning->grabbed);
        if (panning->moving) pan(panning->grabbed - pointer.at);
    } else if (draft_) {
        aim_draft(pointer);
    } else {
        hovered_ = pick(scene(), selection_, camera_, pointer.at, pointer.reach);
    }
}

Objection Editor::release() {
    const auto gesture = std::exchange(gesture_, Idle{});
    if (const std::optional<Preview> preview = preview_) {
        commit(preview->scene, preview->edit);
        focus_.reset();  // Only a click gives a handle the arrow keys.
    }
    const auto* panning = std::get_if<Pan>(&gesture);
    if (panning == nullptr || panning->moving || !panning->clicked) return std::nullopt;
    if (draft_) return add_draft_vertex();
    select(shape_of(*panning->clicked));
    return std::nullopt;
}

Objection Editor::double_click(Pointer pointer) {
    cancel();
    if (draft_ && draft_->vertices.size() >= 3) return finish_draft();
    move(pointer);
    const auto* edge = std::get_if<NearbyEdge>(&hovered_);
    if (edge == nullptr || !edge->segment) {
        press(pointer);
        return std::nullopt;
    }
    const Vec2 at = snap(edge->foot.point, {scene().shapes, {}, pointer.snapping}, camera_).at;
    return insert_vertex(edge->shape, edge->start, at);
}

void Editor::leave() {
    if (is_pressed()) return;
    hovered_ = EmptyCanvas{};
    if (draft_) draft_->next.reset();
}

void Editor::cancel() {
    gesture_ = Idle{};
    preview_.reset();
    hovered_ = EmptyCanvas{};
}

void Editor::escape() {
    if (is_pressed()) return cancel();
    if (draft_) return draft_.reset();
    select(focus_ ? selection_ : std::nullopt);
}

void Editor::start_draft(Draft draft) {
    select(draft.hole_in);
    draft_ = std::move(draft);
}

/// Near the first vertex, a click closes the ring.
void Editor::aim_draft(Pointer pointer) {
    if (!draft_) return;
    const Ring& ring = draft_->vertices;
    const bool closes =
        ring.size() >= 3 && length(pointer.at - ring[0]) <= camera_.pixels(grab_radius);
    draft_->next =
        closes ? ring[0] : snap(pointer.at, {scene().shapes, {}, pointer.snapping}, camera_).at;
}

Objection Editor::add_draft_vertex() {
    if (!draft_ || !draft_->next) return std::nullopt;
    Ring& ring = draft_->vertices;
    const Vec2 next = *draft_->next;
    if (ring.size() >= 3 && next == ring.front()) return finish_draft();
    if (auto objection = find_fault(next)) return objection;
    if (ring.empty() || next != ring.back()) ring.push_back(next);
    return std::nullopt;
}

Objection Editor::finish_draft() {
    if (!draft_) return std::nullopt;
    const Draft draft = *draft_;
    if (draft.vertices.size() < 3) return tr("an outline needs at least three vertices");
    if (!draft.hole_in) return add(draft.name, {Polygon{{Part{{draft.vertices}}}}});
    std::optional<Shape> cut = with_hole(scene().shapes[*draft.hole_in].shape(), draft.vertices);
    if (!cut) return tr("a hole has to be drawn inside its shape");
    draft_.reset();
    return replace(*draft.hole_in, std::move(*cut), Edit::cut_hole);
}

}  // namespace hitlab
