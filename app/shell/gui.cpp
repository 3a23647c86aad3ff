#include <algorithm>
#include <utility>

#include "app/canvas/text_editing.hpp"
#include "app/explain/glossary.hpp"
#include "app/shell/focus.hpp"
#include "app/shell/gui.hpp"
#include "app/shell/input_queue.hpp"
#include "app/shell/screen.hpp"
#include "app/widgets/imgui_versions.hpp"
#include "app/widgets/prose_field.hpp"

namespace hitlab {
namespace {

/// ImGui sizes a new menu or dialog, and moves the focus, over the frames after it appears.
constexpr int settling_frames = 3;

/// Seconds of stillness after a zoom before the field is sampled finely again.
constexpr double refine_delay = 0.15;

bool is_popup_open() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup); }

/// Seconds after the pointer stops before a slide's controls hide.
constexpr double controls_delay = 3;

/// Two colours, so that it shows on anything.
void draw_focus_ring(const Ui& ui, const Box& box) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const double width = ui.px(2);
    for (const auto& [inset, role] : {std::pair(0.5, Role::inside), std::pair(1.5, Role::card)}) {
        const Box ring =
            grown(box, size_of(box).y < ui.px(26) ? (2 - inset) * width : -inset * width);
        list.PathRect(im(ring.min), im(ring.max), static_cast<float>(ui.px(5)));
        imgui::stroke_path(list, ui.color(role), static_cast<float>(width), ImDrawFlags_Closed);
    }
}

}  // namespace

class Gui::State {
public:
    State(Session& session, FieldEditor field_editor, TextureSource textures)
        : session_(session), field_editor_(field_editor), textures_(std::move(textures)) {}

    void use_host_font(HostFont font) { host_font_ = std::move(font); }
    void push(InputEvent event) { queue_.push(std::move(event)); }
    [[nodiscard]] bool has_input() const { return !queue_.is_empty(); }

    bool resize(PixelSize window, double density) {
        const Widget* focused = focus_.widget();
        const bool is_typing =
            field_editor_ == FieldEditor::host && focused != nullptr &&
            (focused->role == WidgetRole::field || focused->role == WidgetRole::editor);
        if (!is_typing || window.width != uncovered_.width || window.height > uncovered_.height)
            uncovered_ = window;
        Arrangement arrangement = screen_.arrange();
        arrangement.keyboard_height = uncovered_.height - window.height;
        const Layout layout = layout_for(window, density, arrangement);
        if (layout != layout_) unsettled_ = settling_frames;
        // A phone's keyboard has taken part of the screen.
        if (layout.window != layout_.window && field_editor_ == FieldEditor::host)
            focus_.scroll_into_view();
        layout_ = layout;
        ImGui::GetIO().DisplaySize = im(layout.window);
        session_.apply(action::Resize{size_of(layout.canvas) / layout.scale});
        return fonts_.load(static_cast<float>(layout.scale), layout.form);
    }

    FrameOutput frame(double now) {
        const double elapsed = std::clamp(now - std::exchange(last_time_, now), 1e-4, 10.0);
        ImGui::GetIO().DeltaTime = static_cast<float>(elapsed);
        if (is_animating()) session_.apply(action::Tick{std::min(elapsed, 0.1)});
        if (!queue_.is_empty()) unsettled_ = settling_frames;
        const Dialog dialog_before = dialog();
        const FrameInput input =
            paused_ > 0 ? FrameInput{} : queue_.feed(keyboard_, session_.commands());
        paused_ = std::max(paused_ - 1, 0);
        if (host_font_) host_font_->trim();
        ImGui::NewFrame();

        const WidgetId focus_before = focus_.id();
        const std::optional<Key> pressed = act_on(input);
        release_handle(focus_before);
        if (input.pointer_moved && now >= std::exchange(hide_controls_at_, now + controls_delay))
            controls_shown_at_ = now;
        if (input.scroll != Vec2{}) refine_at_ = now + refine_delay;
        const bool rough = view().status().in_motion || now < refine_at_;
        if (glossary_.language() != session_.profile().words.language())
            glossary_ = Glossary(session_.profile().words);
        const CommandList commands = session_.commands();
        const Profile& profile = session_.profile();
        WidgetRecord record;
        Ui ui{.fonts = fonts_,
              .words = profile.words,
              .glossary = glossary_,
              .drafts = drafts_,
              .commands = commands,
              .display = session_.workspace().display(),
              .shown = record,
              .memory = memory_,
              .texture_of = textures_,
              .host_font = host_font_ ? &*host_font_ : nullptr,
              .in_lesson = session_.lessons().lesson_run().has_value(),
              .projector = layout_.form == Form::slide,
              .theme = profile.preferences.theme(),
              .scale = layout_.scale,
              .form = layout_.form,
              .control_size = layout_.control_size,
              .by_touch = queue_.pointer_kind() == PointerKind::finger,
              .reduces_motion = profile.preferences.reduced_motion,
              .field_editor = field_editor_,
              .input = focus_.take_input(),
              .pressed = pressed,
              .lit = lit_};
        FrameOutput output{layout_, ui.theme,
                           screen_.draw(ui, layout_,
                                        {pointer(), input.scroll,
                                         rough ? Detail::draft : Detail::fine, canvas_pointer()},
                                        slide_controls(now))};
        follow_focus(ui);
        ImGui::Render();
        if (std::exchange(lit_, ui.pointed) != ui.pointed) unsettled_ = settling_frames;

        keyboard_ = ui.typing_in != 0 ? Keyboard::field : Keyboard::shortcuts;
        if (ui.typing_in == 0)
            drafts_.clear();  // Any that is left belongs to a field that has gone.
        if (is_waking_tap(now)) ui.actions.clear();
        for (const Action& action : ui.actions) session_.apply(action);
        // What is typed straight after opening a dialog, or a folder in it, is meant for its field.
        if (dialog() != dialog_before ||
            (dialog() != Dialog::none && input.field_key == Key::enter)) {
            paused_ = settling_frames;
        }
        unsettled_ =
            ui.actions.empty() && paused_ == 0 ? std::max(unsettled_ - 1, 0) : settling_frames;

        output.cursor = ui.cursor;
        output.clipboard = session_.take_clipboard_request();
        output.widgets = std::move(record.widgets);
        output.cut_short = std::move(record.cut_short);
        output.focus = focus_.id();
        output.hold = view().status().hold;
        output.has_popup = focus_.is_in_popup();
        output.title = title();
        output.wake_in = output.clipboard.paste ? 0 : wake_in(now);
        return output;
    }

private:
    [[nodiscard]] const View& view() const { return session_.workspace().view(); }
    [[nodiscard]] Dialog dialog() const { return session_.documents().dialog(); }

