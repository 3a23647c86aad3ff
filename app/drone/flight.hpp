// What the sensor has reported so far, and what it has failed to.
#pragma once

#include <deque>

#include "app/drone/sensor.hpp"

namespace hitlab {

inline constexpr int samples_per_second = 20;

enum class ZoneEvent : std::uint8_t { enter, leave, miss };

struct LogEntry {
    std::size_t sample = 0;  ///< The first sample is number 0.
    ZoneEvent event = ZoneEvent::enter;
    std::size_t zone = 0;
    bool operator==(const LogEntry&) const = default;
};

struct Sample {
    Vec2 at{};
    Location location = Location::outside;
};

/// The drone went through a zone between two samples, and neither of them was in it.
struct Miss {
    std::size_t zone = 0;
    Vec2 before{};
    Vec2 at{};  ///< Where it crossed the outline.
    Vec2 after{};
};

class Flight {
public:
    // Only the latest are kept.
    static constexpr std::size_t most_samples = 60;
    static constexpr std::size_t most_entries = 1000;
    static constexpr std::size_t most_misses = 1000;

    /// Takes the first sample.
    Flight(const Zones& zones, BroadPhase phase, Vec2 start);

    /// Flies through the points in turn, and takes a sample at the last.
    void fly(const Zones& zones, std::span<const Vec2> path);

    /// Asks again at the same place, which changes the work and never the answer.
    void set_broad_phase(const Zones& zones, BroadPhase phase);

    [[nodiscard]] Vec2 position() const { return samples_.back().at; }
    [[nodiscard]] std::size_t steps() const { return steps_; }
    [[nodiscard]] const Reading& reading() const { return reading_; }

    // Each is oldest first.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }
    [[nodiscard]] const std::deque<LogEntry>& log() const { return log_; }

    /// One for each zone that was missed, until the sensor does find it.
    [[nodiscard]] const std::deque<Miss>& misses() const { return misses_; }

private:
    void record(Vec2 at, Reading reading);
    void note(ZoneEvent event, std::size_t zone);

    std::size_t steps_ = 0;
    Reading reading_;
    std::deque<Sample> samples_;
    std::deque<LogEntry> log_;
    std::deque<Miss> misses_;
};

}  // namespace hitlab
