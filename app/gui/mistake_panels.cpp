#include <algorithm>

#include "app/explain/mask_cards.hpp"
#include "app/gui/card_widgets.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/game_panels.hpp"
#include "app/gui/study_panels.hpp"

namespace hitlab {
namespace {

struct Saying {
    Text word;
    Location look;
};

bool is_relevant(Mistake mistake, const Workbench& workbench) {
    return is_about_masks(mistake) ||
           std::ranges::any_of(workbench.scene().shapes.all(),
                               [&](const SceneShape& s) { return applies_to(mistake, s.shape()); });
}

/// Those of the view, starting with the ones that suit the scene.
std::vector<Mistake> mistakes_for(const Workbench& workbench) {
    std::vector<Mistake> mistakes = all_mistakes();
    std::erase_if(mistakes, [&](Mistake m) {
        return is_about_masks(m) != (workbench.view() == View::masks);
    });
    std::ranges::stable_partition(mistakes, [&](Mistake m) { return is_relevant(m, workbench); });
    return mistakes;
}

void first_choice(Ui& ui, const Workbench& workbench) {
    paragraph(
        ui,
        ui.words(tr("Choose a mistake that real programs have shipped, and see where it lies.")));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    std::string group;
    for (const Mistake mistake : mistakes_for(workbench)) {
        const Text subjects = tr("For {0}", subjects_of(mistake));
        if (std::exchange(group, ui.words(subjects)) != ui.words(subjects)) {
            heading(ui, subjects);
            gap(ui, 4);
        }
        const std::string title = ui.words(info_of(mistake).title);
        const Spot area = row(ui, title);
        ui.write_in({area.box.min + ui.px(8, 0), area.box.max}, title, Face::text, Role::ink);
        if (area.clicked) ui.send(action::ChooseMistake{mistake});
    }
    ImGui::PopStyleVar();
}

void chooser(Ui& ui, const Workbench& workbench, Mistake current) {
    menu(ui, "mistakes", drop_down(ui, info_of(current).title), [&] {
        std::string group;
        for (const Mistake mistake : mistakes_for(workbench)) {
            const std::string subjects = ui.words(tr("For {0}", subjects_of(mistake)));
            if (std::exchange(group, subjects) != subjects) menu_heading(ui, subjects);
            if (menu_item(ui, ui.words(info_of(mistake).title), mistake == current ? "✓" : ""))
                ui.send(action::ChooseMistake{mistake});
        }
    });
}

void two_answers(Ui& ui, const Saying& said, const Saying& right, const Text& note) {
    const bool lies = said.look != right.look;
    card(ui, Role::card, lies ? Role::lie : Role::rule, [&] {
        const Box both = place({ui.room(), ui.px(42)});
        Box cell{both.min, {center_of(both).x, both.max.y}};
        for (const auto& [title, answer] :
             {std::pair(tr("The mistake says"), said), std::pair(tr("The right test"), right)}) {
            const Role role = role_of(answer.look);
            ui.write_in({cell.min, cell.max - ui.px(0, 24)}, ui.words(title), Face::small,
                        Role::muted);
            draw_marker(ui, {cell.min + ui.px(7, 31), symbol_of(answer.look), 6, role});
            ui.write_in({cell.min + ui.px(20, 20), cell.max}, ui.words(answer.word), Face::bold,
                        role);
            cell = {{cell.max.x, both.min.y}, both.max};
        }
        paragraph(ui, ui.words(note), lies ? Role::lie : Role::muted);
    });
}

void answers(Ui& ui, const Workbench& workbench, Mistake mistake) {
    const auto note = [](bool lies) {
        return lies ? tr("Here it lies.") : tr("Here it happens to be right.");
    };
    if (workbench.view() == View::masks) {
        const Comparison& pair = workbench.sprites().comparison();
        const auto answer = [](bool hit) {
            return hit ? Saying{tr("hit"), Location::inside}
                       : Saying{tr("miss"), Location::outside};
        };
        const bool said = says_hit(mistake, pair.mask(Side::a), pair.mask(Side::b), pair.offset());
        const bool right = pair.contact == Contact::hit;
        return two_answers(ui, answer(said), answer(right), note(said != right));
    }
    const std::optional<Testimony>& testimony = workbench.study_findings().testimony;
    if (!testimony)
        return trouble_card(ui, ui.words(tr("This mistake is for {0}, and the scene has none.",
                                            subjects_of(mistake))));
    Text text = note(testimony->is_lie());
    if (workbench.scene().shapes.size() > 1)
        text = tr("“{0}”: {1}", excerpt(workbench.scene().shapes[testimony->shape].name()), text);
    if (location_in(workbench.findings().verdict, testimony->shape) != testimony->right)
        text = tr("{0} Both are run with ε = 0.", text);
    two_answers(ui, {name_of(testimony->said), testimony->said},
                {name_of(testimony->right), testimony->right}, text);
}

}  // namespace

void mistake_panels(Ui& ui, const Box& right, const Box& dock, const Workbench& workbench,
                    StudyPanelState& state) {
    const std::optional<Mistake> mistake = workbench.mistake();
    card_pane(
        ui, right, [&] { study_heading(ui, workbench, headline_of(workbench)); },
        [&] {
            if (!workbench.lecture()) suspects_section(ui, workbench);
            if (!mistake) return first_choice(ui, workbench);
            chooser(ui, workbench, *mistake);
            answers(ui, workbench, *mistake);
            // During a lesson's hunt for the lie, the sentence would say where to look.
            if (workbench.study().hatching || !workbench.lecture())
                paragraph(ui, ui.words(info_of(*mistake).what_goes_wrong));
            const Command hatching = MistakeCommand::toggle_hatching;
            if (check_row(ui, info_of(hatching).label, workbench.study().hatching))
                ui.send(hatching);
            if (!workbench.study().hatching) return;
            command_button(ui, workbench, MistakeCommand::show_failure);
            flow(ui, tr("Example"));
            command_button(ui, workbench, MistakeCommand::open_witness, tr("Example"));
        });
    if (mistake) mistake_source_pane(ui, dock, *mistake, state.scrolled_to);
}

}  // namespace hitlab
