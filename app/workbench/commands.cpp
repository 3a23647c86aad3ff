#include "app/workbench/commands.hpp"

#include <algorithm>

#include "app/model/vocabulary.hpp"
#include "app/workbench/host.hpp"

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
        case Key::home: return tr("Home");
        case Key::end: return tr("End");
        case Key::page_up: return tr("PgUp");
        case Key::page_down: return tr("PgDn");
        case Key::f9: return std::string("F9");
        case Key::f11: return std::string("F11");
        case Key::f1: return std::string("F1");
        default: break;
    }
    if (press.character == ' ') return tr("Space");
    const bool letter = press.character >= 'a' && press.character <= 'z';
    return std::string(1,
                       static_cast<char>(letter ? press.character - 'a' + 'A' : press.character));
}

}  // namespace

const std::vector<CommandInfo>& command_table() {
    using enum CommandGroup;
    static const std::vector<CommandInfo> table{
        {GeneralCommand::new_scene, file, tr("New"),  // A browser keeps Ctrl+N for itself.
         in_browser ? std::vector<KeyPress>{} : std::vector{control('n')}},
        {GeneralCommand::open, file, tr("Open…"), {control('o')}},
        {GeneralCommand::save, file, tr("Save"), {control('s')}},
        {GeneralCommand::save_as, file, tr("Save as…"), {control_shift('s')}},
        {GeneralCommand::export_png, file, tr("Export as PNG…"), {control('e')}},
        {GeneralCommand::export_svg, file, tr("Export as SVG…"), {control_shift('e')}},
        {GameCommand::save_mask, file, tr("Save the mask as PNG…"), {}},
        {GeneralCommand::export_worksheet, file, tr("Save a worksheet…"), {}},
        {GeneralCommand::copy_link, file, tr("Copy link"), {control_shift('l')}},
        {GeneralCommand::save_page, file, tr("Save a copy of the page"), {}},
        {GeneralCommand::quit, file, tr("Quit"), {control('q')}},
        {GeneralCommand::undo, edit, tr("Undo"), {control('z')}},
        {GeneralCommand::redo, edit, tr("Redo"), {control('y'), control_shift('z')}},
        {GameCommand::copy_shape, edit, tr("Copy the shape"), {control('c')}},
        {GameCommand::paste, edit, tr("Paste vertices or a link"), {control('v')}},
        {GameCommand::copy_js_test, edit, tr("Copy this test in JavaScript"), {}},
        {GameCommand::copy_cpp_test, edit, tr("Copy this test in C++"), {}},
        {ShapeCommand::draw_polygon, edit, tr("Draw a polygon"), {typed('p')}},
        {ShapeCommand::duplicate, edit, tr("Duplicate"), {control('d')}},
        {ShapeCommand::remove_shape, edit, tr("Delete shape"), {}},
        {ShapeCommand::insert_vertex, edit, tr("Insert vertex"), {typed('v'), {Key::insert}}},
        {ShapeCommand::cut_hole, edit, tr("Cut a hole"), {}},
        {ShapeCommand::reverse_ring, edit, tr("Reverse ring"), {}},
        {GameCommand::toggle_y_axis, edit, tr("y points down"), {typed('y')}},
        {GameCommand::previous_frame, keyboard, tr("Previous frame"), {typed('a')}},
        {GameCommand::next_frame, keyboard, tr("Next frame"), {typed('d')}},
        {GameCommand::pick_frame, keyboard, tr("Pick on the sheet"), {typed('r')}},
        {ShapeCommand::next_handle, keyboard, tr("Next handle"), {{Key::tab}}},
        {ShapeCommand::previous_handle,
         keyboard,
         tr("Previous handle"),
         {{Key::tab, 0, {.shift = true}}}},
        {ShapeCommand::remove,
         keyboard,
         tr("Delete vertex or shape"),
         {{Key::del}, {Key::backspace}}},
        {ShapeCommand::finish, keyboard, tr("Finish drawing"), {{Key::enter}}},
        {GeneralCommand::escape, keyboard, tr("Cancel or deselect"), {{Key::escape}}},
        {MaskCommand::move_tool, edit, tr("Move"), {typed('m')}},
        {MaskCommand::paint_tool, edit, tr("Paint"), {typed('p')}},
        {MaskCommand::erase_tool, edit, tr("Erase"), {typed('e')}},
        {MaskCommand::probe_tool, edit, tr("Probe"), {typed('s')}},
        {MaskCommand::flip_x, edit, tr("Flip left to right"), {typed('x')}},
        {MaskCommand::flip_y, edit, tr("Flip top to bottom"), {typed('y')}},
        {MaskCommand::other_sprite, keyboard, tr("Select the other sprite"), {{Key::tab}}},
        {StepCommand::first, keyboard, tr("First step"), {{Key::home}}},
        {StepCommand::previous, keyboard, tr("Previous step"), {typed(',')}},
        {StepCommand::play, keyboard, tr("Play or pause"), {typed(' ')}},
        {StepCommand::next, keyboard, tr("Next step"), {typed('.')}},
        {StepCommand::last, keyboard, tr("Last step"), {{Key::end}}},
        {SwarmCommand::play, keyboard, tr("Play or pause"), {typed(' ')}},
        {SwarmCommand::step, keyboard, tr("One step"), {typed('.')}},
        {DroneCommand::play, keyboard, tr("Play or pause"), {typed(' ')}},
        {DroneCommand::step, keyboard, tr("One step"), {typed('.')}},
        {DroneCommand::reset, keyboard, tr("Back to the start"), {{Key::home}}},
        {DroneCommand::next_broad_phase, keyboard, tr("Next broad phase"), {typed('n')}},
        {GeneralCommand::show_shapes, tab, tr("Shapes"), {control('1')}},
        {GeneralCommand::show_masks, tab, tr("Pixel masks"), {control('2')}},
        {GeneralCommand::show_swarm, tab, tr("Swarm"), {control('3')}},
        {GeneralCommand::show_drone, tab, tr("Drone"), {control('4')}},
        {GeneralCommand::show_lessons, tab, tr("Lessons"), {control('5')}},
        {GeneralCommand::zoom_in, view, tr("Zoom in"), {typed('+'), typed('=')}},
        {GeneralCommand::zoom_out, view, tr("Zoom out"), {typed('-')}},
        {GeneralCommand::fit, view, tr("Fit to view"), {typed('f')}},
        {ShapeCommand::toggle_snapping, view, tr("Snapping"), {typed('s')}},
        {ShapeCommand::toggle_working, view, tr("Show or hide the formulas"), {typed('w')}},
        {GeneralCommand::toggle_answer, view, tr("Hide the answer"), {typed('h'), typed('b')}},
        {GeneralCommand::toggle_projector, view, tr("Projector mode"), {{Key::f9}}},
        {GeneralCommand::toggle_full_screen, view, tr("Full screen"), {{Key::f11}}},
        {GeneralCommand::larger_text,
         view,
         tr("Larger text"),
         {control('+'), control('='), control_shift('=')}},
        {GeneralCommand::smaller_text, view, tr("Smaller text"), {control('-')}},
        {GeneralCommand::toggle_theme, view, tr("Light or dark"), {typed('t')}},
        {GeneralCommand::next_language, view, tr("Change language"), {typed('l')}},
        {GeneralCommand::help, view, tr("Help"), {{Key::f1}, typed('?')}},
        {Lens::summary, lens, tr("Summary"), {typed('u')}},
        {Lens::steps, lens, tr("Steps"), {typed('c')}},
        {Lens::mistakes, lens, tr("Mistakes"), {typed('k')}},
        {Lens::microscope, lens, tr("Microscope"), {typed('z')}},
        {Lens::fitting, lens, tr("Fit"), {typed('g')}},
        {MistakeCommand::show_failure, lens, tr("Show a failing point"), {typed('n')}},
        {MistakeCommand::open_witness, lens, tr("Open its example"), {}},
        {MistakeCommand::toggle_hatching, lens, tr("Hatch where it lies"), {}},
        {LessonCommand::back, lesson, tr("Back"), {{Key::page_up}}},
        {LessonCommand::next, lesson, tr("Next"), {{Key::page_down}}},
        {LessonCommand::hint, lesson, tr("Hint"), {}},
        {LessonCommand::show_solution, lesson, tr("Show the solution"), {}},
        {LessonCommand::reset, lesson, tr("Reset the step"), {}},
        {LessonCommand::save_sheet, lesson, tr("Printable sheet…"), {}},
        {LessonCommand::leave, lesson, tr("Back to my own scene"), {}},
        {LessonCommand::start_first, lesson, tr("Start it"), {}},
        {LessonCommand::clear_progress, lesson, tr("Clear progress"), {}},
        {Layer::grid, layer, tr("Grid and axes"), {typed('1')}},
        {Layer::boxes, layer, tr("Broad-phase boxes"), {typed('2')}},
        {Layer::ray, layer, tr("Ray and crossings"), {typed('3')}},
        {Layer::construction, layer, tr("Construction lines"), {typed('4')}},
        {Layer::band, layer, tr("Tolerance band"), {typed('5')}},
        {Layer::field, layer, tr("Distance field"), {typed('6')}},
        {Layer::local_view, layer, tr("Local space"), {typed('7')}},
        {Layer::index, layer, tr("Spatial index"), {typed('8')}},
        {Layer::sprite_colors, layer, tr("Sprite colours"), {typed('1')}},
        {Layer::sprite_boxes, layer, tr("Boxes"), {typed('2')}},
        {Layer::bits, layer, tr("Bits of the row"), {typed('3')}},
        {Layer::offset_map, layer, tr("Map of all offsets"), {typed('4')}},
    };
    return table;
}

