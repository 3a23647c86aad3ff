#include "app/sprites/method_timer.hpp"

#include <chrono>

namespace hitlab {
namespace {

class Stopwatch {
public:
    [[nodiscard]] double milliseconds() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

TimedContacts time_fast_path(std::span<const PlacedMask> sprites) {
    const Stopwatch watch;
    Contacts contacts = find_contacts(sprites, Wanted::hits_and_ghosts, best_instructions());
    return {std::move(contacts), {watch.milliseconds()}};
}

Timing time_all_pairs(Method method, std::span<const PlacedMask> sprites) {
    constexpr double allowance = 1;
    const std::size_t all = sprites.size() * (sprites.size() - 1) / 2;
    const Stopwatch watch;
    std::size_t done = 0;
    for (std::size_t i = 0; i < sprites.size() && (done == 0 || watch.milliseconds() < allowance);
         ++i) {
        for (const PlacedMask& other : sprites.subspan(i + 1)) {
            const Pixel offset = offset_between(sprites[i], other);
            if (compare_boxes(*sprites[i].mask, *other.mask, offset).overlap)
                run_method(method, *sprites[i].mask, *other.mask, offset);
        }
        done += sprites.size() - i - 1;
    }
    const double share = done == all ? 1 : static_cast<double>(done) / static_cast<double>(all);
    return {watch.milliseconds() / share, done < all};
}

}  // namespace hitlab
