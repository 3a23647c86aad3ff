// The tools and the results of Two shapes.
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/views/pair/pair_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

constexpr std::size_t max_listed_shapes = 60;

void frame_rate_slider(Ui& ui, int frame_rate) {
    heading(ui, tr("FRAMES A SECOND"));
    const Slide slide =
        slider_row(ui, tr("Frames a second"), frame_rate,
                   {min_frame_rate, max_frame_rate, SliderScale::logarithmic}, Caption::hidden);
    if (slide.value) ui.send(action::SetFrameRate{*slide.value});
}

void bug_switches(Ui& ui, const LevelOptions& level) {
    for (const Mistake bug : level_bugs) {
        if (check_row(ui, info_of(bug).title, level.bug == bug))
            ui.send(action::SetLevel{{level.uses_own_scene, level.is_capsule,
                                      level.bug == bug ? std::nullopt : std::optional(bug)}});
    }
}

Text advice_for(std::optional<Mistake> bug) {
    if (bug == Mistake::end_only)
        return tr("Run at the thin wall. Then raise the frame rate, and try again.");
    if (bug == Mistake::resting_blocks) return tr("Try to leave the floor, or to walk along it.");
    if (bug == Mistake::tile_seam)
        return tr("Walk along the flat floor, and watch it catch where two tiles meet.");
    return tr("Each frame sweeps the player, and slides it along whatever it hits.");
}

}  // namespace

/// In a large scene, a shape becomes B by being clicked.
void PairView::shape_choices(Ui& ui) const {
    const PairQuery& query = explanation_->query();
    for (const auto& [member, letter, current] :
         {std::tuple(Member::a, "A", query.a), std::tuple(Member::b, "B", query.b)}) {
        if (member == Member::a && query.move) continue;
        const std::string label = letter + (": " + excerpt(query.shapes[current].name()));
        menu(ui, letter, drop_down(ui, label), [&, as = member, chosen = current] {
            for (std::size_t i = 0; i < std::min(query.shapes.size(), max_listed_shapes); ++i) {
                if (!query.shapes.is_in_play(i)) continue;
                ImGui::PushID(static_cast<int>(i));
                if (menu_item(ui, excerpt(query.shapes[i].name()), i == chosen ? "✓" : ""))
                    ui.send(action::ChooseShape{as, i});
                ImGui::PopID();
            }
        });
    }
    if (!query.move) command_button(ui, PairCommand::push);
    if (!query.move) flow(ui, ui.commands.label(PairCommand::swap));
    command_button(ui, PairCommand::swap);
}

void PairView::move_controls(Ui& ui) const {
    if (const auto by = pair_row(ui, tr("By"), choices_.by)) ui.send(action::SetMove{*by});
    if (ui.display.is_hidden()) return;
    const std::optional<SceneImpact>& hit = explanation_->impact();
    const double percent = 100 * choices_.time.value_or(hit ? hit->impact.t : 1);
    if (const Slide slide = slider_row(ui, std::string("t, %"), std::round(percent), {0, 100});
        slide.value)
        ui.send(action::SetTime{*slide.value / 100});
    if (choices_.time && button(ui, tr("To the first contact"))) ui.send(action::SetTime{});
}

