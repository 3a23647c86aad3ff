// Edits the shapes of a document's scene, with a selection and a camera of its own. It needs no
// window: pointer events arrive in world coordinates. What panels and menus do through it is in
// editing.hpp.
#pragma once

#include <string>
#include <variant>

#include "app/canvas/document.hpp"
#include "app/canvas/shapes/drag.hpp"
#include "app/canvas/shapes/group_edits.hpp"
#include "app/canvas/viewport.hpp"

namespace hitlab {

/// What a drag does. As a command, it chooses that tool.
enum class EditTool : std::uint8_t {
    move,    ///< It moves a shape, and on empty canvas it pans.
    select,  ///< It moves a shape, and on empty canvas it selects by a box.
    pan,     ///< It pans, wherever it starts but on P.
    draw,    ///< It draws a new shape.
};

class Editor {
public:
    explicit Editor(Document& document, Vec2 canvas_size = Camera{}.size);

    /// Catches up with changes made elsewhere, such as an undo.
    void update();

    /// A shape that is drawn is named in this language.
    void set_words(const Translator& words) { words_ = &words; }
    void set_tool(EditTool tool);
    void set_drawn_kind(ShapeKind kind) { drawn_kind_ = kind; }
    [[nodiscard]] EditTool tool() const { return tool_; }
    [[nodiscard]] ShapeKind drawn_kind() const { return drawn_kind_; }
    void set_rules(const EditorRules& rules) { rules_ = rules; }
    [[nodiscard]] const EditorRules& rules() const { return rules_; }

    /// What to show: during a drag, the scene as it would be if released now.
    [[nodiscard]] const Scene& scene() const {
        return preview_ ? preview_->scene : document_.scene();
    }
    /// The scene without the drag in progress. Every edit starts from it.
    [[nodiscard]] const Scene& settled() const { return document_.scene(); }
    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    Viewport& viewport() { return viewport_; }
    [[nodiscard]] const Selection& selected() const { return selected_; }
    /// The selected shape, if there is just one.
    [[nodiscard]] std::optional<std::size_t> selection() const { return selected_.only(); }
    /// The box that is being dragged out to select by.
    [[nodiscard]] std::optional<Box> marquee() const;
    /// True from selecting a shape until P is dragged.
    [[nodiscard]] bool arrows_move_selection() const {
        return arrows_move_selection_ && !selected_.shapes.empty();
    }
    void give_arrows_to_point() { arrows_move_selection_ = false; }

    /// The handle of the selected shape that the arrow keys move.
    [[nodiscard]] std::optional<Handle> focus() const { return focus_; }

    /// It may have no vertices yet, and is then no part of the scene.
    [[nodiscard]] const std::optional<Draft>& draft() const {
        return scene().draft ? scene().draft : empty_draft_;
    }

    /// Where a click would put the draft's next vertex.
    [[nodiscard]] std::optional<Vec2> aim() const { return aim_; }
    [[nodiscard]] const Target& hovered() const { return hovered_; }
    [[nodiscard]] Snap current_snap() const { return preview_ ? preview_->snap : Snap{}; }

    /// Is the button held?
    [[nodiscard]] bool is_pressed() const { return !std::holds_alternative<Idle>(gesture_); }

    /// Is a drag changing the shapes or the camera, so that a quick picture beats a fine one?
    [[nodiscard]] bool is_in_motion() const;

    // The pointer (editor_pointer.cpp).
    EditError apply(const CanvasAction& action);
    /// Selects what is under the pointer, unless it is selected already.
    void aim_menu(Pointer pointer);

    /// Drops the drag in progress, leaving the scene as it was.
    void cancel();

    /// Backs out one level: the drag, else the draft, else the tool that draws, else the focus,
    /// else the selection. False if there was none of them.
    bool escape();

    void start_draft(Draft draft);
    void shorten_draft();
    EditError finish_draft();

    // The camera.
    void resize(Vec2 canvas_size);
    void zoom(double factor, Vec2 anchor);

