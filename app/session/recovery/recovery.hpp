// Keeps the user's unsaved work on the disk, and offers back what a stopped run left there.
//
// The writing is done on a thread, so that a large map does not hold up a frame. A scene never
// changes, so the thread shares it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "app/session/recovery/slot.hpp"
#include "app/session/session.hpp"

namespace hitlab {

class Recovery {
public:
    /// Writes are at least `pause` apart. With an empty folder it keeps nothing.
    Recovery(const std::filesystem::path& settings_folder, Session& session,
             std::chrono::milliseconds pause = std::chrono::seconds(1));

    /// Finishes writing. Work that the user was not asked about stays to be recovered.
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Whether it has given the session an offer or a warning to show.
    enum class News : std::uint8_t { none, some };

    /// After each frame. Cheap when nothing has changed.
    News update();

private:
    News offer_next();
    void settle_offer();
    void warn(Text warning);
    [[nodiscard]] bool is_outdated(const Workspace& workspace) const;
    void write_until_stopped();
    std::optional<Text> write(const std::optional<Work>& work);

    Session& session_;
    std::filesystem::path slots_;
    std::chrono::milliseconds pause_;
    std::optional<Slot> offered_;
    std::vector<Slot> newer_;  ///< They are held, so that older work behind them is offered.
    bool may_offer_ = true;
    bool has_warned_ = false;

    // The thread's.
    Slot own_;

    // Shared.
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Work> work_;
    std::optional<Slot> taken_over_;  ///< The slot of recovered work, which this run now uses.
    std::optional<Text> failure_;
    bool outdated_ = false;
    bool stopping_ = false;

    std::thread writer_;
};

}  // namespace hitlab
