#include "app/widgets/panels/offset_map.hpp"

#include "app/explain/mask_cards.hpp"
#include "app/widgets/panels/sprite_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

constexpr double map_width = 176;
constexpr double padding = 8;
constexpr double legend_line_height = 18;
constexpr std::array contacts{Contact::hit, Contact::ghost, Contact::apart};

Vec2 cell_count(const OffsetMap& map) { return {1.0 * map.size.width, 1.0 * map.size.height}; }

/// The screen's pixels to a cell.
double cell_size(const Ui& ui, const OffsetMap& map) {
    return ui.px(map_width - 2 * padding) / magnitude(cell_count(map));
}

Role fill_of(Contact contact) {
    if (contact == Contact::hit) return Role::inside;
    return contact == Contact::ghost ? Role::band : Role::field_outside_near;
}

/// A row of the screen at a time, with like cells joined.
void draw_cells(const Ui& ui, const Box& area, const OffsetMap& map) {
    const double cell = cell_size(ui, map);
    const auto [columns, rows] = pixel_at(size_of(area));
    const auto contact_at = [&](std::int64_t x, std::int64_t y) {
        const Pixel at = pixel_at((corner_of({x, y}) + Vec2{0.5, 0.5}) / cell);
        return map.cells[static_cast<std::size_t>(
            std::min<std::int64_t>(at.y, map.size.height - 1) * map.size.width +
            std::min<std::int64_t>(at.x, map.size.width - 1))];
    };
    for (std::int64_t y = 0; y < rows; ++y) {
        for (std::int64_t x = 0; x < columns;) {
            const std::int64_t from = x;
            while (x < columns && contact_at(x, y) == contact_at(from, y)) ++x;
            ui.fill({area.min + corner_of({from, y}), area.min + corner_of({x, y + 1})},
                    fill_of(contact_at(from, y)));
        }
    }
}

/// The hatching is made at one size, whatever the screen's scale.
void draw_hatching(const Ui& ui, const Box& area, Mistake mistake, OffsetMapState& state) {
    const OffsetMap& map = state.map;
    const Mask& a = *map.masks.a;
    const double fineness = 2 * map_width / magnitude(cell_count(map));
    if (state.hatched != mistake || state.hatched_masks != map.masks) {
        state.hatched = mistake;
        state.hatched_masks = map.masks;
        state.hatching =
            Hatching(cell_count(map) * fineness, 1.0 * word_columns(a.width()) * a.height());
    }
    while (!state.hatching.is_finished()) {
        state.hatching.advance([&](Vec2 at) {
            return is_wrong_at(mistake, a, *map.masks.b,
                               map.first + pixel_at(at * (map.stride / fineness)));
        });
    }
    const double scale = cell_size(ui, map) / fineness;
    for (const auto& [from, to] : state.hatching.strokes()) {
        ui.line(area.min + from * scale, area.min + to * scale, Role::paper, 2.5);
        ui.line(area.min + from * scale, area.min + to * scale, Role::mismatch, 1.5);
    }
}

}  // namespace

Box place_offset_map(const Ui& ui, const Box& canvas, const Comparison& comparison,
                     OffsetMap& map) {
    if (map.masks.a != comparison.posed.a.mask || map.masks.b != comparison.posed.b.mask)
        map = map_offsets(comparison);
    const double height = std::ceil(map.size.height * cell_size(ui, map)) +
                          ui.px(3 * padding + (1 + contacts.size()) * legend_line_height);
    const Vec2 corner{canvas.min.x + ui.px(10), canvas.min.y + ui.px(10)};
    return {corner, corner + Vec2{ui.px(map_width), height}};
}

void offset_map(Ui& ui, const Box& box, const Comparison& comparison,
                std::optional<Mistake> mistake, OffsetMapState& state) {
    const OffsetMap& map = state.map;
    ui.fill(box, Role::card, 8);
    ui.outline(box, Role::rule, 8);
    const Vec2 corner = box.min + ui.px(padding, padding);
    ui.write(corner, ui.words(tr("ALL OFFSETS OF B")), Face::caption, Role::muted);

    const double cell = cell_size(ui, map);
    const Vec2 size = corner_of(pixel_at(cell_count(map) * cell + Vec2{0.99, 0.99}));
    const Vec2 start{std::round(center_of(box).x - size.x / 2),
                     corner.y + ui.px(legend_line_height)};
    const Box area{start, start + size};
    draw_cells(ui, area, map);
    if (mistake) draw_hatching(ui, area, *mistake, state);
    const Vec2 now =
        start + (corner_of(comparison.offset() - map.first) + Vec2{0.5, 0.5}) * (cell / map.stride);
    if (contains(area, now)) draw_marker(ui, {now, Symbol::square, 4, Role::paper, Role::ink});

    Vec2 line{corner.x, area.max.y + ui.px(padding)};
    for (const Contact contact : contacts) {
        ui.fill({line + ui.px(0, 3), line + ui.px(12, 15)}, fill_of(contact), 2);
        ui.write(line + ui.px(18, 1), ui.words(name_of(contact)), Face::small, Role::ink);
        line.y += ui.px(legend_line_height);
    }

    ImGui::SetCursorScreenPos(im(area.min));
    spot(ui, {WidgetRole::canvas, ui.words(tr("Map of all offsets"))}, size);
    if (ImGui::IsItemActive()) {
        const Vec2 at = from_im(ImGui::GetMousePos()) - start;
        const Vec2 inside = clamped(at, {{}, size - Vec2{1, 1}});
        const Pixel offset = map.first + pixel_at((inside + Vec2{0.5, 0.5}) * (map.stride / cell));
        if (offset != comparison.offset()) ui.send(action::SetOffset{corner_of(offset)});
    }
    if (ImGui::IsItemDeactivated()) ui.send(action::EndAdjustment{});
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::InvisibleButton("frame",
                           im(size_of(box)));  // The canvas beneath must not get the pointer.
}

std::optional<Box> place_offset_map(const Ui& ui, const Box& canvas, const SpriteCanvas& pair,
                                    OffsetMapState& state) {
    if (!pair.shows_offset_map()) return std::nullopt;
    return place_offset_map(ui, canvas, pair.editor().comparison(), state.map);
}

void offset_map(Ui& ui, const Box& box, const SpriteCanvas& pair, OffsetMapState& state) {
    const Analysis& analysis = pair.analysis();
    offset_map(ui, box, pair.editor().comparison(),
               analysis.hatching() ? analysis.mistake() : std::nullopt, state);
}

}  // namespace hitlab
