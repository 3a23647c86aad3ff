#include "app/gui/gui.hpp"

#include <algorithm>
#include <utility>

#include "app/gui/canvas.hpp"
#include "app/gui/dialogs.hpp"
#include "app/gui/drone_panels.hpp"
#include "app/gui/game_panels.hpp"
#include "app/gui/input_queue.hpp"
#include "app/gui/lesson_panels.hpp"
#include "app/gui/panels.hpp"
#include "app/gui/study_panels.hpp"
#include "app/gui/terms.hpp"

namespace hitlab {
namespace {

/// ImGui sizes a new menu or dialog, and moves the focus, over the frames after it appears.
constexpr int settling_frames = 3;

/// Seconds of stillness after a zoom before the field is sampled finely again.
constexpr double refine_delay = 0.15;

bool is_popup_open() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup); }

Arrangement arrangement_of(const Workbench& workbench) {
    const Preferences& preferences = workbench.preferences();
    Arrangement arrangement{.left = workbench.lecture() ? LeftPane::lesson : LeftPane::tools,
                            .local_view = workbench.shows_local_view(),
                            .projector = preferences.projector,
                            .text_size = preferences.text_size};
    if (workbench.lens() == Lens::steps || workbench.mistake()) arrangement.dock = Dock::code;
    if (workbench.lens() == Lens::microscope) arrangement.dock = Dock::microscope;
    return arrangement;
}

}  // namespace

class Gui::State {
public:
    explicit State(Workbench& workbench) : workbench_(workbench) {}

    void push(InputEvent event) { queue_.push(std::move(event)); }
    [[nodiscard]] bool has_input() const { return !queue_.is_empty(); }

    bool resize(PixelSize window, double density) {
        const Layout layout = layout_for(window, density, arrangement_of(workbench_));
        if (layout != layout_) unsettled_ = settling_frames;
        layout_ = layout;
        ImGui::GetIO().DisplaySize = im(layout.status.max);
        workbench_.apply(action::Resize{size_of(layout.canvas) / layout.scale});
        return fonts_.load(static_cast<float>(layout.scale));
    }

    Scenery frame(double now) {
        const double elapsed = std::clamp(now - std::exchange(last_time_, now), 1e-4, 10.0);
        ImGui::GetIO().DeltaTime = static_cast<float>(elapsed);
        if (is_animating()) workbench_.apply(action::Tick{std::min(elapsed, 0.1)});
        if (!queue_.is_empty()) unsettled_ = settling_frames;
        const Dialog dialog_before = workbench_.keeper().dialog();
        const FrameInput input = paused_ > 0 ? FrameInput{} : queue_.feed(keyboard_);
        paused_ = std::max(paused_ - 1, 0);
        ImGui::NewFrame();

        const std::optional<Key> pressed = act_on(input);
        if (input.scroll != Vec2{}) refine_at_ = now + refine_delay;
        const bool rough = workbench_.editor().is_in_motion() || now < refine_at_;
        if (glossary_.language() != workbench_.words().language())
            glossary_ = Glossary(workbench_.words());
        Ui ui{fonts_,
              workbench_.words(),
              glossary_,
              drafts_,
              workbench_.preferences().theme,
              layout_.scale,
              pressed};
        ui.lit = lit_;
        Scenery scenery{layout_, ui.theme,
                        draw(ui, {pointer(), input.scroll, rough ? Detail::draft : Detail::fine})};
        ImGui::Render();
        if (std::exchange(lit_, ui.pointed) != ui.pointed) unsettled_ = settling_frames;

        keyboard_ = ui.typing ? Keyboard::field : Keyboard::shortcuts;
        if (!ui.typing) drafts_.clear();  // Any that is left belongs to a field that has gone.
        for (const Action& action : ui.actions) workbench_.apply(action);
        // What is typed straight after opening a dialog, or a folder in it, is meant for its field.
        const Dialog dialog = workbench_.keeper().dialog();
        if (dialog != dialog_before || (dialog != Dialog::none && input.field_key == Key::enter)) {
            paused_ = settling_frames;
        }
        unsettled_ =
            ui.actions.empty() && paused_ == 0 ? std::max(unsettled_ - 1, 0) : settling_frames;

        scenery.cursor = ui.cursor;
        scenery.clipboard = workbench_.take_clipboard_request();
        scenery.title = ui.words(workbench_.keeper().document().title) +
                        (workbench_.is_unsaved() ? " * – hitlab" : " – hitlab");
        if (now < refine_at_) scenery.wake_in = refine_at_ - now;
        if (is_animating() || (workbench_.view() == View::shapes && canvas_.artist.is_busy()))
            scenery.wake_in = 0.001;
        if (unsettled_ > 0 || !queue_.is_empty() || scenery.clipboard.paste) scenery.wake_in = 0;
        return scenery;
    }

private:
    [[nodiscard]] bool is_animating() const {
        if (workbench_.keeper().dialog() == Dialog::opening) return true;
        return workbench_.is_playing() && workbench_.keeper().dialog() == Dialog::none;
    }

