#include "app/widgets/fields.hpp"

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/canvas/messages.hpp"
#include "app/widgets/imgui_versions.hpp"

namespace hitlab {
namespace {

double half_of_room(const Ui& ui) {
    return std::floor((ui.room() - ImGui::GetStyle().ItemSpacing.x) / 2);
}

/// ImGui shows no label for an id that starts with ##.
std::string id_of(const std::string& name) { return "##" + name; }

/// The page's own input lies over it, and does the editing.
void draw_resting_field(const Ui& ui, const Box& box, const std::string& text) {
    ui.fill(box, Role::card, 6);
    ui.outline(box, Role::rule, 6);
    ui.write_in({box.min + ui.px(7, 0), box.max - ui.px(5, 0)}, text, Face::text, Role::ink);
}

/// What the page has sent for this field.
const SetWidgetValue* value_sent(const Ui& ui, const std::string& name) {
    const std::optional<SetWidgetValue>& value = ui.input.value;
    return value && value->id == ImGui::GetID(id_of(name).c_str()) ? &*value : nullptr;
}

/// `widget` has the field's name, its kind and its whole value, of which `text` may be a rounding.
bool input(Ui& ui, Widget widget, std::string& text, double width, ImGuiInputTextFlags flags) {
    widget.role = WidgetRole::field;
    widget.id = ImGui::GetID(id_of(widget.name).c_str());
    const bool claims = std::exchange(ui.focus_next_field, false);
    if (ui.field_editor == FieldEditor::host) {
        widget.place = place({width, row_height(ui)});
        draw_resting_field(ui, widget.place, text);
        // A phone's keyboard should not come up over a question that has not been read.
        if (claims && !ui.by_touch) ui.claimed_focus = widget.id;
        ui.record(std::move(widget));
        return false;
    }
    if (claims) ui.claimed_focus = widget.id;
    if (claims || (ui.input.arrived && ui.input.focus == widget.id) ||
        ui.input.activated == widget.id)
        imgui::edit_next_field(widget.id);
    ImGui::SetNextItemWidth(static_cast<float>(width));
    const bool result = ImGui::InputText(id_of(widget.name).c_str(), &text,
                                         flags | ImGuiInputTextFlags_AutoSelectAll);
    widget.place = {from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())};
    if (ImGui::IsItemHovered()) ui.cursor = Cursor::text;
    if (ImGui::IsItemActive()) {
        ui.typing_in = widget.id;
        widget.value = text;
        ui.outline(widget.place, Role::inside, 6);
    }
    ui.record(std::move(widget));
    return result;
}

std::optional<std::string> field(Ui& ui, const Widget& widget, const std::string& text,
                                 double width) {
    const ImGuiID key = ImGui::GetID(id_of(widget.name).c_str());
    const auto draft = ui.drafts.find(key);
    std::string typed = draft != ui.drafts.end() ? draft->second : text;
    if (input(ui, widget, typed, width, 0)) ui.drafts[key] = typed;
    if (const SetWidgetValue* sent = value_sent(ui, widget.name);
        sent != nullptr && sent->entry != Entry::typing && sent->text != widget.value)
        return sent->text;
    if (ImGui::IsItemActive()) return std::nullopt;
    const bool edited = ui.drafts.erase(key) > 0 && ui.pressed != Key::escape;
    return edited && typed != text ? std::optional(typed) : std::nullopt;
}

/// Where keys or a screen reader would put a slider.
std::optional<double> keyed_value(const Ui& ui, WidgetId id, double value, SliderRange range) {
    std::optional<double> wanted;
    if (const int steps = ui.input.steps; steps != 0 && ui.input.focus == id) {
        const double stride =
            range.scale == SliderScale::logarithmic ? std::max(std::round(value / 3), 1.0) : 1;
        wanted = std::round(value) + steps * stride;
    }
    if (ui.input.value && ui.input.value->id == id)
        wanted = parse_typed_number(ui.input.value->text);
    return wanted ? std::optional(std::max(std::min(*wanted, range.high), range.low))
                  : std::nullopt;
}

/// "1,000" is a thousand in English and one in Spanish.
bool may_group_thousands(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    return text.size() >= 5 && text.size() <= 7 && text[0] != '0' && text[text.size() - 4] == ',' &&
           std::ranges::count_if(text, is_digit) == std::ssize(text) - 1;
}

}  // namespace

bool text_input(Ui& ui, const std::string& name, std::string& text, double width, FieldKind kind) {
    const SetWidgetValue* sent = value_sent(ui, name);
    if (sent != nullptr) text = sent->text;
    const bool entered = input(ui, {.name = name, .value = text, .kind = kind}, text, width,
                               ImGuiInputTextFlags_EnterReturnsTrue);
    return entered || (sent != nullptr && sent->entry == Entry::entered);
}

std::optional<std::string> text_field(Ui& ui, const std::string& name, const std::string& text,
                                      double width) {
    return field(ui, {.name = name, .value = text}, text, width);
}

