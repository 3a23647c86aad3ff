#include "app/workbench/action.hpp"

namespace hitlab {

std::optional<Action> action_for(KeyPress press, View view) {
    Stride stride = press.modifiers.control ? Stride::coarse : Stride::normal;
    if (press.modifiers.shift) stride = Stride::fine;
    switch (press.key) {
        case Key::left: return action::Nudge{{-1, 0}, stride};
        case Key::right: return action::Nudge{{1, 0}, stride};
        case Key::up: return action::Nudge{{0, 1}, stride};
        case Key::down: return action::Nudge{{0, -1}, stride};
        default: break;
    }
    if (const std::optional<Command> command = command_for(press, view)) return *command;
    return std::nullopt;
}

}  // namespace hitlab
