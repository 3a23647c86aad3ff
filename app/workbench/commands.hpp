// Everything that a menu, a button or a key can ask for. One table feeds the menus, the shortcuts
// and the help page.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/model/input.hpp"
#include "app/model/views.hpp"
#include "app/text/words.hpp"

namespace hitlab {

enum class GeneralCommand : std::uint8_t {
    new_scene,
    open,
    save,
    save_as,
    export_png,
    export_svg,
    export_worksheet,
    copy_link,
    save_page,
    quit,
    undo,
    redo,
    escape,
    zoom_in,
    zoom_out,
    fit,
    toggle_answer,
    toggle_projector,
    toggle_full_screen,
    larger_text,
    smaller_text,
    toggle_theme,
    next_language,
    help,
    show_shapes,
    show_masks,
    show_swarm,
    show_drone,
    show_lessons,
};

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
    toggle_snapping,
    toggle_working,
};

enum class MaskCommand : std::uint8_t {
    move_tool,
    paint_tool,
    erase_tool,
    probe_tool,
    flip_x,
    flip_y,
    other_sprite,
};

/// Of the test of a shape, or of two masks.
enum class StepCommand : std::uint8_t { first, previous, play, next, last };

enum class MistakeCommand : std::uint8_t { show_failure, open_witness, toggle_hatching };

enum class GameCommand : std::uint8_t {
    paste,
    copy_shape,
    copy_js_test,
    copy_cpp_test,
    toggle_y_axis,
    // From here on they belong in the masks view too.
    previous_frame,
    next_frame,
    pick_frame,
    save_mask,
};

enum class SwarmCommand : std::uint8_t { play, step };

enum class DroneCommand : std::uint8_t { play, step, reset, next_broad_phase };

enum class LessonCommand : std::uint8_t {
    back,
    next,
    hint,
    show_solution,
    reset,
    save_sheet,
    leave,
    start_first,
    clear_progress
};

using Command = std::variant<GeneralCommand, ShapeCommand, MaskCommand, SwarmCommand, DroneCommand,
                             StepCommand, MistakeCommand, LessonCommand, GameCommand, Lens, Layer>;

enum class CommandGroup : std::uint8_t { file, edit, keyboard, tab, view, lens, layer, lesson };

struct CommandInfo {
    Command command{};
    CommandGroup group{};
    Text label{};
    std::vector<KeyPress> shortcuts{};
};

const std::vector<CommandInfo>& command_table();
const CommandInfo& info_of(Command command);

GeneralCommand command_to_show(View view);

bool belongs_in(Command command, View view);

/// The commands of a group that belong in a view.
std::vector<CommandInfo> commands_in(CommandGroup group, View view);

std::optional<Command> command_for(KeyPress press, View view);

/// The command's first shortcut, as "Ctrl+S"; empty if it has none.
std::string shortcut_text(Command command, const Words& words);

}  // namespace hitlab
