// The kinds of step that can be undone.
#pragma once

#include <cstdint>

#include "app/base/text.hpp"

namespace hitlab {

enum class Edit : std::uint8_t {
    move_point,
    nudge_point,
    set_epsilon,
    slide_epsilon,
    set_rule,
    add_shape,
    duplicate_shape,
    delete_shape,
    rename_shape,
    move_shape,
    rotate_shape,
    scale_shape,
    reshape,
    nudge_handle,
    insert_vertex,
    delete_vertex,
    cut_hole,
    draw_vertex,
    cancel_drawing,
    reverse_ring,
    move_group,
    nudge_group,
    rotate_group,
    scale_group,
    flip_group,
    align_group,
    delete_group,
    reorder,
    set_traits,
    split,
    set_grid,
    set_fill,
    move_sprite,
    nudge_sprite,
    set_offset,
    replace_sprite,
    paint,
    erase,
    flip_sprite,
    turn_sprite,
    set_origin,
    set_threshold,
    set_color_key,
    cut_sheet,
    set_underlay,
    set_y_axis,
    propose,
    slide_vertices,
    paste,
    reload,
    type_text,
    replace_code,
    choose_task,
    open_case,
    edit_lesson,
    set_layer_solid,
    change_route,
    change_move,
};

Text name_of(Edit edit);

/// A run of key presses, or of a slider's values, is one step, as a drag is.
constexpr bool comes_in_runs(Edit edit) {
    using enum Edit;
    return edit == nudge_point || edit == slide_epsilon || edit == nudge_handle ||
           edit == nudge_group || edit == nudge_sprite || edit == set_offset ||
           edit == turn_sprite || edit == set_threshold || edit == slide_vertices ||
           edit == type_text;
}

}  // namespace hitlab
