#include "app/shell/canvas.hpp"
#include <cmath>
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/picture_widget.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

/// What floats at the top of the canvas: a notice, or how to finish a gesture.
struct Banner {
    std::string text;
    Role role = Role::ink;
    std::optional<Prompt> prompt{};
    std::optional<Command> offer{};
    Box box{};
    double text_width = 0;
    bool stacked = false;  ///< The buttons are under the text.
};

std::optional<Banner> banner_for(const Ui& ui, const Box& canvas,
                                 const std::optional<Prompt>& prompt,
                                 const std::optional<Notice>& notice) {
    if (!notice && !prompt) return std::nullopt;
    Banner banner{.text = prompt ? ui.words(prompt->text) : "", .prompt = prompt};
    double buttons =
        prompt ? button_size(ui, prompt->button).x + ui.px(6) + button_size(ui, tr("Cancel")).x
               : ui.control();
    if (notice && (!prompt || notice->tone == Notice::Tone::error)) {
        banner.text = ui.words(notice->text);
        banner.role = notice->tone == Notice::Tone::error ? Role::outside : Role::ink;
        if (!prompt) banner.offer = notice->offer;
    }
    if (banner.offer) buttons += button_size(ui, ui.commands.label(*banner.offer)).x + ui.px(6);

    banner.stacked = buttons > ui.control() && size_of(canvas).x - buttons < ui.px(300);
    const double beside = banner.stacked ? 0 : buttons;
    banner.text_width = std::max(size_of(canvas).x - beside - ui.px(44), ui.px(60));
    const Vec2 text = ui.measure(banner.text, Face::text, banner.text_width);
    const Vec2 size = banner.stacked ? Vec2{std::max(std::ceil(text.x), buttons) + ui.px(28),
                                            text.y + ui.control() + ui.px(18)}
                                     : Vec2{std::ceil(text.x) + buttons + ui.px(28),
                                            std::max(text.y, ui.control()) + ui.px(10)};
    const Vec2 corner{std::round(center_of(canvas).x - size.x / 2), canvas.min.y + ui.px(10)};
    banner.box = {corner, corner + size};
    return banner;
}

void draw_banner(Ui& ui, const Banner& banner) {
    ui.fill(banner.box, Role::card, 8);
    ui.outline(banner.box, banner.role == Role::ink ? Role::rule : banner.role, 8);
    ui.record({.role = WidgetRole::status, .name = banner.text, .place = banner.box});
    const Vec2 text = ui.measure(banner.text, Face::text, banner.text_width);
    const double middle =
        banner.stacked ? banner.box.min.y + ui.px(7) + text.y / 2 : center_of(banner.box).y;
    ui.write({banner.box.min.x + ui.px(13), middle - text.y / 2}, banner.text, Face::text,
             banner.role, banner.text_width);
    ImGui::SetCursorScreenPos(im(
        banner.stacked
            ? Vec2{banner.box.min.x + ui.px(13), banner.box.max.y - ui.control() - ui.px(6)}
            : Vec2{banner.box.min.x + std::ceil(text.x) + ui.px(23), middle - ui.control() / 2}));

    if (banner.prompt) {
        if (button(ui, banner.prompt->button, Look::strong)) ui.send(banner.prompt->command);
        ImGui::SameLine();
        if (button(ui, tr("Cancel"))) ui.send(WorkspaceCommand::escape);
        return;
    }
    if (banner.offer) {
        command_button(ui, *banner.offer);
        ImGui::SameLine();
    }
    if (icon_button(ui, Icon::close, ui.words(tr("Close")), Look::flat))
        ui.send(action::DismissNotice{});
}

/// A finger hides P, so lines point at it from beyond the finger, and a copy of it floats above.
void draw_callout(const Ui& ui, const Box& canvas, Vec2 at, const View& view) {
    const SharedExplanation explanation = ui.display.is_hidden() ? nullptr : view.explanation();
    const Headline headline = explanation ? explanation->headline(ui.words) : Headline{};
    const Role role = headline.location ? role_of(*headline.location) : Role::ink;
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        ui.line(at + way * ui.px(14), at + way * ui.px(52), role, 2);
    const std::string text = headline.location ? "P · " + headline.word : "P";
    const Vec2 half = ui.measure(text, Face::bold) / 2 + ui.px(10, 5);
    const double above = at.y - ui.px(70);
    const Vec2 middle{std::max(std::min(at.x, canvas.max.x - half.x), canvas.min.x + half.x),
                      above - half.y > canvas.min.y ? above : at.y + ui.px(70)};
    ui.fill({middle - half, middle + half}, role, 8);
    ui.write_in({middle - half, middle + half}, text, Face::bold, Role::on_strong, 0.5);
    ui.record_text(text, {middle - half, middle + half});
}

