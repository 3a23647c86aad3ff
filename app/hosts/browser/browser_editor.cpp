#include "app/hosts/browser/browser_editor.hpp"
#include "app/canvas/text_editing.hpp"
#include "app/explain/listings/tokens.hpp"
#include "app/io/json/object_text.hpp"

namespace hitlab {

namespace {

constexpr auto editor_colors =
    std::to_array<std::pair<Role, std::string_view>>({{Role::ink, "ink"},
                                                      {Role::muted, "muted"},
                                                      {Role::first, "first"},
                                                      {Role::second, "second"},
                                                      {Role::card, "card"},
                                                      {Role::rule, "rule"},
                                                      {Role::inside, "focus"},
                                                      {Role::mismatch, "error"},
                                                      {Role::mismatch_tint, "error-tint"}});

}  // namespace

std::string editor_style_json(Theme theme, const Layout& layout) {
    ObjectText object;
    for (const auto& [role, name] : editor_colors) {
        const Color color = color_of(role, theme);
        object.add_string(name, "rgb(" + std::to_string(color.r) + " " + std::to_string(color.g) +
                                    " " + std::to_string(color.b) + " / " +
                                    std::to_string(color.a * 100 / 255) + "%)");
    }
    // An iPhone zooms in on a field whose letters are smaller than 16.
    return object
        .add("letters", std::to_string(static_cast<int>(layout.scale *
                                                        (layout.form == Form::phone ? 16 : 14))))
        .add("row", std::to_string(static_cast<int>(
                        layout.scale * (layout.form == Form::phone ? layout.control_size : 28))))
        .text();
}

std::string colored_json(std::string_view code) {
    return list_text(colored(code), [](const ColoredRun& run) {
        const auto found =
            std::ranges::find(editor_colors, run.role, &std::pair<Role, std::string_view>::first);
        return list_text(std::array{run.text, found->second}, json_string);
    });
}

std::string after_key_json(const std::string& before, const std::string& selected,
                           const std::string& after, KeyPress press) {
    const EditedText edited = after_key(
        {before + selected + after, {before.size(), before.size() + selected.size()}}, press);
    return list_text(std::array{edited.text.substr(0, edited.selection.begin()), edited.selected(),
                                edited.text.substr(edited.selection.end())},
                     json_string);
}

}  // namespace hitlab
