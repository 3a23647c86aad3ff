#include "app/workbench/commands.hpp"

#include <algorithm>

namespace hitlab {
namespace {

KeyPress typed(char32_t character) { return {.character = character}; }
KeyPress control(char32_t character) { return {Key::character, character, {.control = true}}; }
KeyPress control_shift(char32_t character) {
    return {Key::character, character, {.control = true, .shift = true}};
}

Text name_of(KeyPress press) {
    switch (press.key) {
        case Key::tab: return tr("Tab");
        case Key::enter: return tr("Enter");
        case Key::escape: return tr("Esc");
        case Key::del: return tr("Del");
        case Key::insert: return tr("Ins");
        case Key::f1: return std::string("F1");
        default: break;
    }
    const bool letter = press.character >= 'a' && press.character <= 'z';
    return std::string(1,
                       static_cast<char>(letter ? press.character - 'a' + 'A' : press.character));
}

}  // namespace

const std::vector<CommandInfo>& command_table() {
    using enum Command;
    using enum CommandGroup;
    static const std::vector<CommandInfo> table{
        {new_scene, file, tr("New"), {control('n')}},
        {open, file, tr("Open…"), {control('o')}},
        {save, file, tr("Save"), {control('s')}},
        {save_as, file, tr("Save as…"), {control_shift('s')}},
        {quit, file, tr("Quit"), {control('q')}},
        {undo, edit, tr("Undo"), {control('z')}},
        {redo, edit, tr("Redo"), {control('y'), control_shift('z')}},
        {draw_polygon, edit, tr("Draw a polygon"), {typed('p')}},
        {duplicate, edit, tr("Duplicate"), {control('d')}},
        {remove_shape, edit, tr("Delete shape"), {}},
        {insert_vertex, edit, tr("Insert vertex"), {typed('v'), {Key::insert}}},
        {cut_hole, edit, tr("Cut a hole"), {}},
        {reverse_ring, edit, tr("Reverse ring"), {}},
        {next_handle, keyboard, tr("Next handle"), {{Key::tab}}},
        {previous_handle, keyboard, tr("Previous handle"), {{Key::tab, 0, {.shift = true}}}},
        {remove, keyboard, tr("Delete vertex or shape"), {{Key::del}, {Key::backspace}}},
        {finish, keyboard, tr("Finish drawing"), {{Key::enter}}},
        {escape, keyboard, tr("Cancel or deselect"), {{Key::escape}}},
        {zoom_in, view, tr("Zoom in"), {typed('+'), typed('=')}},
        {zoom_out, view, tr("Zoom out"), {typed('-')}},
        {fit, view, tr("Fit to view"), {typed('f')}},
        {toggle_snapping, view, tr("Snapping"), {typed('s')}},
        {toggle_working, view, tr("Show or hide the formulas"), {typed('w')}},
        {toggle_theme, view, tr("Light or dark"), {typed('t')}},
        {next_language, view, tr("Change language"), {typed('l')}},
        {help, view, tr("Help"), {{Key::f1}, typed('?')}},
        {toggle_grid, layer, tr("Grid and axes"), {typed('1')}},
        {toggle_boxes, layer, tr("Broad-phase boxes"), {typed('2')}},
        {toggle_ray, layer, tr("Ray and crossings"), {typed('3')}},
        {toggle_construction, layer, tr("Construction lines"), {typed('4')}},
        {toggle_band, layer, tr("Tolerance band"), {typed('5')}},
        {toggle_field, layer, tr("Distance field"), {typed('6')}},
    };
    return table;
}

const CommandInfo& info_of(Command command) {
    return *std::ranges::find(command_table(), command, &CommandInfo::command);
}

std::optional<Command> command_for(KeyPress press) {
    if (press.key == Key::character && !press.modifiers.control) {
        // Which modifiers it took to type a character depends on the layout.
        press.modifiers = {};
        if (press.character >= 'A' && press.character <= 'Z') press.character += 'a' - 'A';
    }
    for (const CommandInfo& info : command_table()) {
        if (std::ranges::find(info.shortcuts, press) != info.shortcuts.end()) return info.command;
    }
    return std::nullopt;
}

std::string shortcut_text(Command command, const Words& words) {
    const std::vector<KeyPress>& shortcuts = info_of(command).shortcuts;
    if (shortcuts.empty()) return "";
    const KeyPress press = shortcuts.front();
    Text text = name_of(press);
    if (press.modifiers.shift) text = tr("Shift+{0}", text);
    if (press.modifiers.control) text = tr("Ctrl+{0}", text);
    return words(text);
}

}  // namespace hitlab
