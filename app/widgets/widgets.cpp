#include "app/widgets/widgets.hpp"

#include <utility>
#include "app/base/numbers.hpp"

namespace hitlab {
namespace {

constexpr double rounding = 6;
/// Up to this many rows are all built, so that Tab and a screen reader find each one.
constexpr std::size_t short_list = 32;

Vec2 cursor_position() { return from_im(ImGui::GetCursorScreenPos()); }

Spot spot_with(Ui& ui, Widget widget, Vec2 size, Look look) {
    widget.enabled = look != Look::disabled;
    widget.on = look == Look::strong;
    return spot(ui, std::move(widget), size);
}

Box indented(const Ui& ui, const Box& box, double left, double right = 8) {
    return {box.min + ui.px(left, 0), box.max - ui.px(right, 0)};
}

Spot lit_row(Ui& ui, Widget widget, Vec2 size) {
    const Role fill = widget.role == WidgetRole::option && widget.on ? Role::chosen : Role::none;
    const Spot area = spot(ui, std::move(widget), size);
    ui.fill(area.box, fill == Role::none && area.hovered ? Role::hover : fill, rounding);
    return area;
}

/// One line of a choice: as many options from `first` on as fit, and where they end.
std::size_t choice_line(Ui& ui, std::span<const Text> options, std::size_t first,
                        std::size_t current, std::optional<std::size_t>& clicked) {
    const auto least = [&](std::size_t i) {
        return std::max(std::ceil(ui.measure(ui.words(options[i]), Face::small).x) + ui.px(4),
                        ui.form == Form::phone ? ui.control() : 0);
    };
    double spare = ui.room() - least(first);
    std::size_t end = first + 1;
    while (end < options.size() && least(end) <= spare) spare -= least(end++);
    const Box whole{cursor_position(), cursor_position() + Vec2{ui.room(), row_height(ui)}};
    ui.fill(whole, Role::card, rounding);
    ui.outline(whole, Role::rule, rounding);
    for (std::size_t i = first; i < end; ++i) {
        if (i > first) ImGui::SameLine(0, 0);
        const std::string text = ui.words(options[i]);
        const double width = std::floor(least(i) + spare / static_cast<double>(end - first));
        const Spot area =
            spot(ui, {WidgetRole::radio, text, {}, i == current}, {width, row_height(ui)});
        ui.write_in(area.box, text, Face::small,
                    draw_button(ui, area, i == current ? Look::strong : Look::flat), 0.5);
        if (area.clicked) clicked = i;
    }
    return end;
}

}  // namespace

void pane(const char* id, const Box& box, Vec2 padding, Scrolling scrolling,
          const Contents& contents) {
    if (is_empty(box)) return;
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                             ImGuiWindowFlags_NoBringToFrontOnFocus |
                             ImGuiWindowFlags_NoFocusOnAppearing;
    if (scrolling == Scrolling::fixed)
        flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::SetNextWindowPos(im(box.min));
    ImGui::SetNextWindowSize(im(size_of(box)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
    const bool visible = ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar();
    ImGui::PushClipRect(im(box.min), im(box.max), false);
    if (visible) contents();
    ImGui::PopClipRect();
    ImGui::End();
}

void left_pane(Ui& ui, const char* id, const Box& box, const Contents& contents,
               const Contents& picker) {
    pane(id, box, ui.px(12, 12), Scrolling::scrolls, [&] {
        ui.fill({{box.max.x - 1, box.min.y}, box.max}, Role::rule);
        if (picker) picker();
        draw_main_controls(ui);
        contents();
    });
}

void draw_main_controls(Ui& ui) {
    if (const Contents controls = std::exchange(ui.main_controls, {})) controls();
}

void card(Ui& ui, Role fill, Role edge, const Contents& contents) {
    const Vec2 padding = ui.px(12, 8);
    const Vec2 corner = cursor_position();
    const double width = ui.room();
    // The contents decide the height, but have to end up on top.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    ImGui::SetCursorScreenPos(im(corner + padding));
    ImGui::BeginGroup();
    ui.inset += padding.x;
    contents();
    ui.inset -= padding.x;
    ImGui::EndGroup();
    const Box box{corner, {corner.x + width, ImGui::GetItemRectMax().y + padding.y}};
    list.ChannelsSetCurrent(0);
    ui.fill(box, fill, 8);
    ui.outline(box, edge, 8);
    list.ChannelsMerge();
    ImGui::SetCursorScreenPos(im(corner));
    place(size_of(box));
}

void row_list(const char* id, Vec2 size, std::size_t count, double row_height,
              std::optional<std::size_t> scroll_to, const std::function<void(std::size_t)>& row) {
    const ImVec2 no_gap{ImGui::GetStyle().ItemSpacing.x, 0};
    const auto build = [&](int from, int to) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, no_gap);
        for (int i = from; i < to; ++i) {
            ImGui::PushID(i);
            row(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
    };
    // ImGui skips a child window that is scrolled out of sight, and a screen reader would lose its
    // rows. So a list that just fits gets none.
    if (count <= short_list && size.y == static_cast<double>(count) * row_height) {
        ImGui::PushID(id);
        ImGui::BeginGroup();
        build(0, static_cast<int>(count));
        ImGui::EndGroup();
        return ImGui::PopID();
    }
    if (ImGui::BeginChild(id, im(size))) {
        if (scroll_to) {
            const double top = static_cast<double>(*scroll_to) * row_height;
            const double scroll = std::min<double>(
                std::max<double>(ImGui::GetScrollY(), top + row_height - size.y), top);
            ImGui::SetScrollY(static_cast<float>(scroll));
        }
        if (count <= short_list) {
            build(0, static_cast<int>(count));
        } else {
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, no_gap);
            ImGuiListClipper clipper;
            clipper.Begin(static_cast<int>(count), static_cast<float>(row_height));
            while (clipper.Step()) build(clipper.DisplayStart, clipper.DisplayEnd);
            ImGui::PopStyleVar();
        }
    }
    ImGui::EndChild();
}

Box place(Vec2 size) {
    const Vec2 corner = cursor_position();
    ImGui::Dummy(im(size));
    return {corner, corner + size};
}

void gap(const Ui& ui, double height) { place(ui.px(0, height)); }

void heading(const Ui& ui, const Text& text) {
    const std::string title = ui.words(text);
    const double width = ui.room();
    const Box box = place({width, ui.measure(title, Face::caption, width).y + ui.px(8)});
    ui.write(box.min + ui.px(0, 8), title, Face::caption, Role::muted, width);
    ui.record_text(title, box, WidgetRole::heading);
}

void paragraph(const Ui& ui, std::string_view text, Role role, Face face) {
    const double width = ui.room();
    const Box box = place({width, ui.measure(text, face, width).y});
    ui.write(box.min, text, face, role, width);
    ui.record_text(text, box, face == Face::title ? WidgetRole::heading : WidgetRole::text);
}

void write_wrapped(const Ui& ui, const Box& box, std::string_view text, Face face, Role role) {
    const Vec2 room = size_of(box);
    ui.write(box.min + Vec2{0, (room.y - ui.measure(text, face, room.x).y) / 2}, text, face, role,
             room.x);
}

void tooltip(const Ui& ui, const std::string& text) {
    if (!ImGui::IsItemHovered() || ImGui::IsItemActive() || ui.by_touch) return;
    show_tip(ui, text, Face::small);
}

Spot spot(Ui& ui, Widget widget, Vec2 size) {
    const Vec2 corner = cursor_position();
    Spot area{widget.place = {corner, corner + size}};
    widget.id = ImGui::GetID(widget.name.c_str());
    if (widget.enabled) {
        area.clicked = ImGui::InvisibleButton(widget.name.c_str(),
                                              im({std::max(size.x, 1.0), std::max(size.y, 1.0)})) ||
                       widget.id == ui.input.activated;
        area.hovered = ImGui::IsItemHovered();
    } else {
        place(size);
    }
    if (area.hovered) ui.cursor = Cursor::hand;
    ui.record(std::move(widget));
    return area;
}

Vec2 button_size(const Ui& ui, const Text& label) {
    return {
        std::max(std::ceil(ui.measure(ui.words(label), Face::text).x) + ui.px(20), ui.control()),
        ui.control()};
}

bool button(Ui& ui, const Text& label, Look look) {
    const std::string text = ui.words(label);
    // One that is wider than its pane takes more lines.
    Vec2 size = button_size(ui, label);
    const bool wraps = size.x > ui.room() + 1 && text.find(' ') != std::string::npos;
    if (wraps)
        size = {ui.room(), std::max(size.y, ui.measure(text, Face::text, ui.room() - ui.px(20)).y +
                                                ui.px(10))};
    const Spot area = spot_with(ui, {.name = text}, size, look);
    if (look == Look::disabled) ui.outline(area.box, Role::rule, rounding);
    const Role role = draw_button(ui, area, look);
    wraps ? write_wrapped(ui, indented(ui, area.box, 10, 10), text, Face::text, role)
          : ui.write_in(area.box, text, Face::text, role, 0.5);
    return area.clicked;
}

bool wide_button(Ui& ui, const std::string& label) {
    const double height = ui.measure(label, Face::text, ui.room() - 2 * ui.px(10)).y + ui.px(12);
    const Spot area = spot(ui, {.name = label}, {ui.room(), std::max(height, ui.control())});
    write_wrapped(ui, indented(ui, area.box, 10, 10), label, Face::text,
                  draw_button(ui, area, Look::outlined));
    return area.clicked;
}

bool icon_button(Ui& ui, Icon icon, const std::string& name, Look look, const std::string& tip) {
    const Spot area = spot_with(ui, {.name = name}, {ui.control(), ui.control()}, look);
    draw_icon(ui, icon, center_of(area.box), draw_button(ui, area, look));
    if (look != Look::disabled) tooltip(ui, tip.empty() ? name : tip);
    return area.clicked;
}

bool drop_down(Ui& ui, const Text& label, double width, Look look) {
    const std::string text = ui.words(label);
    // In a bar it keeps to one line.
    const double height =
        width > 0 ? ui.control()
                  : std::max({ui.control(), ui.px(34),
                              ui.measure(text, Face::bold, ui.room() - ui.px(10) - ui.px(28)).y +
                                  ui.px(10)});
    const Spot area = spot(ui, {.name = text}, {width > 0 ? width : ui.room(), height});
    const Role role = draw_button(ui, area, look);
    const Box inner = indented(ui, area.box, 10, 28);
    width > 0 ? ui.write_in(inner, text, Face::bold, role)
              : write_wrapped(ui, inner, text, Face::bold, role);
    draw_icon(ui, Icon::open, {area.box.max.x - ui.px(16), center_of(area.box).y}, role);
    return area.clicked;
}

void flow(const Ui& ui, const Text& next_label) {
    const double right = cursor_position().x + ui.room();
    const double next = ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x;
    if (next + button_size(ui, next_label).x <= right) ImGui::SameLine();
}

Spot row(Ui& ui, Widget widget, double width) {
    return lit_row(ui, std::move(widget), {width > 0 ? width : ui.room(), row_height(ui)});
}

Spot labelled_row(Ui& ui, Widget widget, double indent, Role role) {
    const std::string text = widget.name;
    const double height = ui.measure(text, Face::text, ui.room() - ui.px(indent)).y + ui.px(4);
    const Spot area = lit_row(ui, std::move(widget), {ui.room(), std::max(height, row_height(ui))});
    write_wrapped(ui, indented(ui, area.box, indent, 0), text, Face::text, role);
    return area;
}

bool check_row(Ui& ui, const Text& label, bool checked) {
    const Spot area = labelled_row(ui, {WidgetRole::checkbox, ui.words(label), {}, checked}, 29);
    const Vec2 middle{area.box.min.x + ui.px(13), std::round(center_of(area.box).y)};
    const Box square = grown({middle, middle}, ui.px(8));
    ui.fill(square, checked ? Role::ink : Role::card, 4);
    if (checked) draw_icon(ui, Icon::check, middle, Role::on_strong);
    if (!checked) ui.outline(square, Role::muted, 4);

    return area.clicked;
}

bool fold(Ui& ui, const Text& label, Fold part) {
    const bool open = ui.display.toggled.contains(part);
    const Spot area = labelled_row(ui, {WidgetRole::fold, ui.words(label), {}, open}, 29);
    if (area.clicked) ui.send(part);
    draw_icon(ui, open ? Icon::open : Icon::closed,
              {area.box.min.x + ui.px(13), center_of(area.box).y}, Role::muted);

    return open;
}

std::optional<std::size_t> choice(Ui& ui, std::span<const Text> options, std::size_t current) {
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < options.size();) i = choice_line(ui, options, i, current, clicked);
    return clicked;
}

void show_tip(const Ui& ui, const std::string& text, Face face) {
    const double width = ui.px(300);
    ImGui::BeginTooltip();
    ui.write(place(ui.measure(text, face, width)).min, text, face, Role::ink, width);
    ImGui::EndTooltip();
}

Role draw_button(const Ui& ui, const Spot& spot, Look look) {
    if (look == Look::disabled) return Role::axis;
    if (look == Look::strong) {
        ui.fill(spot.box, spot.hovered ? Role::muted : Role::ink, rounding);
        return Role::on_strong;
    }
    if (spot.hovered || look == Look::outlined)
        ui.fill(spot.box, spot.hovered ? Role::hover : Role::card, rounding);
    if (look == Look::outlined) ui.outline(spot.box, Role::rule, rounding);
    return Role::ink;
}

}  // namespace hitlab
