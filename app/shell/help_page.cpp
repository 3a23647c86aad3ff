#include "app/shell/dialogs.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

void entry(const Ui& ui, double width, const std::string& what, const std::string& how) {
    const double key_width =
        std::min(std::ceil(ui.measure(how, Face::small).x) + ui.px(12), width * 0.7);
    const double room = width - key_width - ui.px(4);
    const Box box =
        place({width, std::max(ui.px(23), ui.measure(what, Face::small, room).y + ui.px(2))});
    const Box key{{box.max.x - key_width, center_of(box).y - ui.px(10)},
                  {box.max.x, center_of(box).y + ui.px(10)}};
    ui.fill(key, Role::hover, 4);
    ui.write_in(key, how, Face::small, Role::ink, 0.5);
    write_wrapped(ui, {box.min, {box.min.x + room, box.max.y}}, what, Face::small, Role::ink);
    ui.record_text(what + ": " + how, box);
}

void section(const Ui& ui, double width, const Text& title) {
    const Box box = place({width, ui.px(32)});
    ui.write_in({box.min + ui.px(0, 10), box.max}, ui.words(title), Face::caption, Role::muted);
    ui.record_text(ui.words(title), box, WidgetRole::heading);
}

/// The group's gestures, and those of its commands that have a key. With none, it has no title.
void group_lines(const Ui& ui, double width, const Text& title, CommandGroup group) {
    std::vector<std::pair<std::string, std::string>> lines;
    for (const Gesture& gesture : ui.commands.gestures()) {
        if (gesture.group == group)
            lines.emplace_back(ui.words(gesture.what), ui.words(gesture.how));
    }
    for (const CommandInfo& info : ui.commands.in(group)) {
        if (!info.shortcuts.empty())
            lines.emplace_back(ui.words(info.label),
                               ui.commands.shortcut_text(info.command, ui.words));
    }
    if (!lines.empty() && !title.empty()) section(ui, width, title);
    for (const auto& [what, how] : lines) entry(ui, width, what, how);
}

}  // namespace

void help_page(Ui& ui, const Host& host) {
    const double height = std::min<double>(
        ui.px(600), std::max(ImGui::GetIO().DisplaySize.y - ui.px(130) - ui.control(), ui.px(60)));
    const bool scrolls_by_key = ui.pressed == Key::page_down || ui.pressed == Key::page_up;
    ImGui::BeginChild("shortcuts", im({ui.room(), height}));
    if (scrolls_by_key)
        ImGui::SetScrollY(ImGui::GetScrollY() +
                          static_cast<float>(height * (ui.pressed == Key::page_down ? 0.8 : -0.8)));
    const double gutter = ui.px(28);
    const bool has_columns = ui.room() >= ui.px(840);
    const double width = has_columns ? std::floor((ui.room() - 2 * gutter) / 3) : ui.room();
    const auto gesture = [&](const Text& what, const Text& how) {
        entry(ui, width, ui.words(what), ui.words(how));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});

    ImGui::BeginGroup();
    section(ui, width, tr("POINTER"));
    group_lines(ui, width, {}, CommandGroup::pointer);
    group_lines(ui, width, {}, CommandGroup::tool);
    gesture(tr("Pan"), tr("Drag the background"));
    gesture(tr("Zoom"), tr("Scroll"));
    if (host.is_page()) gesture(tr("Zoom by touch"), tr("Two fingers"));
    group_lines(ui, width, tr("KEYBOARD"), CommandGroup::keyboard);
    gesture(tr("Next control"), tr("Tab"));
    gesture(tr("Back to the picture"), tr("Esc"));
    group_lines(ui, width, tr("LESSONS"), CommandGroup::lesson);
    ImGui::EndGroup();

    if (has_columns) ImGui::SameLine(0, static_cast<float>(gutter));
    ImGui::BeginGroup();
    group_lines(ui, width, tr("VIEW"), CommandGroup::view);
    group_lines(ui, width, {}, CommandGroup::tab);
    group_lines(ui, width, tr("SHOW"), CommandGroup::layer);
    group_lines(ui, width, {}, CommandGroup::more);
    ImGui::EndGroup();

    if (has_columns) ImGui::SameLine(0, static_cast<float>(gutter));
    ImGui::BeginGroup();
    group_lines(ui, width, tr("EDIT"), CommandGroup::edit);
    group_lines(ui, width, tr("FILE"), CommandGroup::file);
    group_lines(ui, width, {}, CommandGroup::share);
    group_lines(ui, width, tr("LOOK CLOSER"), CommandGroup::lens);
    ImGui::EndGroup();

    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace hitlab
