#include "app/canvas/shapes/editing.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "core/fitting/convex_pieces.hpp"

namespace hitlab {

namespace {

/// A new shape is as large as the view suggests, and goes wholly in view, where it covers least. So
/// adding one never moves the camera.
Stencil stencil_in_view(const ShapeList& shapes, const Camera& camera) {
    constexpr std::size_t max_avoided = 200;
    const Box view = camera.view();
    double unit = camera.grid_step();
    while (6 * unit > std::min(size_of(view).x, size_of(view).y)) unit /= 2;
    std::vector<Box> taken;
    for (const SceneShape& shape : shapes.all() | std::views::reverse) {
        if (taken.size() < max_avoided && overlap(shape.bounds(), view))
            taken.push_back(shape.bounds());
    }
    const auto room_at = [&](Vec2 spot) { return grown({spot, spot}, 2 * unit); };
    const auto cost_at = [&](Vec2 spot) {
        const Box room = room_at(spot);
        double covered = 0;
        for (const Box& box : taken)
            covered += length(clamped(box.max, room) - clamped(box.min, room)) *
                       (overlap(box, room) ? 1 : 0);
        const bool hides_one = std::ranges::any_of(
            taken, [&](const Box& box) { return length(center_of(box) - spot) < unit / 2; });
        return std::tuple(hides_one, std::round(covered / unit), length(spot - camera.center));
    };
    const Vec2 middle{std::round(camera.center.x / unit), std::round(camera.center.y / unit)};
    Vec2 best = tidy(middle * unit, unit / 4);
    for (int row = -12; row <= 12; ++row) {
        for (int column = -12; column <= 12; ++column) {
            const Vec2 spot = tidy((middle + Vec2{1.0 * column, 1.0 * row}) * unit, unit / 4);
            if (merged(room_at(spot), view) == view && cost_at(spot) < cost_at(best)) best = spot;
        }
    }
    return {best, unit};
}

}  // namespace

EditError set_epsilon(Editor& editor, double epsilon, Edit edit) {
    if (auto error = find_epsilon_fault(epsilon)) return error;
    Scene next = editor.settled();
    next.epsilon = epsilon;
    return editor.commit(std::move(next), edit);
}

EditError set_rule(Editor& editor, BorderRule rule) {
    Scene next = editor.settled();
    next.rule = rule;
    return editor.commit(std::move(next), Edit::set_rule);
}

EditError set_grid(Editor& editor, std::optional<double> size) {
    if (auto error = size ? find_grid_fault(*size) : std::nullopt) return error;
    Scene next = editor.settled();
    next.grid = size;
    return editor.commit(std::move(next), Edit::set_grid);
}

EditError rename_shape(Editor& editor, std::size_t index, std::string name) {
    if (name.find_first_not_of(' ') == std::string::npos) return tr("a name cannot be empty");
    const ShapeList& shapes = editor.settled().shapes;
    if (name == shapes[index].name()) return std::nullopt;
    return editor.commit(shapes.with(index, {std::move(name), shapes.entry(index).named.shape()}),
                         Edit::rename_shape);
}

EditError set_traits(Editor& editor, const std::vector<std::size_t>& shapes,
                     const std::function<void(ShapeTraits&)>& change) {
    std::vector<ListedShape> entries = editor.settled().shapes.entries();
    for (const std::size_t i : shapes) change(entries[i].traits);
    editor.select_group({editor.selected().shapes});
    return editor.commit(editor.settled().shapes.with_entries(std::move(entries)),
                         Edit::set_traits);
}

EditError add_starter(Editor& editor, std::string name, ShapeKind kind) {
    const Stencil stencil = stencil_in_view(editor.scene().shapes, editor.camera());
    return editor.add(std::move(name), Shape{kind_for(kind).starter(stencil)});
}

EditError insert_vertex_at_focus(Editor& editor) {
    const std::optional<std::size_t> index = editor.selection();
    if (!index) return std::nullopt;
    const std::vector<PlacedHandle> handles = handles_of(editor.scene().shapes, *index);
    if (handles.empty()) return std::nullopt;
    return editor.insert_vertex(*index, editor.focus().value_or(handles.front().handle).vertex,
                                std::nullopt);
}

EditError reverse_focused_ring(Editor& editor) {
    const std::optional<std::size_t> index = editor.selection();
    if (!index) return std::nullopt;
    std::optional<Handle> focus = editor.focus();
    std::optional<Shape> shape = with_ring_reversed(editor.settled().shapes[*index].shape(),
                                                    focus ? focus->vertex : VertexId{});
    if (!shape) return tr("only a triangle or a polygon has a direction to reverse");
    if (focus) {  // Follow the vertex to its new number.
        const std::size_t size = ring_at(*shape, focus->vertex).size();
        focus->vertex.index = (size - focus->vertex.index) % size;
    }
    if (auto error = editor.replace(*index, std::move(*shape), Edit::reverse_ring)) return error;
    editor.select(index, focus);
    return std::nullopt;
}

EditError remove_at_focus(Editor& editor) {
    if (editor.draft()) {
        editor.shorten_draft();
        return std::nullopt;
    }
    const std::optional<std::size_t> index = editor.selection();
    const std::optional<Handle> focus = editor.focus();
    if (!index || !focus || focus->kind != HandleKind::vertex) return remove_selection(editor);
    VertexId vertex = focus->vertex;
    std::optional<Shape> shape = without_vertex(editor.settled().shapes[*index].shape(), vertex);
    if (!shape) return tr("an outline needs at least three vertices");
    // The focus stays on a vertex, so that one more press of the key does not delete the shape.
    if (vertex.index > 0) --vertex.index;
    if (vertex.index >= ring_at(*shape, vertex).size()) vertex = {};
    editor.select(index, Handle{HandleKind::vertex, vertex});
    return editor.replace(*index, std::move(*shape), Edit::delete_vertex);
}

void select_all_shapes(Editor& editor) {
    const ShapeList& shapes = editor.scene().shapes;
    Selection all;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (shapes.is_editable(i)) all.shapes.push_back(i);
    }
    editor.select_group(std::move(all));
}

