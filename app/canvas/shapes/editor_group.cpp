// How the editor acts on all that is selected.
#include <numeric>
#include "app/canvas/shapes/editor.hpp"
#include "app/scene/scene_size.hpp"

namespace hitlab {

void Editor::select_group(Selection selection) {
    select(selection.only());
    selected_ = std::move(selection);
}

EditError Editor::commit_group(const ShapeList& shapes, Edit edit) {
    if (auto error = find_locked(settled().shapes, selected_.shapes)) return error;
    if (auto error = find_group_fault(shapes, selected_)) return error;
    if (auto error = find_size_fault(shapes)) return error;
    return commit(shapes, edit);
}

EditError Editor::move_group(const GroupMove& move, Edit edit) {
    return commit_group(with_group_moved(document_.scene().shapes, selected_, move), edit);
}

EditError Editor::add_all(Scene next, const std::vector<ListedShape>& added, Edit edit) {
    std::vector<ListedShape> all = next.shapes.entries();
    Selection selection{std::vector<std::size_t>(added.size())};
    std::iota(selection.shapes.begin(), selection.shapes.end(), all.size());
    all.insert(all.end(), added.begin(), added.end());
    next.shapes = next.shapes.with_entries(std::move(all));
    if (auto error = find_group_fault(next.shapes, selection)) return error;
    if (auto error = find_size_fault(next.shapes)) return error;
    if (auto error = commit(std::move(next), edit)) return error;
    select_group(std::move(selection));
    const Box box = bounds_of(selected_, scene().shapes);
    if (!is_empty(box) && merged(box, camera().view()) != camera().view() &&
        (edit == Edit::paste || scene().shapes.size() <= few_shapes))
        fit();
    return std::nullopt;
}

}  // namespace hitlab
