#include <utility>

#include "app/explain/headline.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/panels.hpp"

namespace hitlab {
namespace {

void banner(Ui& ui, const Headline& headline) {
    const Role role = role_of(headline.location);
    card(ui, role, role, [&] {
        const Box top = place({ui.room(), ui.px(42)});
        draw_marker(ui, {{top.min.x + ui.px(15), center_of(top).y},
                         symbol_of(headline.location),
                         12.5,
                         Role::on_strong});
        ui.write_in({top.min + ui.px(40, 0), top.max}, headline.word, Face::display,
                    Role::on_strong);
        // Room for two lines at least, so that the cards do not jump as P moves.
        const double width = ui.room();
        const double height = std::max(ui.measure(headline.sentence, Face::text, width).y,
                                       2.0 * ui.fonts.size(Face::text));
        ui.write(place({width, height + ui.px(3)}).min, headline.sentence, Face::text,
                 Role::on_strong, width);
    });
}

/// Returns true when its title is clicked.
bool working_card(Ui& ui, const Card& shown, const std::string& number, bool open) {
    bool clicked = false;
    card(ui, Role::card, Role::rule, [&] {
        const Spot head = spot(ui, shown.title, {ui.room(), ui.px(22)});
        clicked = head.clicked;
        const std::string title = number + shown.title;
        const double after_title = head.box.min.x + ui.measure(title, Face::bold).x + ui.px(8);
        ui.write_in(head.box, title, Face::bold, Role::ink);
        ui.write_in({{after_title, head.box.min.y}, head.box.max - ui.px(18, 0)},
                    shown.outcome.text, Face::text, shown.outcome.role, 1);
        draw_icon(ui, open ? Icon::open : Icon::closed,
                  {head.box.max.x - ui.px(4), center_of(head.box).y},
                  head.hovered ? Role::ink : Role::muted);
        if (!open) return;
        paragraph(ui, shown.sentence);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(0, 2)));
        for (const Formula& formula : shown.formulas) formula_line(ui, formula);
        ImGui::PopStyleVar();
    });
    return clicked;
}

void subject_heading(Ui& ui, const Workbench& workbench, const ShapeFindings& subject) {
    const std::string link =
        ui.words(workbench.preferences().working ? tr("Hide formulas") : tr("Show formulas"));
    const double link_width = ui.measure(link, Face::small).x + ui.px(12);
    const Box title = place({ui.room() - link_width, row_height(ui)});
    const std::string verdict = " " + ui.words(name_of(subject.location));
    const double name_end =
        std::min(title.min.x + ui.measure(subject.shape.name(), Face::bold).x + ui.px(2),
                 title.max.x - ui.measure(verdict, Face::text).x);
    ui.write_in({title.min, {name_end, title.max.y}}, subject.shape.name(), Face::bold, Role::ink);
    ui.write_in({{name_end, title.min.y}, title.max}, verdict, Face::text,
                role_of(subject.location));
    ImGui::SameLine(0, 0);
    const Spot area = row(ui, "formulas", Role::none, link_width);
    ui.write_in(area.box, link, Face::small, Role::inside, 0.5);
    if (area.clicked) ui.send(Command::toggle_working);
}

}  // namespace

void verdict_panel(Ui& ui, const Box& box, const Workbench& workbench, VerdictPanelState& state) {
    const bool working = workbench.preferences().working;
    if (std::exchange(state.working, working) != working) state.exceptions.clear();
    const Findings& findings = workbench.findings();
    const auto draw_side = [&] { ui.fill({box.min, {box.min.x + 1, box.max.y}}, Role::rule); };

    // The verdict stays in sight while the cards scroll.
    pane("verdict", box, ui.px(12, 12), Scrolling::fixed, [&] {
        draw_side();
        banner(ui, headline_of(findings, ui.words));
        if (!findings.subject) return;
        subject_heading(ui, workbench, *findings.subject);
        if (ImGui::BeginChild(
                "cards",
                im({ui.room(), std::max(box.max.y - ImGui::GetCursorScreenPos().y, 1.0)}))) {
            if (const auto text = degeneracy_text(findings.subject->degeneracy)) {
                card(ui, Role::card, Role::outside,
                     [&] { paragraph(ui, ui.words(*text), Role::outside); });
            }
            int count = 0;
            for (const Card& shown :
                 cards_for(*findings.subject, findings.scene.epsilon, ui.words)) {
                const std::string number =
                    shown.kind == CardKind::distance ? "" : std::to_string(++count) + "  ";
                // A selected shape's numbers take half the pane, which leaves room for its own test
                // only.
                const bool usual = working && (!workbench.editor().selection() ||
                                               shown.kind == CardKind::precise_test ||
                                               shown.kind == CardKind::local_space);
                const bool exception = state.exceptions.contains(shown.kind);
                if (working_card(ui, shown, number, usual != exception) &&
                    state.exceptions.erase(shown.kind) == 0) {
                    state.exceptions.insert(shown.kind);
                }
            }
            gap(ui, 0);
        }
        ImGui::EndChild();
    });
}

}  // namespace hitlab