    [[nodiscard]] Vec2 canvas_pointer() const {
        return (queue_.pointer() - layout_.canvas.min) / layout_.scale;
    }

    /// Alt turns snapping off while it is held.
    [[nodiscard]] Pointer pointer() const {
        return {workbench_.camera().to_world(canvas_pointer()),
                queue_.modifiers().alt ? Snapping::off : workbench_.preferences().snapping,
                queue_.pointer_kind() == PointerKind::finger ? finger_reach : 1};
    }

    /// Whatever needs no widget is done before drawing, so that it shows in this very frame.
    /// Returns the key that is left for a menu, a dialog or a field.
    std::optional<Key> act_on(const FrameInput& input) {
        if (input.leave_field) ImGui::ClearActiveID();
        if (input.lost_focus || input.close_requested) workbench_.apply(action::CancelDrag{});
        if (canvas_.hovered || workbench_.is_pressed()) {
            workbench_.apply(action::Move{pointer()});
        } else {
            workbench_.apply(action::Leave{});
        }
        if (!input.dropped.empty()) workbench_.apply(action::OpenFiles{input.dropped});
        if (input.pasted) workbench_.apply(action::Paste{*input.pasted});
        for (const std::filesystem::path& path : input.changed)
            workbench_.apply(action::Reload{path});
        if (input.close_requested) workbench_.apply(GeneralCommand::quit);

        for (std::optional<KeyPress> press = input.key; press; press = queue_.take_key()) {
            if (workbench_.keeper().dialog() != Dialog::none || is_popup_open()) return press->key;
            if (const std::optional<Action> action = action_for(*press, workbench_.view()))
                workbench_.apply(*action);
            if (workbench_.keeper().dialog() != Dialog::none) break;
        }
        return input.field_key == Key::escape ? input.field_key : std::nullopt;
    }

    void draw_summary_of_shapes(Ui& ui) {
        Box verdict = layout_.right;
        if (const std::optional<std::size_t> selection = workbench_.editor().selection()) {
            verdict.max.y -=
                std::round(std::clamp(inspector_.height, ui.px(46), size_of(verdict).y * 0.5));
            inspector(ui, {{verdict.min.x, verdict.max.y}, layout_.right.max}, workbench_,
                      *selection, inspector_);
        }
        if (workbench_.reveal() == Reveal::hidden) return hidden_panel(ui, verdict, workbench_);
        verdict_panel(ui, verdict, workbench_, verdict_panel_);
    }

