// The right-hand pane of the Fit view.
#include <algorithm>
#include <utility>

#include "app/base/numbers.hpp"
#include "app/canvas/shapes/underlay_picture.hpp"
#include "app/explain/mask_cards.hpp"
#include "app/scene/gallery.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/fit/fit_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/panels/sprite_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

constexpr double figure_width = 66;

/// A name at the left, and figures in columns that end at the right.
void table_line(const Ui& ui, const Box& line, const Text& name, std::span<const Text> figures,
                Role role, double width = figure_width) {
    if (ui.form != Form::desk) width += 8;
    double x = line.max.x - ui.px(width) * static_cast<double>(figures.size());
    // The name may run on into the first column, as far as its figure.
    const double spare =
        ui.px(width) - ui.measure(ui.words(figures.front()), Face::small).x - ui.px(4);
    ui.write_in({line.min, {x + spare, line.max.y}}, ui.words(name), Face::small, role);
    for (const Text& figure : figures) {
        ui.write_in({{x - ui.px(8), line.min.y}, {x + ui.px(width), line.max.y}}, ui.words(figure),
                    Face::small, role, 1);
        x += ui.px(width);
    }
}

/// Too narrow for a table.
bool is_narrow(const Ui& ui) { return ui.form != Form::desk && ui.room() < ui.px(320); }

Text sprite_label(const Scene& scene, Side side) {
    return tr("{0}: {1}", letter_of(side), name_of(sprites_of(scene).sprites[side]));
}

void sprite_menu(Ui& ui, const Scene& scene) {
    const std::optional<Underlay>& underlay = scene.underlay;
    const Text title = underlay ? sprite_label(scene, underlay->side) : tr("Choose a sprite");
    menu(ui, "underlay", drop_down(ui, title), [&] {
        if (menu_item(ui, ui.words(tr("Open a PNG…")),
                      ui.commands.shortcut_text(FileCommand::open, ui.words)))
            ui.send(FileCommand::open);
        for (const Side side : both_sides) {
            const bool current = underlay && underlay->side == side;
            if (menu_item(ui, ui.words(sprite_label(scene, side)), current ? "✓" : ""))
                ui.send(action::SetUnderlay{Underlay{side, underlay.value_or(Underlay{}).anchor}});
        }
        if (!underlay) return;
        if (menu_item(ui, ui.words(ui.commands.label(SheetCommand::save_mask)), ""))
            ui.send(SheetCommand::save_mask);
        if (menu_item(ui, ui.words(tr("Take the frame away")), "")) ui.send(action::SetUnderlay{});
    });
}

void coordinate_controls(Ui& ui, const Scene& scene) {
    command_check_row(ui, ShapeCommand::toggle_y_axis);
    const std::optional<Underlay>& underlay = scene.underlay;
    if (!underlay) return;
    const bool centered = underlay->anchor == Anchor::origin;
    if (check_row(ui, tr("(0, 0) at the sprite's origin"), centered))
        ui.send(action::SetUnderlay{
            Underlay{underlay->side, centered ? Anchor::corner : Anchor::origin}});
    tooltip(ui, ui.words(tr("Otherwise (0, 0) is a corner. The shapes stay on the sprite.")));
    if (!centered) return;
    if (const auto typed =
            pair_row(ui, tr("Origin"), sprites_of(scene).sprites[underlay->side].pose.origin))
        ui.send(action::SetOrigin{*typed});
}

Text counted_text(Counted counted) {
    if (counted == Counted::proposal) return tr("The proposal");
    return counted == Counted::own ? tr("Your shapes") : tr("All shapes");
}

void misfit_card(Ui& ui, const Fitting& fitting) {
    constexpr double width = 76;
    const bool several =
        fitting.inputs().sprite.sheet && fitting.inputs().sprite.sheet->grid.count() > 1;
    const auto line = [&](const Text& name, Role swatch, std::int64_t Misfit::* count,
                          const Text& tip) {
        const Box box = place({ui.room(), ui.px(20)});
        tooltip(ui, ui.words(tip));
        const Vec2 middle{box.min.x + ui.px(5), std::round(center_of(box).y)};
        ui.fill(grown({middle, middle}, ui.px(5)), swatch, 2);
        const std::string bound = swatch == ghost_role && !fitting.cover().whole ? "≥ " : "";
        std::vector<Text> figures{bound + std::to_string(fitting.misfit(Frames::current).*count)};
        if (several)
            figures.emplace_back(bound + std::to_string(fitting.misfit(Frames::all).*count));
        table_line(ui, {box.min + ui.px(16, 0), box.max}, name, figures, Role::ink, width);
        ui.record_text(ui.words(tr("{0}: {1}", name, figures.front())), box);
    };
    card(ui, Role::card, Role::rule, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        std::vector<Text> titles{tr("This frame")};
        if (several) titles.push_back(tr("All {0}", fitting.frame_count()));
        table_line(ui, place({ui.room(), ui.px(20)}), counted_text(fitting.inputs().counted),
                   titles, Role::muted, width);
        tooltip(ui,
                ui.words(tr(
                    "Select a shape to count yours or the proposal. Empty frames are left out.")));
        line(tr("Ghost pixels"), ghost_role, &Misfit::ghosts,
             tr("Empty pixels that the shapes cover: hits in thin air."));
        line(tr("Missed pixels"), miss_role, &Misfit::misses,
             tr("Solid pixels that the shapes leave out: shots that pass through."));
        ImGui::PopStyleVar();
    });
}

