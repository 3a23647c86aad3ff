// "My game said…": the classic mistakes that would give a game's answer for P, or for the offset.
#include "app/gui/game_panels.hpp"
#include "app/mistakes/suspects.hpp"
#include "app/text/numbers.hpp"

namespace hitlab {
namespace {

Claim claim_choice(Ui& ui, View view) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("claim");
    const std::array options =
        view == View::masks ? std::array{tr("hit"), tr("miss")}
                            : std::array{name_of(Location::inside), name_of(Location::outside)};
    if (const auto chosen = choice(ui, options, static_cast<std::size_t>(storage.GetInt(id))))
        storage.SetInt(id, static_cast<int>(*chosen));
    return static_cast<Claim>(storage.GetInt(id));
}

void list_suspects(Ui& ui, const Workbench& workbench, const Text& question,
                   const Diagnosis& diagnosis) {
    Text finding = tr("These mistakes would give that answer:");
    if (diagnosis.suspects.empty())
        finding =
            tr("That is wrong, but no classic mistake gives it. Check the units, the origin and "
               "which way y points.");
    if (diagnosis.right) finding = tr("That is the right answer.");
    paragraph(ui, ui.words(tr("{0} {1}", question, finding)));
    for (const Mistake mistake : diagnosis.suspects) {
        const std::string title = ui.words(info_of(mistake).title);
        const Spot area =
            row(ui, title, mistake == workbench.mistake() ? Role::chosen : Role::none);
        ui.write_in({area.box.min + ui.px(8, 0), area.box.max}, title, Face::text, Role::lie);
        if (area.clicked) ui.send(action::ChooseMistake{mistake});
    }
}

}  // namespace

void suspects_section(Ui& ui, const Workbench& workbench) {
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    const bool masks = workbench.view() == View::masks;
    if ((!masks && !subject) || !remembered_fold(ui, tr("My game said…"))) return;
    ImGui::PushID("suspects");
    card(ui, Role::card, Role::rule, [&] {
        const Claim claim = claim_choice(ui, workbench.view());
        const Comparison& pair = workbench.sprites().comparison();
        const Vec2 point = workbench.scene().point;
        if (masks) {
            list_suspects(ui, workbench,
                          tr("For the offset {0}.", point_text(corner_of(pair.offset()))),
                          diagnose(claim, pair.mask(Side::a), pair.mask(Side::b), pair.offset()));
        } else if (subject) {
            list_suspects(ui, workbench,
                          tr("For P {0} and “{1}”, with ε = 0.", point_text(point),
                             excerpt(subject->shape.name())),
                          diagnose(claim, subject->shape, point));
        }
    });
    ImGui::PopID();
}

}  // namespace hitlab
