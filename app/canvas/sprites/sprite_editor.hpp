// Edits the two sprites of a document's scene, with a tool and a camera of its own.
#pragma once

#include "app/canvas/canvas_action.hpp"
#include "app/canvas/document.hpp"
#include "app/canvas/sprites/sprite_action.hpp"
#include "app/canvas/viewport.hpp"
#include "app/explain/bit_strip.hpp"
#include "app/explain/comparison.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {

/// The pixels at the left that the map of offsets takes.
inline constexpr double offset_map_margin = 190;

inline constexpr int max_brush = 256;

struct SpriteEditorState {
    Tool tool = Tool::move;
    Side selected = Side::b;
    std::optional<Pixel> probe{};
    std::optional<Framing> framing{};
    int brush = 1;  ///< Its width, in the image's pixels.
};

class SpriteEditor {
public:
    SpriteEditor(Document& document, Vec2 canvas_size, const SpriteEditorState& state = {});

    /// Catches up with changes made elsewhere, such as an undo.
    void update();
    [[nodiscard]] SpriteEditorState state() const {
        return {tool_, selected_, probe_, viewport_.framing(), brush_};
    }

    EditError apply(const CanvasAction& action);
    EditError apply(const SpriteAction& action);

    /// Of what is shown: during a drag, the pair as it would be if released now.
    [[nodiscard]] const Comparison& comparison() const { return comparison_; }
    [[nodiscard]] const SpritePair& settled() const { return sprites_of(document_.scene()); }
    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    Viewport& viewport() { return viewport_; }
    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] int brush() const { return brush_; }
    [[nodiscard]] Side selected() const { return selected_; }
    [[nodiscard]] std::optional<Side> hovered() const { return hovered_; }
    [[nodiscard]] std::optional<Pixel> probe() const { return probe_; }
    [[nodiscard]] bool is_pressed() const { return gesture_.has_value(); }

    /// Fits the sprites clear of this many pixels at the left and the bottom, now and from now on.
    void keep_clear(Vec2 margin);

    /// The word under test if it is in view, for zooming about.
    [[nodiscard]] Vec2 center_of_interest(std::size_t word) const;

    /// The change is one step of undo.
    void replace(const SpritePair& pair);

    /// Backs out one level: the drag, else the tool. False if there was neither.
    bool escape();

private:
    struct Gesture {
        Vec2 start{};
        Vec2 last{};
        std::optional<Side> side{};  ///< A drag that holds no sprite pans.
        Box box{};                   ///< The sprite's, at the start.
    };

    // sprite_pointer.cpp
    [[nodiscard]] std::optional<Side> pick(Vec2 world) const;
    EditError press(Vec2 at);
    void move(Vec2 at);
    EditError release();
    [[nodiscard]] bool is_in_empty_corner(Side side, Vec2 at) const;
    [[nodiscard]] bool can_grow(Side side) const;
    void paint(Side side, Vec2 from, Vec2 to);
    EditError toggle_probed_pixel();
    EditError set_origin(Vec2 at);
    EditError pick_key(Vec2 at);

    void set_tool(Tool tool);

    void cancel();
    void fit();
    void show(const SpritePair& pair);
    EditError commit(const SpritePair& pair, Edit edit);

    /// Commits a change to the selected sprite.
    template <class Change>
    EditError edit_selected(Edit edit, Change change) {
        SpritePair pair = settled();
        change(pair.sprites[selected_]);
        return commit(pair, edit);
    }

    Document& document_;
    Comparison comparison_;
    Viewport viewport_;
    Vec2 margin_{bit_strip_margin, bit_strip_height};
    Tool tool_ = Tool::move;
    Side selected_ = Side::b;
    int brush_ = 1;
    std::optional<Side> hovered_;
    std::optional<Pixel> probe_;
    std::optional<Gesture> gesture_;
};

}  // namespace hitlab
