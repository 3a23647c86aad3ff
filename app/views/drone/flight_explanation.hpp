// The explanation of the sensor's last query.
#pragma once

#include "app/explain/explanation.hpp"
#include "app/views/drone/drone.hpp"

namespace hitlab {

class FlightExplanation final : public Explanation {
public:
    explicit FlightExplanation(const Drone& drone);

    [[nodiscard]] Headline headline(const Translator& words) const override;
    [[nodiscard]] std::optional<double> measure(MeasureId id) const override;

private:
    Zones zones_;
    SceneVerdict verdict_;
    QueryCounters counters_;
    std::size_t missed_;
    double speed_;
};

}  // namespace hitlab
