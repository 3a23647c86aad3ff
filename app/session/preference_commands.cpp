#include "app/session/preference_commands.hpp"
#include <algorithm>

namespace hitlab {

namespace {

constexpr double text_size_step = 0.125;

Translator in_next_language(const Translator& words) {
    const std::vector<std::string> codes = languages();
    const auto next = std::ranges::find(codes, words.language()) + 1;
    Translator changed(next == codes.end() ? codes.front() : *next);
    changed.set_control_key(words.control_key());
    return changed;
}

}  // namespace

void apply_preference(PreferenceCommand command, Profile& profile) {
    using enum PreferenceCommand;
    Preferences& now = profile.preferences;
    switch (command) {
        case toggle_projector: now.projector = !now.projector; break;
        case toggle_full_screen: now.full_screen = !now.full_screen; break;
        case larger_text:
            now.text_size = std::min(now.text_size + text_size_step, max_text_size);
            break;
        case smaller_text:
            now.text_size = std::max(now.text_size - text_size_step, min_text_size);
            break;
        case toggle_theme:
            now.chosen_theme = now.theme() == Theme::light ? Theme::dark : Theme::light;
            break;
        case follow_system_theme: now.chosen_theme.reset(); break;
        case toggle_snapping:
            now.snapping = now.snapping == Snapping::on ? Snapping::off : Snapping::on;
            break;
        case next_language: profile.words = in_next_language(profile.words); break;
    }
}

void add_preference_commands(CommandList& commands, const Preferences& preferences) {
    using enum PreferenceCommand;
    const CommandGroup group = CommandGroup::view;
    commands.add(
        {toggle_projector, group, tr("Projector mode"), {{Key::f9}}, true, preferences.projector});
    commands.add({toggle_full_screen,
                  group,
                  tr("Full screen"),
                  {{Key::f11}},
                  true,
                  preferences.full_screen});
    commands.add({larger_text,
                  group,
                  tr("Larger text"),
                  {ctrl_key('+'), ctrl_key('='), ctrl_shift_key('=')}});
    commands.add({smaller_text, group, tr("Smaller text"), {ctrl_key('-')}});
    commands.add({toggle_theme, group, tr("Light or dark"), {plain_key('t')}});
    if (preferences.chosen_theme)
        commands.add({follow_system_theme, group, tr("Use the system's theme")});
    commands.add({next_language, group, tr("Language: English / Español"), {plain_key('l')}});
}

}  // namespace hitlab