    void draw_right_panes(Ui& ui) {
        const Box& right = layout_.right;
        switch (workbench_.lens()) {
            case Lens::steps: return step_panels(ui, right, layout_.dock, workbench_, study_);
            case Lens::mistakes: return mistake_panels(ui, right, layout_.dock, workbench_, study_);
            case Lens::microscope:
                return microscope_panels(ui, right, layout_.dock, workbench_, study_);
            case Lens::fitting: return fit_panel(ui, right, workbench_);
            case Lens::summary: break;
        }
        if (workbench_.view() != View::shapes && workbench_.reveal() == Reveal::hidden)
            return hidden_panel(ui, right, workbench_);
        switch (workbench_.view()) {
            case View::shapes: return draw_summary_of_shapes(ui);
            case View::masks: return comparison_panel(ui, right, workbench_, comparison_panel_);
            case View::swarm: return swarm_figures(ui, right, workbench_.swarm());
            case View::lessons: return;
            case View::drone: return drone_figures(ui, right, workbench_);
        }
    }

    void draw_tools(Ui& ui, const Box& box) {
        switch (workbench_.view()) {
            case View::shapes: return scene_panel(ui, box, workbench_, scene_panel_);
            case View::masks: return sprite_panel(ui, box, workbench_);
            case View::swarm: return swarm_panel(ui, box, workbench_);
            case View::lessons: return;
            case View::drone: return drone_panel(ui, box, workbench_);
        }
    }

    Backdrop draw_workbench(Ui& ui, const CanvasInput& input) {
        // Fields come before anything that can be clicked to leave them, so that what was typed is
        // applied first.
        const auto tools = [&](const Box& box) { draw_tools(ui, box); };
        workbench_.lecture() ? lesson_pane(ui, layout_.left, workbench_, lesson_pane_, tools)
                             : tools(layout_.left);
        draw_right_panes(ui);
        if (!is_empty(layout_.local_view))
            local_pane(ui, layout_.local_view, workbench_, local_pane_);
        return canvas(ui, layout_.canvas, workbench_, input, canvas_);
    }

    Backdrop draw(Ui& ui, const CanvasInput& input) {
        apply_style(ui);
        imgui::push_font(fonts_.font(Face::text), fonts_.size(Face::text));
        Backdrop backdrop{.drawing = {workbench_.camera()}};
        if (workbench_.view() == View::lessons) {
            canvas_.hovered = false;
            lesson_list(ui, {layout_.left.min, {layout_.status.max.x, layout_.status.min.y}},
                        workbench_, lesson_list_);
        } else {
            backdrop = draw_workbench(ui, input);
        }
        top_bar(ui, layout_.top_bar, workbench_);
        definition_popup(ui, definition_);
        status_line(ui, layout_.status, workbench_,
                    canvas_.hovered ? std::optional(canvas_pointer()) : std::nullopt);
        dialogs(ui, workbench_, dialogs_);
        ImGui::PopFont();
        return backdrop;
    }

    Workbench& workbench_;
    Layout layout_;
    Fonts fonts_;
    Glossary glossary_{workbench_.words()};
    InputQueue queue_;
    Keyboard keyboard_ = Keyboard::shortcuts;
    FieldDrafts drafts_;
    Role lit_ = Role::none;
    double last_time_ = 0;
    double refine_at_ = 0;
    int unsettled_ = 0;  ///< Frames still to draw before sleeping.
    int paused_ = 0;     ///< Frames still to draw before taking more input.

    ScenePanelState scene_panel_;
    VerdictPanelState verdict_panel_;
    InspectorState inspector_;
    ComparisonPanelState comparison_panel_;
    StudyPanelState study_;
    LocalPaneState local_pane_;
    LessonListState lesson_list_;
    LessonPaneState lesson_pane_;
    const Definition* definition_ = nullptr;
    CanvasState canvas_;
    DialogState dialogs_;
};

Gui::Gui(Workbench& workbench) : state_(std::make_unique<State>(workbench)) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blink would keep an idle window drawing.
    imgui::prepare_input(io);
}

Gui::~Gui() { ImGui::DestroyContext(); }

void Gui::push(InputEvent event) { state_->push(std::move(event)); }
bool Gui::has_input() const { return state_->has_input(); }
bool Gui::resize(PixelSize window, double density) { return state_->resize(window, density); }
Scenery Gui::frame(double now) { return state_->frame(now); }

}  // namespace hitlab
