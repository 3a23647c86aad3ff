#include "app/session/storage/settings_store.hpp"

#include "app/base/input.hpp"
#include "app/canvas/commands.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;

TEST_CASE("settings are remembered and two windows do not undo each other") {
    const Scratch folder;
    FolderStorage storage(folder.path("hitlab"));
    SettingsStore one(storage);
    SettingsStore other(storage);
    CHECK(one.is_first_start());
    one.keep({.language = "es"});  // As --lang gave it, which is not a choice to keep.
    other.keep({});
    one.keep({.language = "es", .theme = Theme::dark});
    other.keep({.text_size = 1.5, .window = PixelSize{900, 700}});
    const SettingsStore later(storage);
    CHECK_FALSE(later.is_first_start());
    CHECK(later.settings() == Settings{"", Theme::dark, 1.5, PixelSize{900, 700}});
}

TEST_CASE("version 1 of the settings opens whole") {
    const Scratch folder;
    FolderStorage storage(folder.path());
    folder.write("settings.json", contents_of(fixtures + "settings_version_1.json"));
    CHECK(SettingsStore(storage).settings() ==
          Settings{"es", Theme::dark, 1.25, PixelSize{1400, 900}});
}

TEST_CASE("Control with a digit works on AZERTY, with or without Shift") {
    constexpr Modifiers control{.control = true};
    constexpr Modifiers with_shift{.control = true, .shift = true};
    CHECK(control_shortcut('&', '1', control) == ctrl_key('1'));
    CHECK(control_shortcut(U'é', '2', with_shift) == ctrl_key('2'));
    CHECK(control_shortcut('-', '6', with_shift) == ctrl_key('6'));
    CHECK(control_shortcut('-', '6', control) == ctrl_key('-'));
    CHECK(control_shortcut('z', 'w', control) == ctrl_key('z'));
    CHECK(control_shortcut(U'я', 'z', with_shift) == ctrl_shift_key('z'));
}

TEST_CASE("the theme follows the system's until one is chosen") {
    const App app;
    const Preferences& preferences = app.session().profile().preferences;
    app.apply(action::NoteSystemTheme{Theme::dark});
    CHECK(preferences.theme() == Theme::dark);
    app.apply(PreferenceCommand::toggle_theme);
    app.apply(action::NoteSystemTheme{Theme::dark});
    CHECK(preferences.theme() == Theme::light);
    app.apply(PreferenceCommand::follow_system_theme);
    CHECK(preferences.theme() == Theme::dark);
}
