// One algorithm, fast or explained.
//
// Every test passes its decisions through a tracer, which hands each one straight back. NoTrace
// compiles to nothing; Trace also keeps the step and the line that made it.
#pragma once

#include <source_location>
#include <span>
#include <vector>

#include "core/shapes/steps.hpp"

namespace hitlab {

struct NoTrace {
    template <class AnyStep>
    constexpr AnyStep operator()(const AnyStep& step) const {
        return step;
    }
};

struct TracedStep {
    Step step{};
    std::source_location where{};
};

class Trace {
public:
    template <class AnyStep>
    AnyStep operator()(const AnyStep& step,
                       std::source_location where = std::source_location::current()) {
        steps_.push_back({step, where});
        return step;
    }

    [[nodiscard]] std::span<const TracedStep> steps() const { return steps_; }

private:
    std::vector<TracedStep> steps_;
};

}  // namespace hitlab
