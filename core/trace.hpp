// One algorithm, fast or explained.
//
// Every test passes its decisions through a tracer, which hands each one straight back. NoTrace
// compiles to nothing; TraceOf also keeps the step and the line that made it. The call wraps the
// comparison that it reports, so that line is the one to show a reader.
#pragma once

#include <source_location>
#include <span>
#include <vector>

namespace hitlab {

struct NoTrace {
    template <class AnyStep>
    constexpr AnyStep operator()(const AnyStep& step) const {
        return step;
    }
};

/// `Steps` is a variant of the steps that a family of tests can report.
template <class Steps>
class TraceOf {
public:
    struct Entry {
        Steps step{};
        std::source_location where{};
    };

    template <class AnyStep>
    AnyStep operator()(const AnyStep& step,
                       std::source_location where = std::source_location::current()) {
        steps_.push_back({step, where});
        return step;
    }

    [[nodiscard]] std::span<const Entry> steps() const { return steps_; }

private:
    std::vector<Entry> steps_;
};

}  // namespace hitlab
