#include <algorithm>

#include "app/gui/card_widgets.hpp"
#include "app/gui/command_widgets.hpp"
#include "app/gui/game_panels.hpp"

namespace hitlab {
namespace {

constexpr std::array<std::optional<int>, 4> roundings{std::nullopt, 3, 1, 0};

CopyStyle style_controls(Ui& ui, CopyStyle style) {
    std::vector<Text> notations;
    for (int i = 0; i <= static_cast<int>(Notation::geojson); ++i)
        notations.emplace_back(name_of(static_cast<Notation>(i)));
    if (const auto chosen = choice(ui, notations, static_cast<std::size_t>(style.notation)))
        style.notation = static_cast<Notation>(*chosen);

    const std::array spaces{tr("World coordinates"), tr("Local")};
    if (const auto chosen = choice(ui, spaces, static_cast<std::size_t>(style.space)))
        style.space = static_cast<Space>(*chosen);

    const std::array<Text, roundings.size()> steps{tr("Not rounded"), std::string("0.001"),
                                                   std::string("0.1"), 1};
    const auto current = std::ranges::find(roundings, style.decimals) - roundings.begin();
    if (const auto chosen = choice(ui, steps, static_cast<std::size_t>(current)))
        style.decimals = roundings[*chosen];
    return style;
}

}  // namespace

void clipboard_card(Ui& ui, const Workbench& workbench) {
    titled_card(ui, tr("To and from your code"), [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(6, 6)));
        const CopyStyle style = style_controls(ui, workbench.game().copy_style);
        if (style != workbench.game().copy_style) ui.send(action::SetCopyStyle{style});
        command_button(ui, workbench, GameCommand::copy_shape);
        flow(ui, tr("Paste"));
        command_button(ui, workbench, GameCommand::paste, tr("Paste"));
        paragraph(ui, ui.words(tr("Copy this test, as a whole program:")), Role::muted);
        ImGui::PushID("test");
        command_button(ui, workbench, GameCommand::copy_js_test, name_of(Notation::js));
        ImGui::SameLine();
        command_button(ui, workbench, GameCommand::copy_cpp_test, name_of(Notation::cpp));
        ImGui::PopID();
        ImGui::PopStyleVar();
    });
}

}  // namespace hitlab
