// The two sprites being compared, with their history, tool and camera. It needs no window.
#pragma once

#include "app/editor/canvas_action.hpp"
#include "app/editor/history.hpp"
#include "app/sprites/comparison.hpp"
#include "app/sprites/sprite_action.hpp"

namespace hitlab {

/// The pixels at the bottom of the canvas that the rows of bits take, and those at the left for the
/// rows' names.
inline constexpr double bit_strip_height = 178;
inline constexpr double bit_strip_margin = 84;

/// The pixels at the left that the map of offsets takes.
inline constexpr double offset_map_margin = 190;

class SpriteEditor {
public:
    SpriteEditor(SpritePair pair, Vec2 canvas_size);

    Objection apply(const CanvasAction& action);
    Objection apply(const SpriteAction& action);

    /// Of what is shown: during a drag, the pair as it would be if released now.
    [[nodiscard]] const Comparison& comparison() const { return comparison_; }
    [[nodiscard]] const History<SpritePair>& history() const { return history_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] Side selected() const { return selected_; }
    [[nodiscard]] std::optional<Side> hovered() const { return hovered_; }
    [[nodiscard]] std::optional<Pixel> probe() const { return probe_; }
    [[nodiscard]] bool is_pressed() const { return gesture_.has_value(); }

    /// The test's first step compares the boxes, and each of the others a word. The last one is
    /// shown until the user steps.
    [[nodiscard]] std::size_t step_count() const { return comparison_.words.size() + 1; }
    [[nodiscard]] std::size_t step_index() const {
        return std::min(step_.value_or(step_count()), step_count() - 1);
    }
    [[nodiscard]] std::size_t word_index() const {
        return std::max<std::size_t>(step_index(), 1) - 1;
    }
    void go_to_step(std::size_t index);

    /// While a frame is being picked the canvas shows the selected sprite's sheet, in this box.
    [[nodiscard]] Box sheet_box() const;
    [[nodiscard]] std::optional<PixelBox> dragged_frame() const;

    void resize(Vec2 canvas_size);

    /// Fits the sprites clear of this many pixels at the left and the bottom, now and from now on.
    void keep_clear(Vec2 margin);

    /// The word under test if it is in view, for zooming about.
    [[nodiscard]] Vec2 center_of_interest() const;

    /// As one step of undo.
    void replace(const SpritePair& pair);

    /// Likewise, but the camera stays where it is.
    void reload(const SpritePair& pair) { commit(pair, Edit::reload); }
    void travel(Way way);

    /// Backs out one level: the drag, else the tool.
    void escape();

private:
    struct Gesture {
        Vec2 start{};
        Vec2 last{};
        std::optional<Side> side{};  ///< With none, it pans.
    };

    // sprite_pointer.cpp
    [[nodiscard]] std::optional<Side> pick(Vec2 world) const;
    Objection press(Vec2 at);
    void move(Vec2 at);
    Objection release();
    void paint(Side side, Vec2 from, Vec2 to);
    Objection set_origin(Vec2 at);
    Objection pick_key(Vec2 at);

    // sprite_frames.cpp
    Objection set_cell(Side side, Vec2 cell);
    Objection set_frame(Side side, double frame);
    Objection pick_frame();
    void cut(Side side, Sheet sheet);
    void set_tool(Tool tool);

    void cancel();
    void fit();
    void show(const SpritePair& pair);
    Objection commit(const SpritePair& pair, Edit edit);

    /// Commits a change to the selected sprite.
    template <class Change>
    Objection edit_selected(Edit edit, Change change) {
        SpritePair pair = history_.state();
        change(pair.sprites[selected_]);
        return commit(pair, edit);
    }

    History<SpritePair> history_;
    Comparison comparison_;
    Camera camera_;
    bool fitted_ = false;
    Vec2 margin_{bit_strip_margin, bit_strip_height};
    Tool tool_ = Tool::move;
    Side selected_ = Side::b;
    std::optional<Side> hovered_;
    std::optional<Pixel> probe_;
    std::optional<Gesture> gesture_;
    std::optional<std::size_t> step_;
};

/// With one sprite replaced, and B put over the top right corner of A's image.
SpritePair with_sprite(SpritePair pair, Side side, Sprite sprite);

}  // namespace hitlab