const CommandInfo& info_of(Command command) {
    return *std::ranges::find(command_table(), command, &CommandInfo::command);
}

GeneralCommand command_to_show(View view) {
    using enum GeneralCommand;
    return std::array{show_shapes, show_masks, show_swarm, show_drone,
                      show_lessons}[static_cast<std::size_t>(view)];
}

bool belongs_in(Command command, View view) {
    const bool tests_one_thing = view == View::shapes || view == View::masks;
    return std::visit(
        Overloaded{
            [](GeneralCommand which) {
                return which != (in_browser ? GeneralCommand::quit : GeneralCommand::save_page);
            },
            [&](ShapeCommand) { return view == View::shapes; },
            [&](MaskCommand) { return view == View::masks; },
            [&](SwarmCommand) { return view == View::swarm; },
            [&](DroneCommand) { return view == View::drone; }, [](LessonCommand) { return true; },
            [&](StepCommand) { return tests_one_thing; },
            [&](GameCommand which) {
                if (which == GameCommand::paste) return true;
                return which < GameCommand::previous_frame ? view == View::shapes : tests_one_thing;
            },
            [&](MistakeCommand) { return tests_one_thing; },
            [&](Lens lens) {
                return lens >= Lens::microscope ? view == View::shapes : tests_one_thing;
            },
            [&](Layer layer) {
                if (layer == Layer::index && view == View::drone) return true;
                return view == (layer < Layer::sprite_colors ? View::shapes : View::masks);
            }},
        command);
}

std::vector<CommandInfo> commands_in(CommandGroup group, View view) {
    std::vector<CommandInfo> commands = command_table();
    std::erase_if(commands, [&](const CommandInfo& info) {
        return info.group != group || !belongs_in(info.command, view);
    });
    return commands;
}

std::optional<Command> command_for(KeyPress press, View view) {
    if (press.key == Key::character && !press.modifiers.control) {
        // Which modifiers it took to type a character depends on the layout.
        press.modifiers = {};
        if (press.character >= 'A' && press.character <= 'Z') press.character += 'a' - 'A';
    }
    for (const CommandInfo& info : command_table()) {
        if (belongs_in(info.command, view) &&
            std::ranges::find(info.shortcuts, press) != info.shortcuts.end())
            return info.command;
    }
    return std::nullopt;
}

std::string shortcut_text(Command command, const Words& words) {
    const std::vector<KeyPress>& shortcuts = info_of(command).shortcuts;
    if (shortcuts.empty()) return "";
    const KeyPress press = shortcuts.front();
    Text text = name_of(press);
    if (press.modifiers.shift) text = tr("Shift+{0}", text);
    if (press.modifiers.control) text = words.with_control(text);
    return words(text);
}

}  // namespace hitlab
