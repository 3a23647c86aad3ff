// What can be asked of the shapes, in any view that edits them.
#pragma once

#include "app/canvas/action.hpp"
#include "app/canvas/edit.hpp"
#include "app/canvas/shapes/handles.hpp"

namespace hitlab {

enum class ShapeCommand : std::uint8_t {
    draw_polygon,
    finish,
    duplicate,
    remove,
    remove_shape,
    insert_vertex,
    cut_hole,
    reverse_ring,
    next_handle,
    previous_handle,
    toggle_y_axis,
};

/// For all that is selected. Left and top are as seen.
enum class ArrangeCommand : std::uint8_t {
    select_all,
    cut,
    copy,
    flip_x,
    flip_y,
    quarter_turn,
    align_left,
    align_center,
    align_right,
    align_top,
    align_middle,
    align_bottom,
    earlier,
    later,
    toggle_hidden,
    toggle_locked,
    toggle_frame,
    split,
};

/// As text for another program.
enum class CopyCommand : std::uint8_t { shape, js_test, cpp_test };

namespace action {

// clang-format off
struct Select { std::optional<std::size_t> shape; std::optional<Handle> focus; };
struct SetPoint { Vec2 point; };
struct SetEpsilon { double epsilon; };
struct SlidePoint { Vec2 point; };  ///< A run of these is one step of undo.
struct SlideEpsilon { double epsilon; };
struct SetRule { BorderRule rule; };
struct AddShape { ShapeKind kind; };
struct Replace { std::size_t index; Shape shape; Edit edit; };
struct Rename { std::size_t index; std::string name; };
struct KeepInView { Box area; };
struct ToggleSelected { std::size_t shape; };
struct SetTraits { std::size_t shape; ShapeTraits traits; };
struct SetGrid { std::optional<double> size; };
struct SetDrawnKind { ShapeKind kind; };
struct SetLayerSolid { std::size_t layer; bool is_solid; };
// clang-format on

}  // namespace action

using ShapeAction =
    std::variant<action::Select, action::SetPoint, action::SetEpsilon, action::SlidePoint,
                 action::SlideEpsilon, action::SetRule, action::AddShape, action::Replace,
                 action::Rename, action::KeepInView, action::ToggleSelected, action::SetTraits,
                 action::SetGrid, action::SetDrawnKind, action::SetLayerSolid>;

}  // namespace hitlab
