#include "app/session/storage/settings_store.hpp"

#include <algorithm>
#include <utility>

#include "app/io/scene/scene_values.hpp"

namespace hitlab {
namespace {

constexpr Ids<Theme, 2> theme_ids{{"light", "dark"}};
constexpr const char* settings_name = "settings.json";

std::string settings_json(const Settings& settings) {
    std::string json = R"({"format": "hitlab-settings", "version": 1, "text-size": )" +
                       json_of(settings.text_size);
    if (settings.theme) json += ", \"theme\": " + json_string(theme_ids[*settings.theme]);
    if (!settings.language.empty()) json += ", \"language\": " + json_string(settings.language);
    if (settings.window)
        json += ", \"window\": " +
                json_of(Vec2{1.0 * settings.window->width, 1.0 * settings.window->height});
    return json + "}\n";
}

}  // namespace

SettingsStore::SettingsStore(Storage& storage) : storage_(storage) {
    try {
        first_start_ = !storage.read(settings_name);
        settings_ = read_settings();
    } catch (const FileError& error) {
        warning_ = tr("{0}.", error.message());
    }
}

Settings SettingsStore::read_settings() {
    Settings settings;
    const std::optional<std::string> text = storage_.read(settings_name);
    if (!text) return settings;
    warning_ = read_or_set_aside(
        storage_, {settings_name, "hitlab-settings", *text}, [&](const Json& root) {
            if (const auto given = root.find("language")) settings.language = given->string();
            if (const auto given = root.find("theme"))
                settings.theme = read_choice(*given, theme_ids);
            if (const auto given = root.find("text-size"))
                settings.text_size =
                    std::clamp(read_coordinate(*given), min_text_size, max_text_size);
            if (const auto given = root.find("window")) {
                const auto side = [](double size, int least) {
                    return static_cast<int>(std::clamp<double>(size, least, max_window_side));
                };
                settings.window = {side(read_pair(*given).x, min_window.width),
                                   side(read_pair(*given).y, min_window.height)};
            }
        });
    return settings;
}

void SettingsStore::keep(const Settings& settings) {
    const bool starting = !std::exchange(started_, true);
    const Settings before = std::exchange(settings_, settings);
    if (starting ? !first_start_ : settings == before) return;

    const auto lock = storage_.lock();
    Settings stored = read_settings();
    const auto update = [&](auto Settings::* member) {
        if (!starting && settings.*member != before.*member) stored.*member = settings.*member;
    };
    update(&Settings::language);
    update(&Settings::theme);
    update(&Settings::text_size);
    update(&Settings::window);
    storage_.write(settings_name, settings_json(stored));
}

}  // namespace hitlab
