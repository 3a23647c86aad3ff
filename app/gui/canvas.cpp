#include "app/gui/canvas.hpp"

#include <utility>

#include "app/gui/command_widgets.hpp"
#include "app/gui/drone_panels.hpp"
#include "app/gui/mark_painter.hpp"
#include "app/gui/offset_map.hpp"
#include "app/picture/quantities.hpp"

namespace hitlab {
namespace {

/// Three of the screen's pixels, at 1080p.
constexpr double projector_stroke = 1.75;

/// What floats at the top of the canvas: a notice, or how to finish a draft.
struct Banner {
    std::string text;
    Role role = Role::ink;
    Box box{};
    double text_width = 0;
};

const Draft* draft_of(const Workbench& workbench) {
    const std::optional<Draft>& draft = workbench.editor().draft();
    return draft && workbench.view() == View::shapes ? &*draft : nullptr;
}

std::optional<Banner> banner_for(const Ui& ui, const Box& canvas, const Workbench& workbench) {
    const Draft* draft = draft_of(workbench);
    const std::optional<Notice>& notice = workbench.notice();
    if (!notice && draft == nullptr) return std::nullopt;

    Banner banner;
    double buttons = ui.px(30);
    if (draft != nullptr) {
        banner.text = ui.words(draft->hole_in ? tr("Click each vertex of the hole.")
                                              : tr("Click each vertex in turn."));
        buttons = button_size(ui, tr("Finish")).x + ui.px(6) + button_size(ui, tr("Cancel")).x;
    }
    if (notice && (draft == nullptr || notice->tone == Notice::Tone::objection)) {
        banner.text = ui.words(notice->text);
        banner.role = notice->tone == Notice::Tone::objection ? Role::outside : Role::ink;
    }
    if (draft == nullptr && notice->offer)
        buttons += button_size(ui, info_of(*notice->offer).label).x + ui.px(6);
    banner.text_width = size_of(canvas).x - buttons - ui.px(70);
    const Vec2 text = ui.measure(banner.text, Face::text, banner.text_width);
    const Vec2 size{std::ceil(text.x) + buttons + ui.px(28),
                    std::max(text.y, ui.px(30)) + ui.px(10)};
    const Vec2 corner{std::round(center_of(canvas).x - size.x / 2), canvas.min.y + ui.px(10)};
    banner.box = {corner, corner + size};
    return banner;
}

void draw_banner(Ui& ui, const Banner& banner, const Workbench& workbench) {
    ui.fill(banner.box, Role::card, 8);
    ui.outline(banner.box, banner.role == Role::ink ? Role::rule : banner.role, 8);
    const Vec2 text = ui.measure(banner.text, Face::text, banner.text_width);
    const double middle = center_of(banner.box).y;
    ui.write({banner.box.min.x + ui.px(13), middle - text.y / 2}, banner.text, Face::text,
             banner.role, banner.text_width);
    ImGui::SetCursorScreenPos(
        im({banner.box.min.x + std::ceil(text.x) + ui.px(23), middle - ui.px(15)}));
    if (draft_of(workbench) == nullptr) {
        if (const std::optional<Command> offer = workbench.notice()->offer) {
            command_button(ui, workbench, *offer);
            ImGui::SameLine();
        }
        if (icon_button(ui, Icon::close, ui.words(tr("Close")), Look::flat))
            ui.send(action::DismissNotice{});
        return;
    }
    if (button(ui, tr("Finish"), Look::strong)) ui.send(ShapeCommand::finish);
    ImGui::SameLine();
    if (button(ui, tr("Cancel"))) ui.send(GeneralCommand::escape);
}

Box tool_box(const Ui& ui, const Box& canvas, const Workbench& workbench) {
    const bool shapes = workbench.view() == View::shapes;
    const Vec2 corner =
        canvas.max - ui.px(10, shapes ? 26 : 10 + size_of(bit_strip_box(workbench)).y);
    const double snap = shapes ? button_size(ui, tr("Snap")).x + ui.px(6) : 0;
    return {corner - Vec2{snap + 3 * ui.px(30) + 2 * ui.px(6), ui.px(30)}, corner};
}

void draw_tools(Ui& ui, const Box& box, const Workbench& workbench) {
    ImGui::SetCursorScreenPos(im(box.min));
    if (workbench.view() == View::shapes) {
        command_button(ui, workbench, ShapeCommand::toggle_snapping, tr("Snap"));
        ImGui::SameLine();
    }
    for (const auto& [command, icon] : {std::pair(GeneralCommand::zoom_out, Icon::minus),
                                        std::pair(GeneralCommand::zoom_in, Icon::plus),
                                        std::pair(GeneralCommand::fit, Icon::fit)}) {
        command_icon(ui, workbench, command, icon);
        ImGui::SameLine();
    }
}

Cursor cursor_for(const Workbench& workbench) {
    if (workbench.view() == View::drone) return drone_cursor(workbench.drone());
    if (workbench.view() == View::swarm)
        return workbench.swarm().hovered() ? Cursor::hand : Cursor::arrow;
    if (workbench.view() == View::masks) {
        if (workbench.sprites().tool() != Tool::move) return Cursor::crosshair;
        return workbench.sprites().hovered() ? Cursor::hand : Cursor::arrow;
    }
    const Editor& editor = workbench.editor();
    if (editor.draft() || std::holds_alternative<NearbyEdge>(editor.hovered()))
        return Cursor::crosshair;
    return std::holds_alternative<EmptyCanvas>(editor.hovered()) ? Cursor::arrow : Cursor::hand;
}

/// It comes after the floating controls, because the first item under the pointer gets it.
bool take_pointer(Ui& ui, const Box& box, const Workbench& workbench, const CanvasInput& input) {
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::InvisibleButton("canvas", im(size_of(box)),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    if (ImGui::IsItemActivated()) {
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            ui.send(action::PressToPan{input.pointer.at});
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ui.send(action::DoubleClick{input.pointer});
        } else {
            ui.send(action::Press{input.pointer});
        }
    } else if (workbench.is_pressed() && !ImGui::IsItemActive()) {
        ui.send(action::Release{});
    }
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return false;

    constexpr double pixels_per_notch = 40;
    if (input.scroll.y != 0)
        ui.send(action::Zoom{std::pow(zoom_per_notch, input.scroll.y), input.pointer.at});
    if (input.scroll.x != 0)
        ui.send(action::Pan{{workbench.camera().pixels(-pixels_per_notch * input.scroll.x), 0}});
    ui.cursor = cursor_for(workbench);
    return true;
}

}  // namespace

MarkSheet sheet_for(const Ui& ui, const Camera& camera) {
    return {camera,
            [&ui](std::string_view text, Face face) { return ui.measure(text, face) / ui.scale; }};
}

void show_marks(Ui& ui, std::vector<Mark> marks, const Box& box, const Workbench& workbench) {
    if (ImGui::IsWindowHovered())
        ui.pointed = quantity_at(marks, (from_im(ImGui::GetMousePos()) - box.min) / ui.scale);
    if (workbench.reveal() == Reveal::shown) light(marks, ui.lit);
    for (Mark& mark : marks) {
        auto* line = std::get_if<Line>(&mark);
        const bool faint =
            line != nullptr && (line->stroke.role == Role::grid || line->stroke.role == Role::rule);
        if (line != nullptr && !faint && workbench.preferences().projector)
            line->stroke.width = std::max(line->stroke.width, projector_stroke);
    }
    paint_marks(ui, marks, box.min);
}

Backdrop canvas(Ui& ui, const Box& box, const Workbench& workbench, const CanvasInput& input,
                CanvasState& state) {
    MarkSheet sheet = sheet_for(ui, workbench.camera());
    const auto reserve = [&](const Box& taken) {
        sheet.reserve({(taken.min - box.min) / ui.scale, (taken.max - box.min) / ui.scale});
    };
    const Box beside_map{box.min + ui.px(workbench.shows_offset_map() ? offset_map_margin : 0, 0),
                         box.max};
    const std::optional<Banner> banner = banner_for(ui, beside_map, workbench);
    const Box tools = tool_box(ui, box, workbench);
    if (banner) reserve(banner->box);
    reserve(tools);
    const Comparison& comparison = workbench.sprites().comparison();
    std::optional<Box> map;
    if (workbench.shows_offset_map()) {
        map = place_offset_map(ui, box, comparison, state.offsets.map);
        reserve(*map);
    }
    Picture picture = state.artist.draw(workbench, std::move(sheet), input.detail);

    pane("canvas", box, {}, Scrolling::fixed, [&] {
        show_marks(ui, std::move(picture.marks), box, workbench);
        if (banner) draw_banner(ui, *banner, workbench);
        if (map)
            offset_map(ui, *map, comparison,
                       workbench.study().hatching ? workbench.mistake() : std::nullopt,
                       state.offsets);
        draw_tools(ui, tools, workbench);
        state.hovered = take_pointer(ui, box, workbench, input);
    });
    return std::move(picture.backdrop);
}

}  // namespace hitlab
