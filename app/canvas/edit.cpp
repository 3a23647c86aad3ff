#include "app/canvas/edit.hpp"

namespace hitlab {

Text name_of(Edit edit) {
    switch (edit) {
        case Edit::move_point:
        case Edit::nudge_point: return tr("move P");
        case Edit::slide_epsilon:
        case Edit::set_epsilon: return tr("change ε");
        case Edit::set_rule: return tr("change the border rule");
        case Edit::add_shape: return tr("add a shape");
        case Edit::duplicate_shape: return tr("duplicate a shape");
        case Edit::delete_shape: return tr("delete a shape");
        case Edit::rename_shape: return tr("rename a shape");
        case Edit::move_shape: return tr("move a shape");
        case Edit::rotate_shape: return tr("rotate a shape");
        case Edit::scale_shape: return tr("scale a shape");
        case Edit::reshape:
        case Edit::nudge_handle: return tr("change a shape");
        case Edit::insert_vertex: return tr("insert a vertex");
        case Edit::delete_vertex: return tr("delete a vertex");
        case Edit::draw_vertex: return tr("draw a vertex");
        case Edit::cancel_drawing: return tr("cancel the drawing");
        case Edit::cut_hole: return tr("cut a hole");
        case Edit::reverse_ring: return tr("reverse a ring");
        case Edit::move_group:
        case Edit::nudge_group: return tr("move the selection");
        case Edit::rotate_group: return tr("rotate the selection");
        case Edit::scale_group: return tr("scale the selection");
        case Edit::flip_group: return tr("flip the selection");
        case Edit::align_group: return tr("align the selection");
        case Edit::delete_group: return tr("delete the selection");
        case Edit::reorder: return tr("change the order");
        case Edit::set_traits: return tr("hide, lock or share a shape");
        case Edit::split: return tr("split into convex pieces");
        case Edit::set_grid: return tr("change the grid");
        case Edit::set_fill: return tr("change the fill rule");
        case Edit::move_sprite:
        case Edit::nudge_sprite:
        case Edit::set_offset: return tr("move a sprite");
        case Edit::replace_sprite: return tr("change a sprite");
        case Edit::paint: return tr("paint");
        case Edit::erase: return tr("erase");
        case Edit::flip_sprite: return tr("flip a sprite");
        case Edit::turn_sprite: return tr("rotate a sprite");
        case Edit::set_origin: return tr("move the origin");
        case Edit::set_threshold: return tr("change the threshold");
        case Edit::set_color_key: return tr("change the colour key");
        case Edit::cut_sheet:
        case Edit::set_underlay: return tr("change the frame under the shapes");
        case Edit::set_y_axis: return tr("turn y over");
        case Edit::propose:
        case Edit::slide_vertices: return tr("propose a hitbox");
        case Edit::type_text: return tr("type");
        case Edit::replace_code: return tr("replace the code");
        case Edit::choose_task: return tr("choose a task");
        case Edit::edit_lesson: return tr("edit the lesson");
        case Edit::set_layer_solid: return tr("tick a tile layer");
        case Edit::open_case: return tr("show a failing case");
        case Edit::change_move: return tr("change the move");
        case Edit::change_route: return tr("change the route");
        case Edit::paste: return tr("paste");
        case Edit::reload: return tr("reload a file");
    }
    return {};
}

}  // namespace hitlab
