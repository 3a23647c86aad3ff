#include "app/canvas/commands.hpp"
#include <algorithm>
#include "app/canvas/canvas_action.hpp"

namespace hitlab {

namespace {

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

const CommandInfo* CommandList::find(Command command) const {
    const auto found = std::ranges::find(commands_, command, &CommandInfo::command);
    return found == commands_.end() ? nullptr : &*found;
}

void CommandList::disable(Command command) {
    for (CommandInfo& info : commands_) info.enabled = info.enabled && info.command != command;
}

bool CommandList::is_enabled(Command command) const {
    const CommandInfo* info = find(command);
    return info != nullptr && info->enabled;
}

bool CommandList::is_on(Command command) const {
    const CommandInfo* info = find(command);
    return info != nullptr && info->on;
}

Text CommandList::label(Command command) const {
    const CommandInfo* info = find(command);
    return info != nullptr ? info->label : Text();
}

std::vector<CommandInfo> CommandList::in(CommandGroup group) const {
    std::vector<CommandInfo> found;
    std::ranges::copy_if(commands_, std::back_inserter(found),
                         [&](const CommandInfo& info) { return info.group == group; });
    return found;
}

std::optional<Action> CommandList::action_for(KeyPress press) const {
    Stride stride = press.modifiers.control ? Stride::coarse : Stride::normal;
    if (press.modifiers.shift) stride = Stride::fine;
    switch (press.key) {
        case Key::left: return action::Nudge{{-1, 0}, stride};
        case Key::right: return action::Nudge{{1, 0}, stride};
        case Key::up: return action::Nudge{{0, 1}, stride};
        case Key::down: return action::Nudge{{0, -1}, stride};
        default: break;
    }
    if (press.key == Key::character && !press.modifiers.control) {
        // Which modifiers it took to type a character depends on the layout.
        press.modifiers = {};
        if (press.character >= 'A' && press.character <= 'Z') press.character += 'a' - 'A';
    }
    for (const CommandInfo& info : commands_) {
        if (std::ranges::count(info.shortcuts, press) > 0) return info.command;
    }
    return std::nullopt;
}

std::string CommandList::shortcut_text(Command command, const Translator& words) const {
    const CommandInfo* info = find(command);
    if (info == nullptr || info->shortcuts.empty()) return "";
    const KeyPress press = info->shortcuts.front();
    Text text = name_of(press);
    if (press.modifiers.shift) text = tr("Shift+{0}", text);
    if (press.modifiers.control) text = words.with_control(text);
    return words(text);
}

}  // namespace hitlab
