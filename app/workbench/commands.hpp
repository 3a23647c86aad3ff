// Everything that a menu, a button or a key can ask for. One table feeds the menus, the shortcuts
// and the help page.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/model/input.hpp"
#include "app/text/words.hpp"

namespace hitlab {

enum class Command : std::uint8_t {
    new_scene,
    open,
    save,
    save_as,
    quit,
    undo,
    redo,
    draw_polygon,
    finish,
    escape,
    duplicate,
    remove,
    remove_shape,
    insert_vertex,
    cut_hole,
    reverse_ring,
    next_handle,
    previous_handle,
    zoom_in,
    zoom_out,
    fit,
    toggle_snapping,
    toggle_working,
    toggle_theme,
    next_language,
    help,
    toggle_grid,
    toggle_boxes,
    toggle_ray,
    toggle_construction,
    toggle_band,
    toggle_field,
};

enum class CommandGroup : std::uint8_t { file, edit, keyboard, view, layer };

struct CommandInfo {
    Command command{};
    CommandGroup group{};
    Text label{};
    std::vector<KeyPress> shortcuts{};
};

const std::vector<CommandInfo>& command_table();
const CommandInfo& info_of(Command command);

std::optional<Command> command_for(KeyPress press);

/// The command's first shortcut, as "Ctrl+S"; empty if it has none.
std::string shortcut_text(Command command, const Words& words);

}  // namespace hitlab
