// The view A point: P is tested against the shapes of the document.
#pragma once

#include "app/explain/steps/microscope.hpp"
#include "app/views/shapes/shapes_state.hpp"
#include "app/widgets/code_pane.hpp"
#include "app/widgets/panels/shape_panels.hpp"

namespace hitlab {

namespace action {
struct SetCoarseness {
    int coarseness;
};
}  // namespace action

struct LocalPaneState {
    Camera camera{};
    std::optional<Vec2> grip{};  ///< The offset from the pointer to P, while P is dragged.
};

class ShapesView final : public View {
public:
    ShapesView(const ViewContext& context, const ShapesState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    [[nodiscard]] SharedExplanation explanation() const override;

    [[nodiscard]] const Camera& camera() const override;
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    std::vector<Picture> side_figures() override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;
    void control(Ui& ui, Control control) override;

    [[nodiscard]] const ShapeCanvas& canvas() const { return canvas_; }
    [[nodiscard]] const Analysis& analysis() const { return analysis_; }

private:
    [[nodiscard]] bool shows_local_space() const;
    Reply nudge_by_cells(const action::Nudge& nudge);
    void show_failure();
    void open_counterexample(Mistake mistake);

    void local_pane(Ui& ui, const Box& box);                         // local_pane.cpp
    [[nodiscard]] Picture local_figure(const Replay& replay) const;  // local_pane.cpp
    [[nodiscard]] std::vector<Picture> microscope_figures(
        const ShapeResult& subject) const;                     // microscope_panels.cpp
    void microscope_panels(Ui& ui, const ResultPanes& panes);  // microscope_panels.cpp

    ViewContext context_;
    ShapeCanvas canvas_;
    Analysis analysis_;
    int coarseness_;
    bool point_was_moved_;
    std::optional<MistakeCheck> mistake_check_;  ///< It is there while a mistake is being checked.

    // What the panels keep from frame to frame.
    ScenePanelState scene_panel_;
    InspectorState inspector_;
    LocalPaneState local_pane_;
    CodeScroll code_scroll_;
    std::optional<Microscope> microscope_;
};

}  // namespace hitlab