std::optional<double> number_field(Ui& ui, const std::string& name, double value, double width,
                                   FieldKind kind) {
    // At rest a long number is rounded to fit. All its digits are there to be edited.
    std::string text = full_text(value);
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const ImGuiID id = ImGui::GetID(id_of(name).c_str());
    const bool has_focus =
        ui.field_editor == FieldEditor::built_in && ui.input.shows_ring && ui.input.focus == id;
    const bool wanted =
        ImGui::GetActiveID() == id || has_focus ||
        (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
         ImGui::IsMouseHoveringRect(im(corner), im(corner + Vec2{width, row_height(ui)})));
    const auto fits = [&] { return ui.measure(text, Face::text).x <= width - ui.px(12); };
    for (int decimals = 4; !wanted && decimals > 0 && !fits(); --decimals)
        text = short_text(value, decimals);

    const std::optional<std::string> typed =
        field(ui, {.name = name, .value = full_text(value), .kind = kind}, text, width);
    if (!typed) return std::nullopt;
    if (kind != FieldKind::count && may_group_thousands(*typed)) {
        ui.send(Notice{
            tr("“{0}” could be thousands or a decimal. Type it with no comma, or with a point.",
               *typed),
            Notice::Tone::error});
        return std::nullopt;
    }
    const std::optional<double> number =
        kind == FieldKind::count ? parse_typed_count(*typed) : parse_typed_number(*typed);
    if (!number) ui.send(action::Mistype{*typed});
    return number;
}

std::optional<Vec2> pair_field(Ui& ui, const std::string& name, Vec2 value) {
    const double width = half_of_room(ui);
    const std::optional<double> x = number_field(ui, name + " x", value.x, width);
    ImGui::SameLine();
    const std::optional<double> y = number_field(ui, name + " y", value.y, width);
    if (!x && !y) return std::nullopt;
    return Vec2{x.value_or(value.x), y.value_or(value.y)};
}

Slide slider(Ui& ui, const std::string& name, double value, SliderRange range, double width) {
    const Spot area = spot(ui,
                           {.role = WidgetRole::slider,
                            .name = name,
                            .value = exact_text(value),
                            .low = range.low,
                            .high = range.high},
                           {width, row_height(ui)});
    const bool logarithmic = range.scale == SliderScale::logarithmic;
    const auto warped = [&](double number) { return logarithmic ? std::log(number) : number; };
    const double low = warped(range.low);
    const double span = std::max(warped(range.high) - low, 1e-9);
    const Vec2 start{area.box.min.x + ui.px(8), std::round(center_of(area.box).y)};
    const double reach = std::max(width - ui.px(16), 1.0);

    const Vec2 knob = start + Vec2{reach * std::clamp((warped(value) - low) / span, 0.0, 1.0), 0};
    ui.fill({start - ui.px(0, 2), start + Vec2{reach, ui.px(2)}}, Role::rule, 2);
    draw_marker(ui, {knob, Symbol::disc, area.hovered ? 8.0 : 7.0, Role::ink});

    if (const auto keyed = keyed_value(ui, ImGui::GetID(name.c_str()), value, range))
        return {keyed, true};
    Slide slide{.finished = ImGui::IsItemDeactivated()};
    if (!ImGui::IsItemActive()) return slide;
    const double at = low + span * std::clamp((ImGui::GetMousePos().x - start.x) / reach, 0.0, 1.0);
    const double slid =
        logarithmic ? tidy(std::exp(at), std::max(std::exp(at) / 10, 1.0)) : tidy(at, 1);
    if (slid != value) slide.value = slid;
    return slide;
}

Slide slider_row(Ui& ui, const Text& label, double value, SliderRange range, Caption caption) {
    const std::string text = ui.words(label);
    if (caption == Caption::shown) {
        ui.write_in(place({std::ceil(ui.measure(text, Face::small).x), row_height(ui)}), text,
                    Face::small, Role::muted);
        ImGui::SameLine();
    }
    const FieldKind kind = range.high >= 1000 ? FieldKind::count : FieldKind::number;
    const double field_width =
        ui.px((kind == FieldKind::count ? 64 : 50) + (ui.form == Form::phone ? 10 : 0));
    Slide slide =
        slider(ui, text, value, range, ui.room() - field_width - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    if (const auto typed = number_field(ui, text, value, field_width, kind)) slide = {typed, true};
    return slide;
}

void row_label(const Ui& ui, const Text& label) {
    const double width = std::max(std::floor(ui.room() * (ui.room() > ui.px(240) ? 0.3 : 0.2)),
                                  std::ceil(ui.measure(ui.words(label), Face::text).x));
    ui.write_in(place({width, row_height(ui)}), ui.words(label), Face::text, Role::muted);
    ImGui::SameLine();
}

std::optional<double> number_row(Ui& ui, const Text& label, double value) {
    row_label(ui, label);
    return number_field(ui, ui.words(label), value, half_of_room(ui));
}

std::optional<Vec2> pair_row(Ui& ui, const Text& label, Vec2 value, const Text& name) {
    row_label(ui, label);
    return pair_field(ui, ui.words(name.empty() ? label : name), value);
}

}  // namespace hitlab