EditError align_selection(Editor& editor, Axis axis, double share) {
    return editor.commit_group(
        with_group_aligned(editor.settled().shapes, editor.selected(), axis, share),
        Edit::align_group);
}

Vec2 step_aside(const Editor& editor) {
    const Camera& camera = editor.camera();
    return camera.upright({1, -1}) * editor.settled().grid.value_or(camera.grid_step());
}

EditError duplicate_selection(Editor& editor) {
    const ShapeList& shapes = editor.settled().shapes;
    const Vec2 offset = step_aside(editor);
    NameGiver names(shapes);
    std::vector<ListedShape> copies;
    for (const std::size_t i : editor.selected().shapes) {
        const auto [named, traits] = shapes.entry(i);
        copies.push_back(
            {{names.next(named.name()), moved(named.shape(), offset)}, {.frame = traits.frame}});
    }
    return copies.empty() ? std::nullopt
                          : editor.add_all(editor.settled(), copies, Edit::duplicate_shape);
}

EditError remove_selection(Editor& editor) {
    const ShapeList& shapes = editor.settled().shapes;
    const Selection selected = editor.selected();
    if (selected.shapes.empty()) return std::nullopt;
    for (const std::size_t i : selected.shapes) {
        if (shapes.traits(i).locked) return find_locked(shapes, {i});
    }
    const std::optional<ShapeList> rest = without_group(shapes, selected);
    if (!rest) return tr("an outline needs at least three vertices");
    editor.select(std::nullopt);
    return editor.commit(*rest, selected.is_group() ? Edit::delete_group : Edit::delete_shape);
}

EditError reorder_selection(Editor& editor, Way way) {
    auto [shapes, selection] =
        with_group_reordered(editor.settled().shapes, editor.selected(), way);
    editor.select_group(std::move(selection));
    return editor.commit(shapes, Edit::reorder);
}

EditError split_selection(Editor& editor, std::size_t max_vertices) {
    const ShapeList& shapes = editor.settled().shapes;
    std::vector<ListedShape> entries = shapes.entries();
    for (const std::size_t i : editor.selected().shapes) {
        const auto* whole = std::get_if<Polygon>(&shapes[i].shape().geometry);
        if (whole == nullptr) continue;
        const std::optional<std::vector<Ring>> pieces = convex_pieces(*whole, max_vertices);
        if (!pieces) return too_intricate_to_split(shapes[i].name());
        if (!pieces->empty())
            entries[i].named = {shapes[i].name(),
                                {polygon_of_pieces(*pieces), shapes[i].shape().transform}};
    }
    editor.select_group({editor.selected().shapes});
    return editor.commit_group(shapes.with_entries(std::move(entries)), Edit::split);
}

}  // namespace hitlab