void animation_row(Ui& ui, const Fitting& fitting) {
    command_icon(ui, FitCommand::play,
                 ui.commands.is_on(FitCommand::play) ? Icon::pause : Icon::play);
    const Text label =
        tr("Worst: frame {0}, {1} px", fitting.worst().frame + 1, fitting.worst().misfit.total());
    flow(ui, label);
    command_button(ui, FitCommand::worst_frame, label);
}

Text proposal_text(const Proposal& proposal) {
    if (proposal.hitbox != Hitbox::convex) return name_of(proposal.hitbox);
    return tr("Pieces: {0}", std::get<Polygon>(proposal.shape.geometry).parts.size());
}

void proposal_row(Ui& ui, const Scene& scene, const Proposal& proposal) {
    const bool present = std::ranges::any_of(
        scene.shapes.all(), [&](const SceneShape& s) { return s.shape() == proposal.shape; });
    const Text name = proposal_text(proposal);
    const Text figures_text =
        tr("{0} ghost, {1} missed", proposal.misfit.ghosts, proposal.misfit.misses);
    if (is_narrow(ui)) {
        if (labelled_row(ui, option(ui.words(tr("{0}: {1}", name, figures_text)), present), 4)
                .clicked)
            ui.send(action::Propose{proposal.hitbox});
        return;
    }
    const Spot area = row(ui, option(ui.words(name), present, ui.words(figures_text)));
    if (area.clicked) ui.send(action::Propose{proposal.hitbox});
    const std::array<Text, 3> figures{proposal.misfit.ghosts, proposal.misfit.misses,
                                      short_text(std::round(proposal.cost))};
    table_line(ui, {area.box.min + ui.px(4, 0), area.box.max - ui.px(4, 0)}, name, figures,
               Role::ink);
}

void vertex_slider(Ui& ui, const FitOptions& options, const Fitting& fitting, Hitbox kind) {
    Slide slide;
    if (kind == Hitbox::outline) {
        const auto most = static_cast<double>(fitting.full_vertex_count());
        slide =
            slider_row(ui, tr("Vertices"), std::min(static_cast<double>(options.vertices), most),
                       {3, most, SliderScale::logarithmic});
        if (slide.value) ui.send(action::SetOutlineVertices{*slide.value});
    } else if (kind == Hitbox::convex) {
        slide =
            slider_row(ui, tr("Per piece"), static_cast<double>(options.piece_vertices), {3, 16});
        if (slide.value) ui.send(action::SetPieceVertices{*slide.value});
    }
    if (slide.finished) ui.send(action::EndAdjustment{});
}

void proposal_card(Ui& ui, const Scene& scene, const FitOptions& options, const Fitting& fitting) {
    titled_card(ui, tr("Propose a hitbox"), [&] {
        if (fitting.frame_count() > 1 || options.frames != Frames::current) {
            const std::array labels{tr("This frame"), tr("One for all"), tr("One for each")};
            if (const auto frames = choice(ui, labels, static_cast<std::size_t>(options.frames)))
                ui.send(action::FitToFrames{static_cast<Frames>(*frames)});
        }
        if (fitting.is_too_intricate()) {
            return paragraph(
                ui,
                ui.words(tr("The outline has over a million vertices. Cut the sheet into frames.")),
                Role::outside);
        }
        if (fitting.proposals().empty()) {
            return paragraph(ui,
                             ui.words(tr("This frame has no solid pixel. Choose another, or look "
                                         "at the threshold and the colour key in Pixel masks.")),
                             Role::outside);
        }
        if (!is_narrow(ui)) {
            const Box head = place({ui.room() - ui.px(4), ui.px(20)});
            tooltip(ui,
                    ui.words(tr(
                        "The cost is how many steps the test takes, on average over the frame.")));
            table_line(ui, head, {}, std::array{tr("Ghost"), tr("Missed"), tr("Cost")},
                       Role::muted);
        }
        // Each slider stands under the proposal that it changes.
        for (const Proposal& proposal : fitting.proposals()) {
            proposal_row(ui, scene, proposal);
            vertex_slider(ui, options, fitting, proposal.hitbox);
        }
    });
}

}  // namespace

void FitView::results(Ui& ui, const ResultPanes& panes) {
    if (ui.display.is_hidden()) return hidden_panel(ui, panes.results);
    const std::optional<Fitting>& fitting = canvas_.fitting();
    const Scene& scene = canvas_.scene();
    const auto top = [&] {
        Headline headline = canvas_.explanation()->headline(ui.words);
        headline.sentence.clear();
        banner(ui, headline);
        if (fitting) misfit_card(ui, *fitting);
        if (ui.form == Form::desk) copy_buttons(ui);
    };
    const Contents layers = std::exchange(ui.main_controls, {});  // The proposals come first.
    card_pane(ui, panes.results, top, [&] {
        if (!fitting)
            paragraph(ui, ui.words(tr("Put a sprite under the shapes to see how well they fit it, "
                                      "and to get a hitbox for it.")));
        sprite_menu(ui, scene);
        if (scene.underlay) sheet_controls(ui, scene, scene.underlay->side);
        if (fitting && scene.underlay) strip_.draw(ui, *fitting, scene.underlay->side);
        if (fitting && fitting->frame_count() > 1) animation_row(ui, *fitting);
        if (fitting) proposal_card(ui, scene, options_, *fitting);
        if (ui.form != Form::desk) copy_buttons(ui);
        if (layers) layers();
        coordinate_controls(ui, scene);
        export_card(
            ui, context_.profile.preferences.copy_style,
            fitting ? summary_.of(context_.document.scene(), fitting->solid_frames()) : Text{});
        clipboard_card(ui, context_.profile.preferences.copy_style);
    });
}

}  // namespace hitlab
