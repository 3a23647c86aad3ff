// A closer look at the test: which step is showing, which mistake is on trial, and how far the
// microscope is turned in.
#pragma once

#include "app/mistakes/trial.hpp"
#include "app/replay/replay.hpp"
#include "app/workbench/commands.hpp"

namespace hitlab {

struct Study {
    Lens lens = Lens::summary;
    Place place{};
    std::optional<Mistake> mistake{};
    bool hatching = true;
    int coarseness = 0;
    bool operator==(const Study&) const = default;
};

/// What a study of a scene shows. Each part is there only while it is in sight.
struct StudyFindings {
    std::optional<Replay> replay{};
    std::optional<Trial> trial{};
    std::optional<Testimony> testimony{};
};

/// Paces the steps while they play.
class Playback {
public:
    [[nodiscard]] bool is_playing() const { return progress_.has_value(); }
    void start() { progress_ = 0; }
    void stop() { progress_.reset(); }

    /// How many of `count` steps fall due: slowly enough to read, but all within half a minute.
    std::size_t advance(double seconds, std::size_t count) {
        const double total =
            progress_.value_or(0) + seconds * std::max(0.8, static_cast<double>(count) / 30);
        progress_ = total - std::floor(total);
        return static_cast<std::size_t>(total);
    }

private:
    std::optional<double> progress_;  ///< Toward the next step.
};

}  // namespace hitlab
