#include "app/canvas/shapes/editor.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/shape_edits.hpp"

namespace hitlab {
namespace {

/// A power of ten that is a few pixels long, so that nudging keeps numbers round.
double stride_length(Stride stride, const Camera& camera) {
    const double exponent =
        std::ceil(std::log10(camera.pixels(2.5))) + static_cast<int>(stride) - 1;
    return tidy(std::pow(10.0, exponent), std::pow(10.0, exponent - 1));
}

}  // namespace

Editor::Editor(Document& document, Vec2 canvas_size)
    : document_(document), viewport_(canvas_size), known_(document.scene().shapes) {
    update();
    fit();
}

void Editor::update() {
    const Scene& settled = document_.scene();
    viewport_.set_y_axis(settled.y_axis);
    viewport_.set_grid_size(settled.grid);
    if (settled.draft) empty_draft_.reset();
    if (settled.shapes == known_) return;
    cancel();
    empty_draft_.reset();  // It may be a hole in a shape that has gone.
    selected_ = followed(selected_, std::exchange(known_, settled.shapes), settled.shapes);
    if (!focused_handle()) focus_.reset();
}

void Editor::resize(Vec2 canvas_size) {
    if (canvas_size == camera().size) return;
    const auto shows_all = [&] {
        return merged(merged(scene().shapes.bounds(), scene().point), camera().view()) ==
               camera().view();
    };
    const bool showed_all = shows_all();
    viewport_.apply(action::Resize{canvas_size});
    if (viewport_.is_held() && showed_all && !shows_all()) fit();
}

void Editor::zoom(double factor, Vec2 anchor) {
    viewport_.apply(action::Zoom{factor, anchor}, magnitude(scene().shapes.bounds()));
}

void Editor::fit() {
    Box all = merged(scene().shapes.bounds(), merged(kept_in_view_, underlay_));
    if (rules_.has_point || is_empty(all)) all = merged(all, scene().point);
    viewport_.fit([all](const Camera& camera) { return fitted(camera, all); });
}

void Editor::keep_in_view(const Box& area) {
    kept_in_view_ = area;
    fit();
}

void Editor::bring_into_view(Vec2 p) {
    if (!contains(camera().view(), p)) viewport_.pan(p - camera().center);
}

void Editor::select(std::optional<std::size_t> shape, std::optional<Handle> focus) {
    cancel();
    document_.end_run();
    if (shape != selection()) empty_draft_.reset();
    selected_ = shape ? Selection{{*shape}} : Selection{};
    arrows_move_selection_ = true;
    focus_ = focus;
}

std::optional<PlacedHandle> Editor::focused_handle() const {
    if (!selection() || !focus_) return std::nullopt;
    const std::vector<PlacedHandle> handles = handles_of(scene().shapes, selected_.shapes.front());
    const auto found = std::ranges::find(handles, *focus_, &PlacedHandle::handle);
    return found != handles.end() ? std::optional(*found) : std::nullopt;
}

void Editor::cycle_focus(Way way, std::size_t shape) {
    const ShapeList shapes = document_.scene().shapes;
    std::optional<Handle> from = focus_;
    for (std::size_t i = selection().value_or(shape); i < shapes.size();
         way == Way::forward ? ++i : --i) {
        std::vector<PlacedHandle> handles =
            shapes.is_editable(i) ? handles_of(shapes, i) : std::vector<PlacedHandle>();
        if (way == Way::back) std::ranges::reverse(handles);
        auto next =
            from ? std::ranges::find(handles, *from, &PlacedHandle::handle) : handles.begin();
        if (from && next != handles.end()) ++next;
        if (next != handles.end()) {
            select(i, next->handle);
            return bring_into_view(next->at);
        }
        from.reset();
    }
    select(std::nullopt);
}

EditError Editor::nudge(Vec2 heading, Stride stride) {
    cancel();
    const std::optional<Lattice> grid =
        stride == Stride::normal && (focus_ || arrows_move_selection()) ? lattice() : std::nullopt;
    const double step = grid ? grid->step : stride_length(stride, camera());
    const std::optional<PlacedHandle> handle = focused_handle();
    if (!handle && arrows_move_selection())
        return move_group({.offset = heading * step}, Edit::nudge_group);
    if (const std::optional<std::size_t> second = rules_.second_shape;
        !handle && !rules_.has_point && second < scene().shapes.size() && second)
        return replace(*second, moved(scene().shapes[*second].shape(), heading * step),
                       Edit::nudge_handle);
    const Vec2 to = tidy_sum(handle ? handle->at : scene().point, heading * step);
    if (!handle) return set_point(to, Edit::nudge_point);
    const Shape& shape = scene().shapes[handle->shape].shape();
    EditError error = replace(handle->shape, with_handle_at(shape, handle->handle, to, step / 10),
                              Edit::nudge_handle);
    // A rectangle's corner that passes the opposite side gets another number, so follow the place.
    const std::vector<PlacedHandle> handles = handles_of(scene().shapes, handle->shape);
    const auto rank = [&](const PlacedHandle& h) {
        return std::tuple(h.handle.kind != handle->handle.kind, length(h.at - to) > step / 2,
                          h.handle != handle->handle);
    };
    focus_ = std::ranges::min(handles, {}, rank).handle;
    return error;
}

EditError Editor::commit(Scene scene, Edit edit) {
    cancel();
    if (auto error = rules_.find_fault ? rules_.find_fault(scene) : std::nullopt) return error;
    if (edit == Edit::move_point) arrows_move_selection_ = false;
    document_.commit(std::move(scene), edit);
    if (std::exchange(known_, document_.scene().shapes) != known_) empty_draft_.reset();
    viewport_.set_y_axis(document_.scene().y_axis);
    viewport_.set_grid_size(document_.scene().grid);
    viewport_.hold();
    return std::nullopt;
}

EditError Editor::commit(const ShapeList& shapes, Edit edit) {
    Scene scene = document_.scene();
    scene.shapes = shapes;
    return commit(std::move(scene), edit);
}

EditError Editor::set_point(Vec2 point, Edit edit) {
    if (auto error = find_fault(point)) return error;
    Scene scene = document_.scene();
    scene.point = point;
    commit(std::move(scene), edit);
    if (edit == Edit::move_point && !contains(camera().view(), point)) fit();
    bring_into_view(point);
    return std::nullopt;
}

EditError Editor::add(std::string name, Shape shape, Edit edit) {
    return add_to(document_.scene(), std::move(name), std::move(shape), edit);
}

EditError Editor::add_to(Scene next, std::string name, Shape shape, Edit edit) {
    if (const auto fault = find_fault(shape)) return cause_of(*fault);
    next.shapes = next.shapes.plus({std::move(name), std::move(shape)});
    if (auto error = find_size_fault(next.shapes)) return error;
    if (auto error = commit(std::move(next), edit)) return error;
    select(scene().shapes.size() - 1);
    const bool in_view =
        merged(scene().shapes.all().back().bounds(), camera().view()) == camera().view();
    if (!in_view && scene().shapes.size() <= few_shapes) fit();
    return std::nullopt;
}

EditError Editor::replace(std::size_t index, Shape shape, Edit edit) {
    if (auto error = find_locked(settled().shapes, {index})) return error;
    if (const auto fault = find_fault(shape)) return cause_of(*fault);
    const ShapeList& shapes = document_.scene().shapes;
    if (shape == shapes[index].shape()) return std::nullopt;
    const ShapeList changed = shapes.with(index, {shapes[index].name(), std::move(shape)});
    if (auto error = find_size_fault(changed)) return error;
    selected_.vertices.clear();
    if (auto error = commit(changed, edit)) return error;
    if (!focused_handle()) focus_.reset();
    return std::nullopt;
}

EditError Editor::insert_vertex(std::size_t index, VertexId after, std::optional<Vec2> at) {
    std::optional<Shape> shape =
        with_vertex_after(document_.scene().shapes[index].shape(), after, at);
    if (!shape) return tr("this shape has no vertices");
    if (auto error = replace(index, std::move(*shape), Edit::insert_vertex)) return error;
    select(index, Handle{HandleKind::vertex, {after.part, after.ring, after.index + 1}});
    return std::nullopt;
}

bool Editor::is_on_last_handle() const {
    if (!focus_ || !selection() || selected_.shapes.front() + 1 < scene().shapes.size())
        return false;
    const std::vector<PlacedHandle> handles = handles_of(scene().shapes, selected_.shapes.front());
    return handles.empty() || handles.back().handle == focus_;
}

std::optional<Lattice> Editor::lattice() const {
    if (const std::optional<double> size = document_.scene().grid) return Lattice{{}, *size};
    return is_empty(underlay_) ? std::nullopt : std::optional(Lattice{underlay_.min, 1});
}

std::string Editor::name_for(ShapeKind kind) const {
    return unused_name(document_.scene().shapes,
                       words_ != nullptr ? (*words_)(name_of(kind)) : std::string(kind_ids[kind]));
}

void Editor::shorten_draft() {
    std::optional<Draft> shorter = draft();
    if (!shorter) return;
    if (!shorter->vertices.empty()) shorter->vertices.pop_back();
    set_draft(std::move(*shorter), Edit::delete_vertex);
}

}  // namespace hitlab