    [[nodiscard]] std::string title() const {
        const Document& document = session_.workspace().document();
        const bool unsaved = !session_.lessons().lesson_run() && document.is_unsaved();
        return session_.profile().words(document.origin().title) +
               (unsaved ? " * – hitlab" : " – hitlab");
    }

    [[nodiscard]] std::optional<double> wake_in(double now) const {
        if (unsettled_ > 0 || !queue_.is_empty()) return 0;
        if (is_animating() || view().status().busy || memory_.glide.is_moving()) return 0.001;
        if (now < refine_at_) return refine_at_ - now;
        if (layout_.form == Form::slide && now < hide_controls_at_) return hide_controls_at_ - now;
        return std::nullopt;
    }

    [[nodiscard]] SlideControls slide_controls(double now) const {
        const Widget* focused = focus_.widget();
        const bool in_use = is_popup_open() || (focus_.shows_ring() && focused != nullptr &&
                                                focused->landmark == Landmark::bottom_bar);
        return in_use || now < hide_controls_at_ ? SlideControls::awake : SlideControls::asleep;
    }

    /// The tap that brings a slide's controls up must not press one that could not be seen.
    [[nodiscard]] bool is_waking_tap(double now) const {
        return layout_.form == Form::slide && queue_.pointer_kind() == PointerKind::finger &&
               now < controls_shown_at_ + 0.6 && contains(layout_.tabs, queue_.pointer());
    }

    /// A handle does not stay marked once Tab has gone on, or the arrows would move it by surprise.
    void release_handle(WidgetId before) {
        const ViewStatus status = view().status();
        if (before == picture_id && focus_.id() != picture_id && focus_.shows_ring() &&
            status.scene != nullptr && status.has_previous_stop)
            session_.apply(WorkspaceCommand::escape);
    }

    void follow_focus(const Ui& ui) {
        if (ui.typing_in != 0) focus_.note_typing(ui.typing_in);
        if (ui.claimed_focus != 0) focus_.set(ui.claimed_focus, focus_.shows_ring());
        if (focus_.follow(ui.shown.widgets) || ui.input.arrived) unsettled_ = settling_frames;
        const Widget* focused = focus_.widget();
        if (focused == nullptr) return;
        // What is typed next is meant for the field, which takes ImGui a frame or two to start
        // editing.
        const bool starts_editing = ui.input.arrived || ui.input.activated == focused->id;
        if (starts_editing && focused->role == WidgetRole::field && !focused->is_prose() &&
            field_editor_ == FieldEditor::built_in)
            paused_ = settling_frames;
        if (focus_.shows_ring() && !is_empty(focused->place)) draw_focus_ring(ui, focused->place);
    }

    void steer_focus(const FrameInput& input) {
        if (input.pointer_pressed && field_editor_ == FieldEditor::built_in)
            focus_.set(picture_id, false);
        if (input.focus) focus_.set(input.focus->id, input.focus->by_keyboard);
        if (input.activation) focus_.activate(input.activation->id);
        if (input.value) focus_.give(*input.value);
    }

    [[nodiscard]] bool is_animating() const {
        if (dialog() == Dialog::opening) return true;
        return session_.workspace().is_playing() && dialog() == Dialog::none;
    }

