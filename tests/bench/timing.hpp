#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>
#include <vector>

namespace hitlab {

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The time that this thread was running, which other programs disturb less than the clock's.
template <class Work>
double thread_nanoseconds(Work work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

/// Nanoseconds for each item.
struct Duel {
    double ours = std::numeric_limits<double>::infinity();
    double peer = std::numeric_limits<double>::infinity();
};

/// The best of several runs of each, taken by turns.
template <class Ours, class Peer>
Duel duel(std::size_t items, Ours ours, Peer peer) {
    Duel best;
    for (int round = 0; round < 7; ++round) {
        best.ours = std::min(best.ours, thread_nanoseconds(ours) / static_cast<double>(items));
        best.peer = std::min(best.peer, thread_nanoseconds(peer) / static_cast<double>(items));
    }
    return best;
}

inline double quantile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

}  // namespace hitlab
