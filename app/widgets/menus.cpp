// Menus and their items.
#include <algorithm>
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

double menu_width(const Ui& ui) {
    return std::min(ui.px(ui.form == Form::desk ? 290 : 330),
                    ImGui::GetIO().DisplaySize.x - ui.px(40));
}

/// The room for a line's name, beside its note.
double name_width(const Ui& ui, const std::string& note, Face face) {
    return menu_width(ui) - ui.px(note.empty() ? 18 : 24) - ui.measure(note, face).x;
}

void show_menu(Ui& ui, const char* id, const Contents& contents) {
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return;
    if (ui.pressed == Key::escape) ImGui::CloseCurrentPopup();
    const Landmark outer = std::exchange(ui.landmark, Landmark::popup);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    contents();
    ImGui::PopStyleVar();
    ui.landmark = outer;
    ImGui::EndPopup();
}

}  // namespace

void menu(Ui& ui, const char* id, bool open, const Contents& contents, int columns) {
    if (open) ImGui::OpenPopup(id);
    ui.shown.widgets.back().opens_menu = true;
    const Vec2 screen = from_im(ImGui::GetIO().DisplaySize);
    const Box opener{from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())};
    const bool above = opener.min.y > 0.6 * screen.y;
    const double left =
        std::max(std::min(opener.min.x, screen.x - columns * menu_width(ui) - ui.px(32)), 0.0);
    ImGui::SetNextWindowPos(im({left, above ? opener.min.y - ui.px(4) : opener.max.y + ui.px(4)}),
                            ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
    const double room = (above ? opener.min.y : screen.y - opener.max.y) - ui.px(12);
    ImGui::SetNextWindowSizeConstraints({0, 0}, im({screen.x, room}));
    show_menu(ui, id, contents);
}

/// The click that opens it may select something, and then it grows. So it is placed in every frame.
void context_menu(Ui& ui, bool open, const Contents& contents) {
    Box& place = ui.memory.context_menu;
    if (open) {
        ImGui::OpenPopup("context menu");
        place = {from_im(ImGui::GetMousePos()), from_im(ImGui::GetMousePos())};
    }
    if (!ImGui::IsPopupOpen("context menu")) return;
    const Vec2 screen = from_im(ImGui::GetIO().DisplaySize);
    const Vec2 last = screen - ui.px(6, 6) - size_of(place);
    ImGui::SetNextWindowPos(im({std::min(place.min.x, last.x), std::min(place.min.y, last.y)}));
    ImGui::SetNextWindowSizeConstraints({0, 0}, im(screen - ui.px(12, 12)));
    show_menu(ui, "context menu", [&] {
        place.max = place.min + from_im(ImGui::GetWindowSize());
        contents();
    });
}

bool menu_item(Ui& ui, const std::string& label, const std::string& note, Look look) {
    const double width = name_width(ui, note, Face::small);
    const double height = std::max(ui.control(), ui.measure(label, Face::text, width).y + ui.px(6));
    const Spot area =
        spot(ui, {WidgetRole::menu_item, label, note, look == Look::strong, look != Look::disabled},
             {menu_width(ui), height});
    const Box inner{area.box.min + ui.px(10, 0), area.box.max - ui.px(8, 0)};
    const Role role = draw_button(ui, area, look);
    write_wrapped(ui, {inner.min, {inner.min.x + width, inner.max.y}}, label, Face::text, role);
    ui.write_in(inner, note, Face::small, role == Role::ink ? Role::muted : role, 1);
    if (area.clicked) ImGui::CloseCurrentPopup();
    return area.clicked;
}

void menu_heading(const Ui& ui, const std::string& title, const std::string& note) {
    const double width = name_width(ui, note, Face::caption);
    const Box line = place({menu_width(ui), ui.measure(title, Face::caption, width).y + ui.px(12)});
    const Box text{line.min + ui.px(10, 6), line.max - ui.px(8, 0)};
    write_wrapped(ui, {text.min, {text.min.x + width, text.max.y}}, title, Face::caption,
                  Role::muted);
    ui.write_in(text, note, Face::caption, Role::muted, 1);
    ui.record_text(title, text, WidgetRole::heading);
}

}  // namespace hitlab