    void fit();

    /// Fits, and from now on makes room for this part of the world too.
    void keep_in_view(const Box& area);
    [[nodiscard]] const Box& kept_in_view() const { return kept_in_view_; }

    /// Where a frame lies under the shapes, for fits from now on. True if it has moved.
    bool place_underlay(const Box& area) { return std::exchange(underlay_, area) != area; }

    // The keyboard and the panels.
    void select(std::optional<std::size_t> shape, std::optional<Handle> focus = std::nullopt);

    /// Goes from the point through the handles of `shape`, then of the shapes after it.
    void cycle_focus(Way way, std::size_t shape);
    [[nodiscard]] bool is_on_last_handle() const;
    EditError nudge(Vec2 heading, Stride stride);
    EditError set_point(Vec2 point, Edit edit = Edit::move_point);

    // Changes. Each is one step of undo, or is refused whole.
    EditError add(std::string name, Shape shape, Edit edit = Edit::add_shape);
    EditError replace(std::size_t index, Shape shape, Edit edit);
    EditError insert_vertex(std::size_t index, VertexId after, std::optional<Vec2> at);
    /// Any other change. The selected shape must still be there.
    EditError commit(Scene scene, Edit edit);
    EditError commit(const ShapeList& shapes, Edit edit);

    // All that is selected (editor_group.cpp).
    void select_group(Selection selection);
    EditError move_group(const GroupMove& move, Edit edit);
    /// Checks the selected shapes, which are the ones that have changed.
    EditError commit_group(const ShapeList& shapes, Edit edit);
    /// They become the selection.
    EditError add_all(Scene next, const std::vector<ListedShape>& added, Edit edit);

private:
    struct Idle {};
    struct Drag {
        Target target{};
        Vec2 pressed_at{};
        bool moving = false;
        std::optional<Selection> selection_before_tap{};  ///< It is kept where a tap adds to it.
    };
    struct Pan {
        Vec2 grabbed{};
        std::optional<Target> clicked{};  ///< What it means if the pointer never moves.
        bool moving = false;
    };

    struct Marquee {
        Vec2 from{};
        Vec2 to{};
        bool extends = false;
        Target clicked{};
    };

    struct Draw {
        Vec2 from{};
        Target clicked{};
    };

    void on_press(Pointer pointer);
    void on_press_to_pan(Vec2 at);
    void on_move(Pointer pointer);
    EditError on_release();
    EditError on_double_click(Pointer pointer);
    void on_leave();
    [[nodiscard]] std::optional<Lattice> lattice() const;
    [[nodiscard]] std::string name_for(ShapeKind kind) const;
    [[nodiscard]] EditError find_held_lock(const Drag& drag) const;
    [[nodiscard]] bool is_selected(const Target& target) const;
    void select_target(const Target& target);
    void toggle(const Target& target);
    [[nodiscard]] std::optional<PlacedHandle> focused_handle() const;
    EditError add_draft_vertex();
    void aim_draft(Pointer pointer);
    void set_draft(Draft draft, Edit edit);
    EditError add_to(Scene next, std::string name, Shape shape, Edit edit);
    void bring_into_view(Vec2 p);

    Document& document_;
    Viewport viewport_;
    Box kept_in_view_;
    Box underlay_;
    ShapeList known_;  ///< The shapes that the selection was last checked against.
    const Translator* words_ = nullptr;
    EditTool tool_ = EditTool::move;
    ShapeKind drawn_kind_ = ShapeKind::rectangle;
    Selection selected_;
    bool arrows_move_selection_ = false;
    std::optional<Handle> focus_;
    std::optional<Draft> empty_draft_;
    std::optional<Vec2> aim_;
    std::variant<Idle, Drag, Pan, Marquee, Draw> gesture_;
    std::optional<Preview> preview_;
    Target hovered_;
    EditorRules rules_;
};

}  // namespace hitlab
