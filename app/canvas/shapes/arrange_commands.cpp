// The commands that act on all that is selected, and the tools.
#include "app/canvas/shapes/editing.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/fitting/pieces_for_mask.hpp"

namespace hitlab {

EditError ShapeCanvas::perform(ArrangeCommand command) {
    using enum ArrangeCommand;
    const std::vector<std::size_t> chosen = editor_.selected().shapes;
    if (editor_.draft()) return tr("finish or cancel the outline first");
    if (command == select_all) select_all_shapes(editor_);
    if (chosen.empty()) return command == copy ? copy_whole() : std::nullopt;

    const Box box = bounds_of(editor_.selected(), scene().shapes);
    const Vec2 pivot = is_empty(box) ? Vec2{} : pivot_of(box);
    const bool is_y_up = scene().y_axis == YAxis::up;
    const ShapeTraits first = scene().shapes.traits(chosen.front());
    const std::optional<int> frame =
        first.frame ? std::nullopt : std::optional(frame_shown(scene()));
    switch (command) {
        case select_all: break;
        case cut: {
            EditError error = copy_whole();
            return error ? error : remove_selection(editor_);
        }
        case copy: return copy_whole();
        case flip_x: return editor_.move_group({pivot, {-1, 1}}, Edit::flip_group);
        case flip_y: return editor_.move_group({pivot, {1, -1}}, Edit::flip_group);
        case quarter_turn:
            return editor_.move_group({.pivot = pivot, .degrees = is_y_up ? -90.0 : 90.0},
                                      Edit::rotate_group);
        case align_left: return align_selection(editor_, Axis::x, 0);
        case align_center: return align_selection(editor_, Axis::x, 0.5);
        case align_right: return align_selection(editor_, Axis::x, 1);
        case align_top: return align_selection(editor_, Axis::y, is_y_up ? 1 : 0);
        case align_middle: return align_selection(editor_, Axis::y, 0.5);
        case align_bottom: return align_selection(editor_, Axis::y, is_y_up ? 0 : 1);
        case earlier: return reorder_selection(editor_, Way::back);
        case later: return reorder_selection(editor_, Way::forward);
        case toggle_hidden:
            return set_traits(editor_, chosen,
                              [&](ShapeTraits& traits) { traits.hidden = !first.hidden; });
        case toggle_locked:
            return set_traits(editor_, chosen,
                              [&](ShapeTraits& traits) { traits.locked = !first.locked; });
        case toggle_frame:
            return set_traits(editor_, chosen, [&](ShapeTraits& traits) { traits.frame = frame; });
        case split:
            return split_selection(editor_, options_ ? options_->piece_vertices : box2d_vertices);
    }
    return std::nullopt;
}

void ShapeCanvas::add_arranging_commands(CommandList& commands) const {
    using enum ArrangeCommand;
    const ShapeList& shapes = scene().shapes;
    const Selection& selected = editor_.selected();
    const bool any = !selected.shapes.empty() && !editor_.draft();
    const bool whole = any && selected.vertices.empty();
    const bool movable = any && std::ranges::all_of(selected.shapes, [&](std::size_t i) {
                             return shapes.is_editable(i);
                         });
    const bool several = movable && (selected.vertices.empty() ? selected.shapes.size()
                                                               : selected.vertices.size()) > 1;
    const bool has_polygon = std::ranges::any_of(selected.shapes, [&](std::size_t i) {
        return kind_of(shapes[i].shape()) == ShapeKind::polygon;
    });
    const ShapeTraits first = any ? shapes.traits(selected.shapes.front()) : ShapeTraits{};
    const bool has_sheet =
        scene().underlay && sprites_of(scene()).sprites[scene().underlay.value().side].sheet;
    const auto add = [&](ArrangeCommand command, Text label, bool enabled, bool on = false) {
        commands.add_in_context(
            {command, CommandGroup::arrange, std::move(label), {}, enabled, on});
    };
    add(flip_x, tr("Flip left to right"), movable);
    add(flip_y, tr("Flip top to bottom"), movable);
    add(quarter_turn, tr("Turn a quarter to the right"), movable);
    add(align_left, tr("Align left sides"), several);
    add(align_center, tr("Align centres in a column"), several);
    add(align_right, tr("Align right sides"), several);
    add(align_top, tr("Align tops"), several);
    add(align_middle, tr("Align centres in a row"), several);
    add(align_bottom, tr("Align bottoms"), several);
    add(split, tr("Split into convex pieces"), movable && whole && has_polygon);
    add(toggle_frame, tr("Only in this frame"), whole && (has_sheet || first.frame),
        first.frame.has_value());
    add(toggle_hidden, first.hidden ? tr("Show again") : tr("Hide"), whole);
    add(toggle_locked, first.locked ? tr("Unlock") : tr("Lock"), whole);
    commands.add({earlier,
                  CommandGroup::arrange,
                  tr("Move up the list"),
                  {},
                  whole && selected.shapes.back() >= selected.shapes.size()});
    commands.add({later,
                  CommandGroup::arrange,
                  tr("Move down the list"),
                  {},
                  whole && selected.shapes.front() + selected.shapes.size() < shapes.size()});
    commands.add_in_context({select_all,
                             CommandGroup::edit,
                             tr("Select all"),
                             {ctrl_key('a')},
                             shapes.size() > 0 && !editor_.draft()});

    const auto add_tool = [&](EditTool tool, Text label, char32_t key, Text detail) {
        commands.add({tool,
                      CommandGroup::tool,
                      std::move(label),
                      {plain_key(key)},
                      true,
                      editor_.tool() == tool,
                      std::move(detail)});
    };
    add_tool(EditTool::move, tr("Move"), 'm', tr("drag a shape, or the background to pan"));
    add_tool(EditTool::select, tr("Select"), 'q', tr("drag a box round shapes or vertices"));
    add_tool(EditTool::pan, tr("Pan"), 'i', tr("drag anywhere, and no shape moves"));
    add_tool(EditTool::draw, tr("Draw"), 'j', tr("drag out a new shape"));
}

}  // namespace hitlab
