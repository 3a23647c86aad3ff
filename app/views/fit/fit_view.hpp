// The Fit view: a sprite under the shapes, how well they fit it, and hitboxes that might do better.
#pragma once

#include "app/views/fit/export_summary.hpp"
#include "app/views/fit/fit_state.hpp"
#include "app/views/fit/frame_strip.hpp"
#include "app/widgets/panels/shape_panels.hpp"

namespace hitlab {

inline constexpr double max_outline_vertices = 1e9;

inline constexpr double max_piece_vertices = 64;

enum class FitCommand : std::uint8_t { play, worst_frame };

namespace action {
// clang-format off
struct SetUnderlay { std::optional<Underlay> underlay; };
struct Propose { Hitbox hitbox; };
struct FitToFrames { Frames frames; };
struct SetOutlineVertices { double count; };
struct SetPieceVertices { double count; };
struct SetOrigin { Vec2 origin; };  ///< In the frame's pixels.
struct SetPixelsPerMetre { double pixels; };
// clang-format on
}  // namespace action

class FitView final : public View {
public:
    FitView(const ViewContext& context, const FitState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override;

    [[nodiscard]] const Camera& camera() const override;
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void main_controls(Ui& ui) override;
    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;

    [[nodiscard]] const ShapeCanvas& canvas() const { return canvas_; }

private:
    void set_underlay(Scene next, std::optional<Underlay> underlay, Edit edit);
    [[nodiscard]] Hitbox kind_in_use() const;
    void refit_after_cut();
    EditError fit_to_frames(Frames frames);
    Reply take_image(const action::TakeImages& images);
    Reply take_outline(const Scene& outline);
    EditError set_outline_vertices(double count);
    EditError set_piece_vertices(double count);
    EditError set_origin(Vec2 origin);
    EditError propose(Hitbox hitbox, Edit edit);
    EditError put_hitboxes(const std::vector<ListedShape>& hitboxes, Edit edit);
    void show_frame(int frame);
    void play(double seconds);

    ViewContext context_;
    FitOptions options_;
    ShapeCanvas canvas_;
    std::vector<ListedShape>
        proposed_;                  ///< The proposals so far, to tell whether one has been edited.
    std::optional<double> played_;  ///< While it plays, the seconds that this frame has shown for.
    ScenePanelState scene_panel_;
    Hitbox last_kind_ = Hitbox::convex;  ///< The one that was last proposed.
    std::map<std::string, Sprite>
        replaced_;  ///< By name. One that is opened again gets its cut back.
    /// The sprite that was taken from under the shapes, which are still its own, and how y pointed.
    std::optional<std::pair<Side, YAxis>> taken_away_;
    FrameStrip strip_;
    ExportSummary summary_;
};

/// The notation and rounding of what is copied, and the buttons to copy and paste.
void clipboard_card(Ui& ui, const CopyStyle& current);
void copy_buttons(Ui& ui);
void export_card(Ui& ui, const CopyStyle& style, const Text& contents);

}  // namespace hitlab
