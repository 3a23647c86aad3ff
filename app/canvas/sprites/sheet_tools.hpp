// Cutting a sprite's sheet into frames and choosing one, for any view that shows a sprite.
#pragma once

#include "app/canvas/view.hpp"
#include "app/scene/sheet.hpp"

namespace hitlab {

/// Whoever has the mask handles the last.
enum class SheetCommand : std::uint8_t {
    previous_frame,
    next_frame,
    pick_frame,
    take_suggestion,
    save_mask
};

namespace action {

// clang-format off
struct SetCell { Side side; Vec2 size; double margin = 0; double spacing = 0; };
struct SetFrame { Side side; double frame; };
// clang-format on

}  // namespace action

/// Shows a whole sheet in place of a view's picture, for a frame to be clicked or dragged out.
class FramePicker {
public:
    /// A sprite that has not been cut shows the suggested cells.
    FramePicker(const Sprite& sprite, std::optional<FrameGrid> suggestion, Vec2 canvas_size);

    /// Once the user has let go, picked() may have the answer.
    Reply apply(const Action& action);
    [[nodiscard]] const std::optional<Sheet>& picked() const { return picked_; }

    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    [[nodiscard]] ViewStatus status() const;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const;
    [[nodiscard]] Picture draw(MarkSheet sheet) const;

private:
    struct Drag {
        Vec2 start;
        Vec2 last;
        bool pans = false;
    };

    [[nodiscard]] Box sheet_box() const;
    [[nodiscard]] std::optional<PixelBox> dragged_frame() const;
    [[nodiscard]] std::optional<PixelBox> suggested_cell_near(const PixelBox& box) const;
    EditError release();
    void fit();

    Sheet sheet_;
    std::optional<FrameGrid> suggestion_;
    Stamp stamp_;
    Viewport viewport_;
    std::optional<Drag> drag_;
    std::optional<Sheet> picked_;
};

class SheetTools {
public:
    explicit SheetTools(Document& document) : document_(document) {}

    /// `side` is the sprite that the view is about, if any, and `canvas_size` that of its canvas.
    Reply apply(const Action& action, std::optional<Side> side, Vec2 canvas_size);
    void add_commands(CommandList& commands, std::optional<Side> side) const;

    /// Null unless a frame is being picked.
    [[nodiscard]] const FramePicker* picker() const { return picker_ ? &*picker_ : nullptr; }

    [[nodiscard]] const std::optional<FrameGrid>& suggestion() const { return suggestion_; }

    /// Gives up picking if the sprite has changed under the picker.
    void update(std::optional<Side> side);

private:
    EditError set_cell(Side side, SheetCells cells);
    EditError set_frame(Side side, double frame);
    void cut(Side side, Sheet sheet);

    Document& document_;
    std::optional<FramePicker> picker_;
    Sprite picked_from_;
    std::optional<FrameGrid> suggestion_;
    std::pair<std::shared_ptr<const Image>, SolidRule> suggested_for_;
};

Export mask_export(const std::shared_ptr<const Mask>& mask);

}  // namespace hitlab
