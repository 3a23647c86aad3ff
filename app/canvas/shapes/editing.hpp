// What panels, menus and keys do to a scene, each through its editor. Each change is one step of
// undo, or is refused whole.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/canvas/shapes/editor.hpp"

namespace hitlab {

EditError set_epsilon(Editor& editor, double epsilon, Edit edit = Edit::set_epsilon);
EditError set_rule(Editor& editor, BorderRule rule);
EditError set_grid(Editor& editor, std::optional<double> size);
EditError rename_shape(Editor& editor, std::size_t index, std::string name);
EditError set_traits(Editor& editor, const std::vector<std::size_t>& shapes,
                     const std::function<void(ShapeTraits&)>& change);

/// Adds a shape of this kind where there is most room in view.
EditError add_starter(Editor& editor, std::string name, ShapeKind kind);

/// After the focused vertex, else after the first.
EditError insert_vertex_at_focus(Editor& editor);

/// The ring of the focused vertex, else the first.
EditError reverse_focused_ring(Editor& editor);

/// The draft's last vertex, else the focused vertex, else all that is selected.
EditError remove_at_focus(Editor& editor);

void select_all_shapes(Editor& editor);
EditError align_selection(Editor& editor, Axis axis, double share);
EditError duplicate_selection(Editor& editor);
EditError remove_selection(Editor& editor);
EditError reorder_selection(Editor& editor, Way way);
EditError split_selection(Editor& editor, std::size_t max_vertices);

/// How far a copy is put from its original.
Vec2 step_aside(const Editor& editor);

}  // namespace hitlab
