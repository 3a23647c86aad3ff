#include "app/widgets/terms.hpp"

#include <set>

#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

bool link(Ui& ui, const Box& box, const Definition& definition) {
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         ImGui::IsMouseHoveringRect(im(box.min), im(box.max));
    const double dot = std::max(ui.px(1), 1.0);
    const Vec2 start{std::round(box.min.x), std::round(box.max.y) - dot};
    for (int i = 0; 3 * dot * i < size_of(box).x; ++i) {
        const Vec2 corner = start + Vec2{3 * dot * i, 0};
        ui.fill({corner, corner + Vec2{hovered ? 3 * dot : dot, dot}},
                hovered ? Role::inside : Role::muted);
    }
    if (hovered) ui.cursor = Cursor::hand;
    const std::string name = ui.words(definition.title);
    // A term may come twice in a pane, so it is known by its place there.
    const Vec2 in_pane = box.min - from_im(ImGui::GetWindowPos()) + Vec2{0, ImGui::GetScrollY()};
    const WidgetId id =
        ImGui::GetID((name + std::to_string(in_pane.x) + std::to_string(in_pane.y)).c_str());
    ui.record({.role = WidgetRole::link, .name = name, .place = box, .id = id});
    if ((hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) || id == ui.input.activated) {
        ui.asked = &definition;
        ui.asked_at = {box.min.x, box.max.y};
    }
    return hovered;
}

/// Where the text's first few words end.
std::size_t end_of_words(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count)
        end = std::min(text.find(' ', end + 1), text.size());
    return end;
}

}  // namespace

bool link_term(Ui& ui, const Box& box, std::string_view text) {
    const Definition* definition = ui.glossary.find(text);
    return definition != nullptr && link(ui, box, *definition);
}

void paragraph_with_terms(Ui& ui, std::string_view text, Face face) {
    const double width = ui.room();
    const Vec2 space = ui.measure(" ", face);
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const std::string_view whole = text;
    std::set<const Definition*> linked;
    Vec2 at;
    while (!text.empty()) {
        std::size_t count = Glossary::longest;
        while (count > 1 && ui.glossary.find(text.substr(0, end_of_words(text, count))) == nullptr)
            --count;
        const std::string_view piece = text.substr(0, end_of_words(text, count));
        text.remove_prefix(std::min(piece.size() + 1, text.size()));

        const Vec2 size = ui.measure(piece, face);
        if (at.x > 0 && at.x + size.x > width) at = {0, at.y + space.y};
        ui.write(corner + at, piece, face, Role::ink);
        const Definition* definition = ui.glossary.find(piece);
        if (definition != nullptr && linked.insert(definition).second)
            link(ui, {corner + at, corner + at + size}, *definition);
        at.x += size.x + space.x;
    }
    ui.record_text(whole, place({width, at.y + space.y}));
}

}  // namespace hitlab
