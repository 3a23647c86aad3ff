#include "app/base/numbers.hpp"
#include "app/canvas/sprites/sheet_tools.hpp"
#include "app/scene/posing.hpp"
#include "app/scene/sheet.hpp"

namespace hitlab {
namespace {

void mark_cells(MarkSheet& sheet, const FrameGrid& grid) {
    if (std::min(grid.cell.width, grid.cell.height) < sheet.camera().pixels(4)) return;
    const PixelBox first = frame_box(grid, 0);
    const PixelBox last = frame_box(grid, grid.count() - 1);
    const auto line = [&](Pixel from, Pixel to) {
        sheet.texture({world_of(from), world_of(to)}, {Role::axis, 1});
    };
    for (int column = 0; column < grid.columns; ++column) {
        const PixelBox cell = frame_box(grid, column);
        for (const int x : {cell.left, cell.right}) line({x, first.top}, {x, last.bottom});
    }
    for (int row = 0; row < grid.rows; ++row) {
        const PixelBox cell = frame_box(grid, row * grid.columns);
        for (const int y : {cell.top, cell.bottom}) line({first.left, y}, {last.right, y});
    }
}

}  // namespace

FramePicker::FramePicker(const Sprite& sprite, std::optional<FrameGrid> suggestion,
                         Vec2 canvas_size)
    : sheet_(sheet_of(sprite)),
      suggestion_(suggestion),
      stamp_{std::make_shared<const Mask>(sheet_.image->size.width, sheet_.image->size.height),
             {},
             Role::ink,
             sheet_.image},
      viewport_(canvas_size, WorldUnit::pixel) {
    if (suggestion && !sprite.sheet) sheet_.grid = *suggestion;
    fit();
}

void FramePicker::fit() {
    viewport_.fit([box = sheet_box()](const Camera& camera) { return fitted(camera, box); });
}

Box FramePicker::sheet_box() const {
    return world_box({}, {0, 0, sheet_.image->size.width, sheet_.image->size.height});
}

Reply FramePicker::apply(const Action& action) {
    using namespace action;
    if (Reply reply = viewport_.apply(action)) return reply;
    return route(
        action, [&](const Press& press) { drag_ = {press.pointer.at, press.pointer.at}; },
        [&](const DoubleClick& click) { drag_ = {click.pointer.at, click.pointer.at}; },
        [&](const PressToPan& press) { drag_ = {press.at, press.at, true}; },
        [&](const Move& move) {
            if (drag_) drag_->last = move.pointer.at;
            if (drag_ && drag_->pans) viewport_.pan(drag_->start - drag_->last);
        },
        [&](Release) { return release(); }, [&](CancelDrag) { drag_.reset(); }, [&](Fit) { fit(); },
        [&](const Nudge& nudge) { viewport_.pan(nudge.heading * camera().pixels(40)); });
}

std::optional<PixelBox> FramePicker::dragged_frame() const {
    if (!drag_ || drag_->pans || length(drag_->last - drag_->start) < camera().pixels(click_slack))
        return std::nullopt;
    const Box dragged = box_between(world_of(drag_->start), world_of(drag_->last));
    const Vec2 size = size_of(sheet_box());
    const auto line = [](double at, double side) {
        return static_cast<int>(std::round(std::clamp(at, 0.0, side)));
    };
    const PixelBox box{line(dragged.min.x, size.x), line(dragged.min.y, size.y),
                       line(dragged.max.x, size.x), line(dragged.max.y, size.y)};
    return suggested_cell_near(box).value_or(box);
}

/// A drag that is a pixel or so out would otherwise lose whole rows and columns of frames.
std::optional<PixelBox> FramePicker::suggested_cell_near(const PixelBox& box) const {
    const Pixel middle{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    const std::optional<int> frame = suggestion_ ? frame_at(*suggestion_, middle) : std::nullopt;
    if (!frame) return std::nullopt;
    const PixelBox cell = frame_box(*suggestion_, *frame);
    const int slack = std::max(std::min(suggestion_->cell.width, suggestion_->cell.height) / 8, 1);
    const int error =
        std::max({std::abs(cell.left - box.left), std::abs(cell.top - box.top),
                  std::abs(cell.right - box.right), std::abs(cell.bottom - box.bottom)});
    return error <= slack ? std::optional(cell) : std::nullopt;
}

/// A drag makes new cells, and a click chooses one of those that there are.
EditError FramePicker::release() {
    const std::optional<PixelBox> dragged = dragged_frame();
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag || drag->pans) return std::nullopt;
    Sheet sheet = sheet_;
    Pixel within = place_at(drag->last);
    if (dragged) {
        if (dragged->left == dragged->right || dragged->top == dragged->bottom)
            return tr("that rectangle holds no pixel of the sheet");
        sheet.grid = suggested_cell_near(*dragged) ? suggestion_.value()
                                                   : grid_through(sheet.image->size, *dragged);
        within = {dragged->left, dragged->top};
    }
    if (const std::optional<int> frame = frame_at(sheet.grid, within)) {
        sheet.frame = *frame;
        picked_ = std::move(sheet);
    }
    return std::nullopt;
}

ViewStatus FramePicker::status() const {
    return {.hint = tr("Drag round a frame, or click a cell · Esc cancels"),
            .touch_hint = tr("Drag round a frame, or tap a cell"),
            .cursor = Cursor::crosshair,
            .pressed = drag_.has_value()};
}

Text FramePicker::position_text(Vec2 on_canvas) const {
    return tr("pixel {0}", point_text(corner_of(place_at(camera().to_world(on_canvas)))));
}

Picture FramePicker::draw(MarkSheet sheet) const {
    sheet.box(sheet_box(), {Role::muted, 1.25});
    if (const std::optional<PixelBox> dragged = dragged_frame()) {
        const Box box = world_box({}, *dragged);
        const std::string size = std::to_string(dragged->right - dragged->left) + "×" +
                                 std::to_string(dragged->bottom - dragged->top);
        sheet.box(box, {Role::inside, 2.5});
        sheet.label({center_of(box).x, box.max.y},
                    {size, {Role::inside, Face::bold}, Priority::point});
    } else if (sheet_.grid.cell != sheet_.image->size) {
        mark_cells(sheet, sheet_.grid);
        sheet.box(world_box({}, frame_box(sheet_.grid, sheet_.frame)), {Role::inside, 2.5});
    }
    return {{.drawing = {.camera = camera(), .stamps = {stamp_}}}, std::move(sheet).finish()};
}

}  // namespace hitlab
