#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/kinds/files/shape_exports.hpp"
#include "app/views/fit/fit_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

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
    const auto rounding = std::ranges::find(roundings, style.decimals) - roundings.begin();
    if (const auto chosen = choice(ui, steps, static_cast<std::size_t>(rounding)))
        style.decimals = roundings[*chosen];
    return style;
}

}  // namespace

void clipboard_card(Ui& ui, const CopyStyle& current) {
    titled_card(ui, tr("How a shape is copied as code"), [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(6, 6)));
        const CopyStyle style = style_controls(ui, current);
        if (style != current) ui.send(action::SetCopyStyle{style});
        ImGui::PopStyleVar();
    });
}

void copy_buttons(Ui& ui) {
    command_button(ui, CopyCommand::shape);
    flow(ui, tr("Paste"));
    command_button(ui, ShareCommand::paste, tr("Paste"));
    command_button(ui, CopyCommand::js_test, tr("Copy JS test"));
    flow(ui, tr("Copy C++ test"));
    command_button(ui, CopyCommand::cpp_test, tr("Copy C++ test"));
}

void export_card(Ui& ui, const CopyStyle& style, const Text& contents) {
    titled_card(ui, tr("Export the shapes"), [&] {
        if (!contents.empty()) paragraph(ui, ui.words(contents));
        for (std::size_t i = 0; i < export_target_names.all.size(); ++i) {
            const Text name = std::string(export_target_names.all[i]);
            if (i > 0) flow(ui, name);
            command_button(ui, static_cast<ExportTarget>(i), name);
        }
        if (const auto typed = number_row(ui, tr("Pixels to the metre"), style.pixels_per_metre))
            ui.send(action::SetPixelsPerMetre{*typed});
    });
}

}  // namespace hitlab
