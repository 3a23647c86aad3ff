#include "app/widgets/ui.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <cfloat>
#include <utility>

#include "app/base/characters.hpp"

namespace hitlab {

namespace {

/// The text's first word. A point in brackets counts as one.
std::string_view first_word(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
    const std::size_t close = text.find(')', start);
    if (text.substr(start).starts_with('(') && close < start + 24 && close > end)
        end = std::min(text.find_first_of(" \n", close), text.size());
    return text.substr(0, std::max<std::size_t>(end, 1));
}

/// ImGui would also break a line after the point in 4.4.
std::string broken_at_spaces(const Ui& ui, std::string_view text, Face face, double width) {
    std::string lines;
    std::size_t line_start = 0;
    for (std::string_view word; !text.empty(); text.remove_prefix(word.size())) {
        word = first_word(text);
        const std::size_t before = lines.size();
        lines += word;
        if (word.starts_with(' ') &&
            ui.measure(std::string_view(lines).substr(line_start), face).x > width)
            lines[before] = '\n';
        if (lines[before] == '\n') line_start = before + 1;
    }
    return lines;
}

/// There are none if the built-in fonts will do, or if the host has no others.
std::vector<HostLine> host_lines(const Ui& ui, std::string_view text, Face face, double width) {
    if (ui.host_font == nullptr || ui.fonts.has_glyphs_for(text, face)) return {};
    const bool is_bold = source_of(face).asset == source_of(Face::bold).asset;
    return ui.host_font->lines_of({std::string(text), ui.fonts.size(face), is_bold}, width);
}

void scroll_into_view(const Box& box) {
    ImRect rect(im(box.min), im(box.max));
    for (ImGuiWindow* window = ImGui::GetCurrentWindow(); window != nullptr;
         window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow
                                                                      : nullptr) {
        if ((window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) continue;
        const ImVec2 moved = ImGui::ScrollToRectEx(
            window, rect, ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
        rect.TranslateY(-moved.y);
    }
}

}  // namespace

void Ui::record_text(std::string_view text, const Box& place, WidgetRole role) const {
    if (!text.empty()) record({.role = role, .name = std::string(text), .place = place});
}

void Ui::record(Widget widget) const {
    widget.whole = widget.place;
    widget.landmark = landmark;
    // What follows comes into view too, since a long list builds only the rows that are in view.
    if (input.arrived && widget.id != 0 && widget.id == input.focus)
        scroll_into_view(grown(widget.place, 1.5 * control()));
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 low = from_im(list.GetClipRectMin());
    const Vec2 high = from_im(list.GetClipRectMax());
    const Box seen{{std::max(widget.place.min.x, low.x), std::max(widget.place.min.y, low.y)},
                   {std::min(widget.place.max.x, high.x), std::min(widget.place.max.y, high.y)}};
    widget.place = seen.min.x < seen.max.x && seen.min.y < seen.max.y ? seen : Box{};
    shown.widgets.push_back(std::move(widget));
}

ImU32 Ui::color(Role role) const {
    const Color c = color_of(role, theme);
    return IM_COL32(c.r, c.g, c.b, c.a);
}

Vec2 Ui::measure(std::string_view text, Face face, double width) const {
    if (text.empty()) return {0, fonts.size(face)};
    Vec2 by_host;
    for (const HostLine& line : host_lines(*this, text, face, width))
        by_host = {std::max<double>(by_host.x, host_font->width_of(line)), by_host.y + line.height};
    if (by_host.y > 0) return by_host;
    const std::string lines = width > 0 ? broken_at_spaces(*this, text, face, width) : "";
    if (width > 0) text = lines;
    const ImVec2 size =
        fonts.font(face)->CalcTextSizeA(fonts.size(face), FLT_MAX, static_cast<float>(width),
                                        text.data(), text.data() + text.size());
    return from_im(size);
}

void Ui::write(Vec2 at, std::string_view text, Face face, Role role, double width) const {
    if (text.empty()) return;
    const std::vector<HostLine> by_host = host_lines(*this, text, face, width);
    for (const HostLine& line : by_host) {
        const std::shared_ptr<const Image> image = host_font->image_of(line);
        const Vec2 corner{std::round(at.x), std::round(std::exchange(at.y, at.y + line.height))};
        ImGui::GetWindowDrawList()->AddImage(
            imgui::texture_id(texture_of(image)), im(corner),
            im(corner + Vec2{1.0 * image->size.width, 1.0 * image->size.height}), {0, 0}, {1, 1},
            color(role));
    }
    if (!by_host.empty()) return;
    const std::string lines = width > 0 ? broken_at_spaces(*this, text, face, width) : "";
    if (width > 0) text = lines;
    ImGui::GetWindowDrawList()->AddText(
        fonts.font(face), fonts.size(face), im({std::round(at.x), std::round(at.y)}), color(role),
        text.data(), text.data() + text.size(), static_cast<float>(width));
}

void Ui::write_in(const Box& box, std::string_view text, Face face, Role role, double align) const {
    const Vec2 room = size_of(box);
    const std::string fitted =
        shortened(text, [&](std::string_view part) { return measure(part, face).x <= room.x + 1; });
    if (fitted != text) shown.cut_short.emplace_back(text);
    write(box.min + (room - measure(fitted, face)) * Vec2{align, 0.5}, fitted, face, role);
}

/// A wide box is two round ends and a plain rectangle. As one shape it would be a fan of long thin
/// triangles, which are slow to paint without a GPU.
void Ui::fill(const Box& box, Role role, double rounding) const {
    const double radius = px(rounding);
    const auto add = [&](double left, double right, ImDrawFlags corners) {
        ImGui::GetWindowDrawList()->AddRectFilled(im({left, box.min.y}), im({right, box.max.y}),
                                                  color(role), static_cast<float>(radius), corners);
    };
    const double end = radius + 2;
    if (radius == 0 || color_of(role, theme).a < 255 || size_of(box).x < 3 * end)
        return add(box.min.x, box.max.x, ImDrawFlags_RoundCornersAll);
    add(box.min.x, box.min.x + end, ImDrawFlags_RoundCornersLeft);
    add(box.max.x - end, box.max.x, ImDrawFlags_RoundCornersRight);
    add(box.min.x + end - 1, box.max.x - end + 1, ImDrawFlags_RoundCornersNone);
}

/// Its long sides are plain rectangles, for the same reason.
void Ui::outline(const Box& box, Role role, double rounding) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double width = std::max(std::floor(scale), 1.0);
    const Box line = grown(box, -width / 2);
    const double radius = std::min({px(rounding), size_of(line).x / 2, size_of(line).y / 2});
    const Box centers = grown(line, -radius);
    const auto draw_end = [&](Vec2 first, Vec2 second, int twelfths) {
        list.PathArcToFast(im(first), static_cast<float>(radius), twelfths, twelfths + 3);
        if (length(first - second) < 0.5)
            list._Path.pop_back();  // A repeated point would draw a spike.
        list.PathArcToFast(im(second), static_cast<float>(radius), twelfths + 3, twelfths + 6);
        imgui::stroke_path(list, color(role), static_cast<float>(width));
    };
    draw_end({centers.min.x, centers.max.y}, centers.min, 3);
    draw_end({centers.max.x, centers.min.y}, centers.max, 9);
    for (const double top : {box.min.y, box.max.y - width})
        list.AddRectFilled(im({centers.min.x, top}), im({centers.max.x, top + width}), color(role));
}

void Ui::line(Vec2 from, Vec2 to, Role role, double width) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathLineTo(im(from));
    list.PathLineTo(im(to));
    imgui::stroke_path(list, color(role), static_cast<float>(width * scale));
}

void apply_style(const Ui& ui) {
    const auto px = [&](double length) { return static_cast<float>(ui.px(length)); };
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = im(ui.px(8, 8));
    style.FramePadding = im(
        {ui.px(7),
         std::max(
             (ui.px(ui.control_size > 30 ? ui.control_size : 28) - ui.fonts.size(Face::text)) / 2,
             0.0)});
    style.ItemSpacing = im(ui.px(6, 6));
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameBorderSize = style.PopupBorderSize = 1;
    style.FrameRounding = style.ScrollbarRounding = px(6);
    style.PopupRounding = px(8);
    style.ScrollbarSize = px(10);
    style.CircleTessellationMaxError = 0.1F;

    for (const auto& [part, role] : std::initializer_list<std::pair<ImGuiCol, Role>>{
             {ImGuiCol_Text, Role::ink},
             {ImGuiCol_WindowBg, Role::card},
             {ImGuiCol_PopupBg, Role::card},
             {ImGuiCol_ChildBg, Role::none},
             {ImGuiCol_Border, Role::rule},
             {ImGuiCol_FrameBg, Role::card},
             {ImGuiCol_TextSelectedBg, Role::inside_fill},
             {ImGuiCol_ScrollbarBg, Role::none},
             {ImGuiCol_ScrollbarGrab, Role::axis},
             {ImGuiCol_ScrollbarGrabHovered, Role::muted},
             {ImGuiCol_ScrollbarGrabActive, Role::muted},
             {ImGuiCol_ModalWindowDimBg, Role::none},
             {imgui::focus_ring_color, Role::none},
             {imgui::caret_color, Role::ink}}) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ui.color(role));
    }
}

}  // namespace hitlab
