#include "app/workbench/frame_pictures.hpp"

#include "app/model/sheet.hpp"

namespace hitlab {
namespace {

void mark_cells(MarkSheet& sheet, const FrameGrid& grid) {
    const auto [width, height] = grid.cell;
    if (std::min(width, height) < sheet.camera().pixels(4)) return;
    const auto corner = [&](int column, int row) {
        return world_of(
            Pixel{grid.left + column * grid.cell.width, grid.top + row * grid.cell.height});
    };
    for (int column = 0; column <= grid.columns; ++column)
        sheet.texture({corner(column, 0), corner(column, grid.rows)}, {Role::axis, 1});
    for (int row = 0; row <= grid.rows; ++row)
        sheet.texture({corner(0, row), corner(grid.columns, row)}, {Role::axis, 1});
}

}  // namespace

std::vector<Stamp> draw_underlay(MarkSheet& sheet, const Fitting& fitting, Reveal reveal) {
    const Footprint& footprint = fitting.inputs().footprint;
    sheet.box(footprint.box(), {Role::axis, 1});
    std::vector<Stamp> stamps{{fitting.frame(), footprint.corner, Role::ink, fitting.colors()}};
    if (reveal == Reveal::hidden || fitting.inputs().shapes.size() == 0) return stamps;
    stamps.push_back({fitting.ghosts(),
                      footprint.to_world(-corner_of(fitting.cover().frame_corner)), ghost_role});
    stamps.push_back({fitting.misses(), footprint.corner, miss_role, nullptr, true});
    return stamps;
}

Picture SheetArtist::draw(const SpriteEditor& editor, MarkSheet sheet) {
    const Sprite& sprite = editor.history().state().sprites[editor.selected()];
    if (sprite != sprite_) {
        const std::shared_ptr<const Image> image = sheet_of(sprite).image;
        stamp_ = {std::make_shared<const Mask>(image->size.width, image->size.height),
                  {},
                  Role::ink,
                  image};
        sprite_ = sprite;
    }
    sheet.box(editor.sheet_box(), {Role::muted, 1.25});
    if (const std::optional<PixelBox> dragged = editor.dragged_frame()) {
        const Box box = world_box({}, *dragged);
        sheet.box(box, {Role::inside, 2.5});
        sheet.label({center_of(box).x, box.max.y},
                    {std::to_string(dragged->right - dragged->left) + "×" +
                         std::to_string(dragged->bottom - dragged->top),
                     {Role::inside, Face::bold},
                     Priority::point});
    } else if (sprite.sheet) {
        mark_cells(sheet, sprite.sheet->grid);
        sheet.box(world_box({}, frame_box(sprite.sheet->grid, sprite.sheet->frame)),
                  {Role::inside, 2.5});
    }
    return {{.drawing = {.camera = editor.camera(), .stamps = {stamp_}}},
            std::move(sheet).finish()};
}

}  // namespace hitlab
