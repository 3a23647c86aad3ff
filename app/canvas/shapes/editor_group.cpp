// How the editor acts on all that is selected.
#include <numeric>
#include "app/base/strings.hpp"
#include "app/canvas/shapes/editor.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/kinds/files/engine_pieces.hpp"
#include "app/scene/scene_size.hpp"
#include "core/fitting/convex_pieces.hpp"

namespace hitlab {

void Editor::select_group(Selection selection) {
    select(selection.only());
    selected_ = std::move(selection);
}

void Editor::select_all() {
    Selection all;
    for (std::size_t i = 0; i < scene().shapes.size(); ++i) {
        if (scene().shapes.is_editable(i)) all.shapes.push_back(i);
    }
    select_group(std::move(all));
}

EditError Editor::find_locked(const std::vector<std::size_t>& shapes) const {
    const ShapeList& list = document_.scene().shapes;
    for (const std::size_t i : shapes) {
        if (list.traits(i).locked) return tr("“{0}” is locked", excerpt(list[i].name()));
        if (!list.is_in_play(i))
            return tr("“{0}” is hidden, or belongs to another frame", excerpt(list[i].name()));
    }
    return std::nullopt;
}

EditError Editor::commit_group(const ShapeList& shapes, Edit edit) {
    if (auto error = find_locked(selected_.shapes)) return error;
    if (auto error = find_group_fault(shapes, selected_)) return error;
    if (auto error = find_size_fault(shapes)) return error;
    return commit(shapes, edit);
}

EditError Editor::move_group(const GroupMove& move, Edit edit) {
    return commit_group(with_group_moved(document_.scene().shapes, selected_, move), edit);
}

EditError Editor::align(Axis axis, double share) {
    return commit_group(with_group_aligned(document_.scene().shapes, selected_, axis, share),
                        Edit::align_group);
}

EditError Editor::add_all(Scene next, const std::vector<ListedShape>& added, Edit edit) {
    std::vector<ListedShape> all = next.shapes.entries();
    Selection selection{std::vector<std::size_t>(added.size())};
    std::iota(selection.shapes.begin(), selection.shapes.end(), all.size());
    all.insert(all.end(), added.begin(), added.end());
    next.shapes = next.shapes.with_entries(std::move(all));
    if (auto error = find_group_fault(next.shapes, selection)) return error;
    if (auto error = find_size_fault(next.shapes)) return error;
    commit(std::move(next), edit);
    select_group(std::move(selection));
    const Box box = bounds_of(selected_, scene().shapes);
    if (!is_empty(box) && merged(box, camera().view()) != camera().view() &&
        (edit == Edit::paste || scene().shapes.size() <= few_shapes))
        fit();
    return std::nullopt;
}

Vec2 Editor::step_aside() const {
    return camera().upright({1, -1}) * document_.scene().grid.value_or(camera().grid_step());
}

EditError Editor::duplicate() {
    const ShapeList& shapes = document_.scene().shapes;
    const Vec2 offset = step_aside();
    NameGiver names(shapes);
    std::vector<ListedShape> copies;
    for (const std::size_t i : selected_.shapes) {
        const auto [named, traits] = shapes.entry(i);
        copies.push_back(
            {{names.next(named.name()), moved(named.shape(), offset)}, {.frame = traits.frame}});
    }
    return copies.empty() ? std::nullopt
                          : add_all(document_.scene(), copies, Edit::duplicate_shape);
}

EditError Editor::remove_selected() {
    const ShapeList& shapes = document_.scene().shapes;
    if (selected_.shapes.empty()) return std::nullopt;
    for (const std::size_t i : selected_.shapes) {
        if (shapes.traits(i).locked) return find_locked({i});
    }
    const std::optional<ShapeList> rest = without_group(shapes, selected_);
    if (!rest) return tr("an outline needs at least three vertices");
    const Edit edit = selected_.is_group() ? Edit::delete_group : Edit::delete_shape;
    select(std::nullopt);
    commit(*rest, edit);
    return std::nullopt;
}

void Editor::reorder(Way way) {
    auto [shapes, selection] = with_group_reordered(document_.scene().shapes, selected_, way);
    select_group(std::move(selection));
    commit(shapes, Edit::reorder);
}

void Editor::set_traits(const std::vector<std::size_t>& shapes,
                        const std::function<void(ShapeTraits&)>& change) {
    std::vector<ListedShape> entries = document_.scene().shapes.entries();
    for (const std::size_t i : shapes) change(entries[i].traits);
    select_group({selected_.shapes});
    commit(document_.scene().shapes.with_entries(std::move(entries)), Edit::set_traits);
}

EditError Editor::split(std::size_t max_vertices) {
    const ShapeList& shapes = document_.scene().shapes;
    std::vector<ListedShape> entries = shapes.entries();
    for (const std::size_t i : selected_.shapes) {
        const auto* whole = std::get_if<Polygon>(&shapes[i].shape().geometry);
        if (whole == nullptr) continue;
        const std::optional<std::vector<Ring>> pieces = convex_pieces(*whole, max_vertices);
        if (!pieces) return too_intricate_to_split(shapes[i].name());
        if (!pieces->empty())
            entries[i].named = {shapes[i].name(),
                                {polygon_of_pieces(*pieces), shapes[i].shape().transform}};
    }
    select_group({selected_.shapes});
    return commit_group(shapes.with_entries(std::move(entries)), Edit::split);
}

}  // namespace hitlab