/// It comes after the floating controls, because the first item under the pointer gets it.
bool take_pointer(Ui& ui, const Box& box, const Camera& camera, const ViewStatus& status,
                  const CanvasInput& input) {
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::InvisibleButton("canvas", im(size_of(box)),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    ui.record({.role = WidgetRole::canvas,
               .name = ui.words(tr("Picture")),
               .place = box,
               .id = picture_id});
    if (ImGui::IsItemActivated()) {
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            ui.send(action::PressToPan{input.pointer.at});
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ui.send(action::DoubleClick{input.pointer});
        } else {
            ui.send(action::Press{input.pointer});
        }
    } else if (status.pressed && !ImGui::IsItemActive()) {
        ui.send(action::Release{});
    }
    const bool is_over = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const double slack = click_slack * ui.scale;
    const bool asks_for_menu =
        is_over && status.hold == Hold::opens_menu &&
        ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] <= slack * slack;
    if (asks_for_menu) ui.send(action::AimMenu{input.pointer});
    context_menu(ui, asks_for_menu, [&] { context_items(ui); });
    if (!is_over) return false;

    constexpr double pixels_per_notch = 40;
    if (input.scroll.y != 0)
        ui.send(action::Zoom{std::pow(zoom_per_notch, input.scroll.y), input.pointer.at});
    if (input.scroll.x != 0)
        ui.send(action::Pan{{camera.pixels(-pixels_per_notch * input.scroll.x), 0}});
    ui.cursor = status.cursor;
    return true;
}

}  // namespace

CanvasOutput canvas(Ui& ui, const Box& box, View& view, const std::optional<Notice>& notice,
                    const CanvasInput& input, const Annotate& annotate) {
    const ViewStatus status = view.status();
    MarkSheet sheet = sheet_for(ui, view.camera());
    const auto reserve = [&](const Box& taken) {
        sheet.reserve({(taken.min - box.min) / ui.scale, (taken.max - box.min) / ui.scale});
    };
    const std::optional<Banner> banner =
        banner_for(ui, {box.min + ui.px(status.margin.x, 0), box.max}, status.prompt, notice);

    const std::optional<Box> overlay = view.place_overlay(ui, box);
    if (banner) reserve(banner->box);

    if (overlay) reserve(*overlay);

    annotate(sheet);
    Picture picture = view.draw(std::move(sheet), {Medium::window, input.detail});
    picture.marks =
        ui.memory.glide.follow(std::move(picture.marks),
                               ui.reduces_motion ? std::nullopt : status.step(), ImGui::GetTime());
    CanvasOutput output{std::move(picture.backdrop)};
    pane("canvas", box, {}, Scrolling::fixed, [&] {
        show_marks(ui, std::move(picture.marks), box);
        if (banner) draw_banner(ui, *banner);
        if (overlay) view.overlay(ui, *overlay);
        if (ui.by_touch && status.pressed && status.scene != nullptr && status.shows_point &&
            status.focus && length(input.pointer.at - *status.focus) < view.camera().pixels(40))
            draw_callout(ui, box, box.min + view.camera().to_canvas(*status.focus) * ui.scale,
                         view);
        output.hovered = take_pointer(ui, box, view.camera(), status, input);
    });
    return output;
}

bool notice_on_sheet(Ui& ui, Box& sheet, const Notice& notice) {
    const std::optional<Banner> banner = banner_for(ui, sheet, std::nullopt, notice);
    if (!banner || banner->box.max.y + 2 * ui.control() > sheet.max.y) return false;
    const Box strip{sheet.min, {sheet.max.x, std::ceil(banner->box.max.y)}};
    pane("notice", strip, {}, Scrolling::fixed, [&] { draw_banner(ui, *banner); });
    sheet.min.y = strip.max.y;
    return true;
}

void notice_under(Ui& ui, Box& content, const Notice& notice) {
    const Box banner = banner_for(ui, content, std::nullopt, notice).value_or(Banner{}).box;
    const double height = std::ceil(size_of(banner).y + ui.px(20));
    const Box strip{{content.min.x, content.max.y - height}, content.max};
    pane("notice", strip, {}, Scrolling::fixed, [&] {
        ui.fill(strip, Role::panel);
        draw_banner(ui, banner_for(ui, strip, std::nullopt, notice).value_or(Banner{}));
    });
    content.max.y = strip.min.y;
}

}  // namespace hitlab
