// The few settings that the program remembers from one run to the next.
#pragma once

#include "app/canvas/preferences.hpp"
#include "app/scene/image.hpp"
#include "app/session/storage/storage.hpp"

namespace hitlab {

struct Settings {
    std::string language{};        ///< Empty until the user chooses one.
    std::optional<Theme> theme{};  ///< Until the user chooses one, it is the system's.
    double text_size = 1;
    std::optional<PixelSize> window{};
    bool operator==(const Settings&) const = default;
};

class SettingsStore {
public:
    explicit SettingsStore(Storage& storage);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool is_first_start() const { return first_start_; }
    /// Says that they could not be read.
    [[nodiscard]] const std::optional<Text>& warning() const { return warning_; }

    /// Writes what has changed since the last call, and leaves the rest as it is stored now, so
    /// that neither an option on the command line nor a second window undoes anything. Throws
    /// FileError.
    void keep(const Settings& settings);

private:
    [[nodiscard]] Settings read_settings();

    Storage& storage_;
    std::optional<Text> warning_;
    bool first_start_ = false;
    bool started_ = false;
    Settings settings_;
};

}  // namespace hitlab
