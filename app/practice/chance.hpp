// Seeded choices that are the same everywhere.
//
// The standard fixes its engines' output but not its distributions'. Nor does it fix the order of a
// call's arguments or an operator's operands: make one draw to a statement, or use a braced list.
#pragma once

#include <initializer_list>
#include <random>
#include <vector>

#include "core/geometry/box.hpp"

namespace hitlab::practice {

class Chance {
public:
    explicit Chance(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t seed() { return engine_(); }

    /// Both ends included.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
    }

    bool one_in(int count) { return between(1, count) == 1; }

    /// With whole coordinates.
    Vec2 point(int low, int high) { return {1.0 * between(low, high), 1.0 * between(low, high)}; }

    template <class Item>
    Item among(const std::vector<Item>& items) {
        return items.at(static_cast<std::size_t>(engine_() % items.size()));
    }

    template <class Item>
    Item among(std::initializer_list<Item> items) {
        return among(std::vector<Item>(items));
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace hitlab::practice