void PairView::level_controls(Ui& ui) const {
    const LevelOptions& level = choices_.level;
    command_button(ui, LevelCommand::play, level_->is_playing() ? tr("Pause") : tr("Play"),
                   Look::strong);
    flow(ui, ui.commands.label(LevelCommand::one_frame));
    command_button(ui, LevelCommand::one_frame);
    flow(ui, std::string());
    command_icon(ui, LevelCommand::restart, Icon::first);
    const Level& played = level_->level();
    heading(ui, tr("THE LAST SECONDS"));
    if (const Slide slide =
            slider(ui, ui.words(tr("Frame shown")), static_cast<double>(played.shown()),
                   {0, std::max(static_cast<double>(played.frames().size()) - 1, 1.0)}, ui.room());
        slide.value)
        ui.send(action::ShowLevelFrame{static_cast<std::size_t>(*slide.value)});
    if (const auto own =
            choice(ui, std::array{tr("Built in"), tr("My scene")}, level.uses_own_scene ? 1 : 0))
        ui.send(action::SetLevel{{*own == 1, level.is_capsule, level.bug}});
    if (const auto round =
            choice(ui, std::array{tr("Box"), tr("Capsule")}, level.is_capsule ? 1 : 0))
        ui.send(action::SetLevel{{level.uses_own_scene, *round == 1, level.bug}});
    heading(ui, tr("SWITCH ON A BUG"));
    bug_switches(ui, level);
    paragraph(ui, ui.words(advice_for(level.bug)), Role::muted);
    frame_rate_slider(ui, choices_.frame_rate);
}

void PairView::main_controls(Ui& ui) {
    if (ui.form == Form::desk) {
        command_choice(ui, {PairMode::still, PairMode::sweep});
        command_choice(ui, {PairMode::ray, PairMode::level});
    } else {
        command_choice(ui, {PairMode::still, PairMode::sweep, PairMode::ray, PairMode::level});
    }
    if (level_) level_controls(ui);
}

void PairView::tools(Ui& ui, const Box& box) {
    left_pane(ui, "pair panel", box, [&] {
        stand_in_picker(ui, context_, pair_view_type().stand_ins);
        if (level_) return;
        if (choices_.mode == PairMode::ray) shape_control(ui, canvas_, Control::point);
        if (explanation_ && choices_.mode != PairMode::ray) shape_choices(ui);
        const bool moves = explanation_ && explanation_->query().move;
        if (moves) move_controls(ui);
        if (moves) frame_rate_slider(ui, choices_.frame_rate);
        if (moves)
            paragraph(ui, ui.words(tr("The move takes {0} s.", short_text(move_duration))),
                      Role::muted);
        const bool is_on = choices_.second_picture.value_or(ui.form == Form::desk);
        if (analysis_.lens() == Lens::summary &&
            check_row(ui, moves ? tr("Once a frame") : tr("Minkowski picture"), is_on))
            ui.send(action::ShowSecondPicture{!is_on});
        shape_tools(ui, canvas_, scene_panel_);
    });
}

void PairView::results(Ui& ui, const ResultPanes& panes) {
    has_second_pane_ = explanation_ && !is_empty(panes.second_canvas);
    if (!explanation_) {
        const Text why =
            choices_.mode == PairMode::ray
                ? tr("There are no shapes yet. Add one.")
                : tr("This view needs two shapes, and the scene has {0}. Add one, or open a file.",
                     canvas_.scene().shapes.size());
        return card_pane(
            ui, panes.results, [] {},
            [&] {
                if (!level_) return trouble_card(ui, ui.words(why));
                titled_card(ui, tr("Playing"), [&] {
                    paragraph(ui,
                              ui.words(tr("{0} Pause to see the next frame's move, and its steps.",
                                          advice_for(choices_.level.bug))));
                });
            });
    }
    ResultPanes rest = panes;
    if (analysis_.lens() == Lens::summary && !level_)
        rest.results = inspector(ui, panes.results, canvas_.editor(), inspector_);
    explanation_panels(ui, rest, analysis_, code_scroll_);
    if (has_second_pane_)
        second_picture_.draw(ui, panes.second_canvas, *explanation_, camera(), choices_.frame_rate);
}

void PairView::control(Ui& ui, Control control) {
    if (control == Control::epsilon || control == Control::point)
        shape_control(ui, canvas_, control);
    if (control == Control::flight && level_) bug_switches(ui, choices_.level);
    if (control == Control::frame_rate) frame_rate_slider(ui, choices_.frame_rate);
}

}  // namespace hitlab
