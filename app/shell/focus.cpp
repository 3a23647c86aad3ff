#include "app/shell/focus.hpp"
#include <algorithm>
#include <utility>
#include "app/canvas/text_editing.hpp"

namespace hitlab {

bool stays_in_picture(KeyPress tab, const ViewStatus& status, bool came_by_keyboard) {
    if (tab.modifiers.shift) return status.has_previous_stop;
    return status.has_next_stop && !(came_by_keyboard && can_enter_picture(status));
}

const Widget* Focus::widget() const {
    const auto found = std::ranges::find(stops_, input_.focus, &Widget::id);
    return found == stops_.end() ? nullptr : &*found;
}

void Focus::set(WidgetId id, bool by_keyboard) {
    input_.arrived = input_.arrived || id != input_.focus;
    input_.focus = id;
    input_.shows_ring = by_keyboard;
}

void Focus::note_typing(WidgetId id) {
    if (!input_.arrived && !input_.shows_ring) input_.focus = id;
}

void Focus::move(Way way) {
    if (stops_.empty()) return;
    const std::size_t count = stops_.size();
    std::size_t next = way == Way::forward ? 0 : count - 1;
    if (const Widget* from = widget())
        next = (static_cast<std::size_t>(from - stops_.data()) +
                (way == Way::forward ? 1 : count - 1)) %
               count;
    set(stops_[next].id, true);
}

bool Focus::gives_to_editor(KeyPress press) {
    const Widget* focused = widget();
    if (focused == nullptr || focused->role != WidgetRole::editor) return false;
    const bool lets_go = press.key == Key::escape && !input_.shows_ring;
    if (!lets_go && (!is_editor_key(press) || (press.key == Key::tab && input_.shows_ring)))
        return false;
    input_.shows_ring = lets_go;
    return true;
}

bool Focus::take(KeyPress press, const ViewStatus& status) {
    if (press.key == Key::tab) {
        if (!in_popup_ && input_.focus == picture_id &&
            stays_in_picture(press, status, input_.shows_ring))
            return false;
        move(press.modifiers.shift ? Way::back : Way::forward);
        return true;
    }
    if (in_popup_ && (press.key == Key::up || press.key == Key::down)) {
        move(press.key == Key::up ? Way::back : Way::forward);
        return true;
    }
    const Widget* control = widget();
    if (control != nullptr && control->is_prose() && press.key == Key::escape) {
        set(picture_id, input_.shows_ring);
        return true;
    }
    return control != nullptr && control->is_control() && input_.shows_ring &&
           take_for_control(press, *control);
}

bool Focus::take_for_control(KeyPress press, const Widget& control) {
    if (press.key == Key::escape && !in_popup_) {
        set(picture_id, true);
        return true;
    }
    if (control.role == WidgetRole::slider) {
        const int stride = press.modifiers.control ? 10 : 1;
        if (press.key == Key::right || press.key == Key::up) input_.steps = stride;
        if (press.key == Key::left || press.key == Key::down) input_.steps = -stride;
        return input_.steps != 0;
    }
    // In a dialog, Enter in a field gives the usual answer.
    if (control.role == WidgetRole::field && in_popup_) return false;
    if (press.key != Key::enter && (press.key != Key::character || press.character != ' '))
        return false;
    activate(control.id);
    return true;
}

WidgetInput Focus::take_input() {
    return std::exchange(input_, {.focus = input_.focus, .shows_ring = input_.shows_ring});
}

bool Focus::follow(const std::vector<Widget>& widgets) {
    const WidgetId before = input_.focus;
    const Widget* old = widget();
    const std::size_t old_index =
        old != nullptr ? static_cast<std::size_t>(old - stops_.data()) : 0;
    const Box old_place = old != nullptr ? old->whole : Box{};
    const bool was_in_popup = std::exchange(
        in_popup_, std::ranges::count(widgets, Landmark::popup, &Widget::landmark) > 0);
    stops_.clear();
    std::ranges::copy_if(widgets, std::back_inserter(stops_), [&](const Widget& widget) {
        return widget.takes_focus() && (!in_popup_ || widget.landmark == Landmark::popup);
    });
    if (in_popup_ && !was_in_popup) opener_ = before;
    if (!in_popup_ && was_in_popup) set(opener_, input_.shows_ring);
    if (widget() != nullptr || stops_.empty()) return input_.focus != before;

    if (in_popup_ && input_.shows_ring) {
        // A menu starts on its first item, and a dialog on its field or its usual answer, which is
        // last.
        const auto field = std::ranges::find(stops_, WidgetRole::field, &Widget::role);
        const bool is_menu = stops_.front().role == WidgetRole::menu_item;
        const Widget& usual = field != stops_.end() ? *field : stops_.back();
        set(is_menu ? stops_.front().id : usual.id, true);
    } else if (!input_.shows_ring || before == picture_id) {
        set(picture_id, input_.shows_ring);
    } else {
        // The control has gone, or has changed its name as Play does. Its successor is the next
        // best.
        const auto same_place = std::ranges::find_if(stops_, [&](const Widget& stop) {
            return stop.is_control() && !is_empty(old_place) &&
                   contains(stop.whole, center_of(old_place));
        });
        set(same_place != stops_.end() ? same_place->id
                                       : stops_[std::min(old_index, stops_.size() - 1)].id,
            true);
    }
    return input_.focus != before;
}

}  // namespace hitlab