    [[nodiscard]] Vec2 canvas_pointer() const {
        return (queue_.pointer() - layout_.canvas.min) / layout_.scale;
    }

    /// Alt turns snapping off while it is held.
    [[nodiscard]] Pointer pointer() const {
        return {view().camera().to_world(canvas_pointer()),
                queue_.modifiers().alt ? Snapping::off : session_.profile().preferences.snapping,
                queue_.pointer_kind() == PointerKind::finger ? finger_reach : 1,
                queue_.modifiers().shift};
    }

    [[nodiscard]] bool is_editing_prose() const {
        const Widget* focused = focus_.widget();
        return field_editor_ == FieldEditor::built_in && focused != nullptr && focused->is_prose();
    }

    /// Any other key waits for the next frame, so that it acts on what has been typed.
    void type_prose(KeyPress first) {
        focus_.give(first);
        while (queue_.next_key() != nullptr && is_prose_key(*queue_.next_key()))
            focus_.give(queue_.take_key().value());
    }

    void take_files_and_text(const FrameInput& input) {
        if (!input.dropped.empty())
            session_.apply(action::OpenFiles{.paths = input.dropped, .dropped = true});
        if (input.pasted && focus_.widget() != nullptr &&
            focus_.widget()->role == WidgetRole::editor && field_editor_ == FieldEditor::built_in) {
            session_.apply(action::PasteText{*input.pasted, true});
        } else if (input.pasted && is_editing_prose()) {
            focus_.paste(*input.pasted);
        } else if (input.pasted) {
            session_.apply(action::Paste{*input.pasted});
        }
        for (const std::filesystem::path& path : input.changed)
            session_.apply(action::Reload{path});
    }

    /// Whatever needs no widget is done before drawing, so that it shows in this very frame.
    /// Returns the key that is left for a menu, a dialog or a field.
    std::optional<Key> act_on(const FrameInput& input) {
        if (input.leave_field) ImGui::ClearActiveID();
        steer_focus(input);
        if (input.lost_focus || input.close_requested) session_.apply(action::CancelDrag{});
        if (screen_.is_canvas_hovered() || view().status().pressed) {
            session_.apply(action::Move{pointer()});
        } else {
            session_.apply(action::Leave{});
        }
        take_files_and_text(input);
        for (const Key key : input.released) session_.apply(action::LetGo{key});
        if (input.close_requested) session_.apply(FileCommand::quit);
        return act_on_keys(input);
    }

    std::optional<Key> act_on_keys(const FrameInput& input) {
        for (std::optional<KeyPress> press = input.key; press; press = queue_.take_key()) {
            if (is_editing_prose() && is_prose_key(*press)) {
                type_prose(*press);
                break;
            }
            if (field_editor_ == FieldEditor::built_in && focus_.gives_to_editor(*press)) {
                if (is_editor_key(*press)) session_.apply(action::EditorKey{*press});
                continue;
            }
            if (focus_.take(*press, view().status())) break;
            if (dialog() != Dialog::none || is_popup_open()) return press->key;
            if (press->key == Key::enter && focus_.shows_ring() &&
                can_enter_picture(view().status()))
                press = KeyPress{Key::tab};
            if (const std::optional<Action> action = session_.commands().action_for(*press))
                session_.apply(*action);
            if (dialog() != Dialog::none) break;
        }
        return input.field_key == Key::escape ? input.field_key : std::nullopt;
    }

    Session& session_;
    FieldEditor field_editor_;
    TextureSource textures_;
    Screen screen_{session_};
    Focus focus_;
    PanelMemory memory_;
    Layout layout_;
    Fonts fonts_;
    std::optional<HostFont> host_font_;
    Glossary glossary_{session_.profile().words};
    InputQueue queue_;
    Keyboard keyboard_ = Keyboard::shortcuts;
    FieldDrafts drafts_;
    Role lit_ = Role::none;
    double last_time_ = 0;
    double refine_at_ = 0;
    double hide_controls_at_ = 0;
    double controls_shown_at_ = 0;
    PixelSize uncovered_;  ///< The window, before an on-screen keyboard came up.
    int unsettled_ = 0;    ///< Frames still to draw before sleeping.
    int paused_ = 0;       ///< Frames still to draw before taking more input.
};

Gui::Gui(Session& session, FieldEditor field_editor, TextureSource textures)
    : state_(std::make_unique<State>(session, field_editor, std::move(textures))) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blink would keep an idle window drawing.
    imgui::prepare_input(io);
}

Gui::~Gui() { ImGui::DestroyContext(); }

void Gui::use_host_font(HostFont font) { state_->use_host_font(std::move(font)); }
void Gui::push(InputEvent event) { state_->push(std::move(event)); }
bool Gui::has_input() const { return state_->has_input(); }
bool Gui::resize(PixelSize window, double density) { return state_->resize(window, density); }
FrameOutput Gui::frame(double now) { return state_->frame(now); }

}  // namespace hitlab
