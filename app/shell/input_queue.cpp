#include "app/shell/input_queue.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "app/widgets/ui.hpp"

namespace hitlab {
namespace {

bool is_text(const InputEvent& event) {
    const auto* press = std::get_if<KeyPress>(&event);
    return press != nullptr && press->key == Key::character && !press->modifiers.control;
}

/// Tab, the function keys, saving, opening, closing and a clicker work from within a field too.
bool leaves_field(const InputEvent& event, const CommandList& commands) {
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        if (press->key == Key::tab || press->key >= Key::f1) return true;
        return std::ranges::any_of(commands.all(), [&](const CommandInfo& info) {
            return (info.group == CommandGroup::file || info.group == CommandGroup::share ||
                    info.group == CommandGroup::lesson) &&
                   std::ranges::count(info.shortcuts, *press) > 0;
        });
    }
    return std::holds_alternative<CloseRequest>(event) || std::holds_alternative<FileDrop>(event);
}

}  // namespace

/// The page sends a field's whole text at each key, so only the latest is worth a frame.
void InputQueue::push(InputEvent event) {
    const auto* value = std::get_if<SetWidgetValue>(&event);
    auto last = events_.rbegin();
    while (last != events_.rend() && std::holds_alternative<Modifiers>(*last)) ++last;
    auto* waiting = last != events_.rend() ? std::get_if<SetWidgetValue>(&*last) : nullptr;
    if (value != nullptr && waiting != nullptr && waiting->id == value->id &&
        waiting->entry == Entry::typing) {
        *waiting = *value;
    } else {
        events_.push_back(std::move(event));
    }
}

FrameInput InputQueue::feed(Keyboard keyboard, const CommandList& commands) {
    ImGuiIO& io = ImGui::GetIO();
    FrameInput input;
    imgui::set_modifiers(io, modifiers_);
    if (const auto key = std::exchange(held_key_, std::nullopt)) {
        imgui::set_key(io, *key, false);
        return input;
    }
    bool typed = false;  // Text has a frame to itself, so that a key after it acts on it.
    while (!events_.empty() && (!typed || is_text(events_.front()))) {
        input.leave_field = keyboard == Keyboard::field && leaves_field(events_.front(), commands);
        if (input.leave_field) break;
        const InputEvent event = std::move(events_.front());
        events_.pop_front();
        typed = is_text(event);
        if (!feed_one(event, keyboard, input)) break;
    }
    return input;
}

std::optional<KeyPress> InputQueue::take_key() {
    const KeyPress* next = next_key();
    if (next == nullptr) return std::nullopt;
    const KeyPress press = *next;
    events_.pop_front();
    return press;
}

bool InputQueue::feed_one(const InputEvent& event, Keyboard keyboard, FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    bool more = true;
    std::visit(Overloaded{[&](PointerMove move) {
                              input.pointer_moved = true;
                              pointer_ = move.at;
                              pointer_kind_ = move.kind;
                              imgui::set_pointer(io, im(move.at));
                          },
                          [&](PointerLeave) {
                              if (buttons_down_ == 0) imgui::set_pointer(io, {-FLT_MAX, -FLT_MAX});
                          },
                          [&](ButtonChange change) {
                              input.pointer_pressed = change.down;
                              buttons_down_ = std::max(buttons_down_ + (change.down ? 1 : -1), 0);
                              imgui::set_button(io, static_cast<int>(change.button), change.down);
                              more = false;
                          },
                          [&](Scroll scroll) {
                              input.scroll = input.scroll + scroll.amount;
                              imgui::add_scroll(io, static_cast<float>(scroll.amount.y));
                          },
                          [&](KeyPress press) {
                              if (keyboard == Keyboard::shortcuts) input.key = press;
                              more = keyboard == Keyboard::field && feed_field(press, input);
                          },
                          [&](KeyRelease release) { input.released.push_back(release.key); },
                          [&](Modifiers modifiers) { modifiers_ = modifiers; },
                          [&](FocusLoss) { input.lost_focus = true; },
                          [&](CloseRequest) { input.close_requested = true; },
                          [&](const ClipboardText& pasted) {
                              input.pasted = pasted.text;
                              more = false;
                          },
                          [&](const FileChange& change) { input.changed.push_back(change.path); },
                          [&](const FileDrop& drop) { input.dropped = drop.paths; },
                          [&](FocusWidget focus) {
                              input.focus = focus;
                              more = false;
                          },
                          [&](ActivateWidget activation) {
                              input.activation = activation;
                              more = false;
                          },
                          [&](const SetWidgetValue& value) {
                              input.value = value;
                              more = false;
                          }},
               event);
    return more;
}

bool InputQueue::feed_field(KeyPress press, FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    imgui::set_modifiers(io, press.modifiers);
    if (is_text(press)) {
        io.AddInputCharacter(press.character);
        return true;
    }
    const auto known = std::ranges::find_if(imgui::field_keys, [&](const imgui::FieldKey& key) {
        return key.key == press.key && key.character == press.character;
    });
    if (known != imgui::field_keys.end()) {
        imgui::set_key(io, known->imgui, true);
        held_key_ = known->imgui;
        input.field_key = press.key;
    }
    return false;
}

}  // namespace hitlab
