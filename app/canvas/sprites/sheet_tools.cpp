#include "app/canvas/sprites/sheet_tools.hpp"

#include "app/canvas/shapes/fitting.hpp"
#include "app/io/png.hpp"
#include "app/scene/gutters.hpp"
#include "app/scene/sheet.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {

Reply SheetTools::apply(const Action& action, std::optional<Side> side, Vec2 canvas_size) {
    if (picker_ && side) {
        if (action.as<action::Escape>() || action.as<action::Exit>() ||
            action.as<SheetCommand>() == SheetCommand::pick_frame) {
            picker_.reset();
            return Reply::done();
        }
        const Reply reply = picker_->apply(action);
        if (const std::optional<Sheet> picked = picker_->picked()) {
            picker_.reset();
            cut(*side, *picked);
        }
        if (reply && !action.as<action::Resize>())
            return reply;  // The view's own canvas changes size too.
    }
    const auto obey = [&](SheetCommand command) {
        if (!side || command == SheetCommand::save_mask) return Reply();
        const Sprite& sprite = sprites_of(document_.scene()).sprites[*side];
        if (command == SheetCommand::pick_frame) {
            picker_.emplace(picked_from_ = sprite, suggestion_, canvas_size);
            return Reply::done();
        }
        const Sheet sheet = sheet_of(sprite);
        if (command == SheetCommand::take_suggestion) {
            if (suggestion_) cut(*side, {sheet.image, *suggestion_});
            return Reply::done();
        }
        const int count = sheet.grid.count();
        const int next = sheet.frame + (command == SheetCommand::next_frame ? 1 : count - 1);
        return Reply(set_frame(*side, next % count));
    };
    return route(
        action, obey,
        [&](action::SetCell cell) {
            return set_cell(cell.side, {cell.size, cell.margin, cell.spacing});
        },
        [&](action::SetFrame frame) { return set_frame(frame.side, frame.frame); });
}

void SheetTools::update(std::optional<Side> side) {
    if (picker_ && (!side || sprites_of(document_.scene()).sprites[*side] != picked_from_))
        picker_.reset();
    if (!side) return;
    const SpritePair& pair = sprites_of(document_.scene());
    const Sprite& sprite = pair.sprites[*side];
    const std::pair whole(sprite.sheet ? sprite.sheet->image : sprite.image, pair.rule);
    if (std::exchange(suggested_for_, whole) != whole)
        suggestion_ = suggested_grid(*whole.first, pair.rule);
}

void SheetTools::add_commands(CommandList& commands, std::optional<Side> side) const {
    using enum SheetCommand;
    const bool has_frames = side && sprites_of(document_.scene()).sprites[*side].sheet;
    commands.add({previous_frame,
                  CommandGroup::keyboard,
                  tr("Previous frame"),
                  {plain_key('a')},
                  has_frames});
    commands.add(
        {next_frame, CommandGroup::keyboard, tr("Next frame"), {plain_key('d')}, has_frames});
    commands.add({pick_frame,
                  CommandGroup::keyboard,
                  tr("Pick on the sheet"),
                  {plain_key('r')},
                  side.has_value(),
                  picker_.has_value()});
    if (side && suggestion_ &&
        sprites_of(document_.scene()).sprites[*side].sheet.value_or(Sheet{}).grid != *suggestion_)
        commands.add({take_suggestion, CommandGroup::keyboard,
                      tr("Cut into {0} cells of {1}×{2}", suggestion_->count(),
                         suggestion_->cell.width, suggestion_->cell.height)});
    commands.add(
        {save_mask, CommandGroup::file, tr("Save the mask as PNG…"), {}, side.has_value()});
}

EditError SheetTools::set_cell(Side side, SheetCells cells) {
    Sheet sheet = sheet_of(sprites_of(document_.scene()).sprites[side]);
    const SheetCells now = cells_of(sheet.grid);
    const auto [width, height] = sheet.image->size;
    // The numbers are typed one at a time. A side that was not typed, and no longer fits, is whole.
    if (cells.size.x == now.size.x && !cells_along(width, cells.size.x, cells))
        cells.size.x = width - 2 * cells.margin;
    if (cells.size.y == now.size.y && !cells_along(height, cells.size.y, cells))
        cells.size.y = height - 2 * cells.margin;
    if (std::min(width, height) <= 2 * cells.margin && !(Vec2{1, 1} <= cells.size))
        return tr("that margin leaves nothing of a sheet of {0}×{1}", width, height);
    if (auto error = find_cell_fault(sheet.image->size, cells))
        return cells.size != now.size && cells.margin + cells.spacing == 0
                   ? tr("{0}; if it has a margin or a spacing, type those first", *error)
                   : error;
    sheet.grid = grid_of(sheet.image->size, cells);
    sheet.frame = 0;
    cut(side, std::move(sheet));
    return std::nullopt;
}

EditError SheetTools::set_frame(Side side, double frame) {
    SpritePair pair = sprites_of(document_.scene());
    Sheet sheet = sheet_of(pair.sprites[side]);
    if (auto error = find_frame_fault(sheet.grid, frame + 1)) return error;
    if (frame == sheet.frame) return std::nullopt;
    sheet.frame = static_cast<int>(frame);
    pair.sprites[side] = with_sheet(pair.sprites[side], std::move(sheet));
    document_.look(with_sprites(document_.scene(), pair));
    return std::nullopt;
}

void SheetTools::cut(Side side, Sheet sheet) {
    SpritePair pair = sprites_of(document_.scene());
    // A click on a cell only chooses the frame.
    if (sheet_of(pair.sprites[side]).grid == sheet.grid) {
        set_frame(side, sheet.frame);
        return;
    }
    const PixelSize before = pair.sprites[side].image->size;
    pair.sprites[side] = with_sheet(pair.sprites[side], std::move(sheet));
    if (pair.sprites[side].image->size != before)
        pair = with_sprite(pair, side, pair.sprites[side]);
    document_.commit(with_sprites(document_.scene(), pair), Edit::cut_sheet);
}

Export mask_export(const std::shared_ptr<const Mask>& mask) {
    return {
        tr("Save the mask"), tr("mask"), {{".png", [=] { return encode_png(image_of(*mask)); }}}};
}

}  // namespace hitlab
