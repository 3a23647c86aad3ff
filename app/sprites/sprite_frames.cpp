// Choosing a frame of a sprite sheet.
#include <algorithm>

#include "app/model/sheet.hpp"
#include "app/sprites/sprite_editor.hpp"

namespace hitlab {

Objection SpriteEditor::set_cell(Side side, Vec2 cell) {
    Sheet sheet = sheet_of(history_.state().sprites[side]);
    // The sides are typed one at a time, and the other may be that of a dragged frame.
    const PixelSize now = history_.state().sprites[side].image->size;
    const auto [width, height] = sheet.image->size;
    if (cell.x == now.width && width % now.width != 0) cell.x = width;
    if (cell.y == now.height && height % now.height != 0) cell.y = height;
    if (auto objection = find_cell_fault(sheet.image->size, cell)) return objection;
    sheet.grid = grid_of(sheet.image->size, {static_cast<int>(cell.x), static_cast<int>(cell.y)});
    sheet.frame = 0;
    cut(side, std::move(sheet));
    return std::nullopt;
}

Objection SpriteEditor::set_frame(Side side, double frame) {
    SpritePair pair = history_.state();
    Sheet sheet = sheet_of(pair.sprites[side]);
    if (auto objection = find_frame_fault(sheet.grid, frame + 1)) return objection;
    if (frame == sheet.frame) return std::nullopt;
    sheet.frame = static_cast<int>(frame);
    pair.sprites[side] = with_sheet(pair.sprites[side], std::move(sheet));
    return commit(pair, Edit::set_frame);
}

void SpriteEditor::cut(Side side, Sheet sheet) {
    SpritePair pair = history_.state();
    const PixelSize before = pair.sprites[side].image->size;
    pair.sprites[side] = with_sheet(pair.sprites[side], std::move(sheet));
    if (pair.sprites[side].image->size != before)
        pair = with_sprite(pair, side, pair.sprites[side]);
    commit(pair, Edit::cut_sheet);
    fit();
}

void SpriteEditor::set_tool(Tool tool) {
    cancel();
    const bool changes_picture = (tool == Tool::pick_frame) != (tool_ == Tool::pick_frame);
    tool_ = tool;
    probe_ = tool_ == Tool::probe ? std::optional(place_at(center_of(comparison_.box(selected_))))
                                  : std::nullopt;
    if (changes_picture) fit();
}

Box SpriteEditor::sheet_box() const {
    const Sprite& sprite = history_.state().sprites[selected_];
    const PixelSize size = (sprite.sheet ? sprite.sheet->image : sprite.image)->size;
    return world_box({}, {0, 0, size.width, size.height});
}

std::optional<PixelBox> SpriteEditor::dragged_frame() const {
    if (tool_ != Tool::pick_frame || !gesture_ || !gesture_->side ||
        length(gesture_->last - gesture_->start) < camera_.pixels(click_slack))
        return std::nullopt;
    const Box dragged = box_between(world_of(gesture_->start), world_of(gesture_->last));
    const Vec2 size = size_of(sheet_box());
    const auto line = [](double at, double side) {
        return static_cast<int>(std::round(std::clamp(at, 0.0, side)));
    };
    return PixelBox{line(dragged.min.x, size.x), line(dragged.min.y, size.y),
                    line(dragged.max.x, size.x), line(dragged.max.y, size.y)};
}

/// A drag makes new cells, and a click chooses one of those that there are.
Objection SpriteEditor::pick_frame() {
    const std::optional<PixelBox> dragged = dragged_frame();
    Pixel within = place_at(gesture_ ? gesture_->last : Vec2{});
    cancel();
    Sheet sheet = sheet_of(history_.state().sprites[selected_]);
    if (dragged) {
        if (dragged->left == dragged->right || dragged->top == dragged->bottom)
            return tr("that rectangle holds no pixel of the sheet");
        sheet.grid = grid_through(sheet.image->size, *dragged);
        within = {dragged->left, dragged->top};
    }
    const std::optional<int> frame = frame_at(sheet.grid, within);
    if (!frame) return std::nullopt;
    sheet.frame = *frame;
    tool_ = Tool::move;
    cut(selected_, std::move(sheet));
    return std::nullopt;
}

}  // namespace hitlab
