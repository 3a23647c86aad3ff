// Keeps a session's settings, its record and its shelf in storage, and says so when it cannot.
#pragma once

#include "app/session/session.hpp"
#include "app/session/storage/record_store.hpp"
#include "app/session/storage/settings_store.hpp"
#include "app/session/storage/shelf_store.hpp"

namespace hitlab {

class ProfileKeeper {
public:
    explicit ProfileKeeper(Storage& storage)
        : settings_(storage), record_(storage), shelf_(storage) {}

    [[nodiscard]] const Settings& settings() const { return settings_.settings(); }

    /// Gives the session what earlier runs stored, or on the first run offers it a lesson.
    void recall(Session& session);

    /// Call it before and after each frame. It is cheap when nothing has changed. `now` is in
    /// seconds. Returns the seconds until it wants another frame, if it does.
    std::optional<double> exchange(Session& session, double now);

    /// A failure is no reason to interrupt a class, so it passes in silence.
    void keep_settings(const Session& session, std::optional<PixelSize> window);

    /// Would something be lost if the program ended now?
    [[nodiscard]] bool has_failed() const { return failure_.has_value(); }
    /// The next exchange will not wait for its time.
    void try_again() { retry_at_ = 0; }

private:
    struct Failure {
        Text message;
        Command remedy;  ///< It saves what could not be stored as a file.
    };

    /// Returns whether the session was given anything new.
    bool exchange_all(Session& session);

    SettingsStore settings_;
    RecordStore record_;
    ShelfStore shelf_;
    std::optional<Failure> failure_;
    double retry_at_ = 0;
    double warn_at_ = 0;
};

}  // namespace hitlab
