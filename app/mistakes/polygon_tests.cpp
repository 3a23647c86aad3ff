// The ray test, and five ways to get it wrong.
#include <algorithm>

#include "app/mistakes/plain_tests.hpp"
#include "core/shapes/half_open.hpp"

namespace hitlab::plain {
namespace {

bool on_outline(PartView part, Vec2 p) {
    bool found = false;
    for (const Edge edge : EdgeWalk<Ring>(part.rings)) found = found || on_edge(edge.a, edge.b, p);
    return found;
}

/// Does the edge, which reaches the height of p, do so to the right of it?
bool is_to_the_right(Vec2 a, Vec2 b, Vec2 p) {
    return b.y > a.y ? side(a, b, p) > 0 : side(a, b, p) < 0;
}

Location filled(FillRule fill, int count) { return is_filled(fill, count) ? inside : outside; }

}  // namespace

Location ray_test(PartView part, Vec2 p) {
    if (on_outline(part, p)) return border;
    int count = 0;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % n];
            if ((a.y > p.y) == (b.y > p.y)) continue;
            if (!is_to_the_right(a, b, p)) continue;
            count += b.y > a.y ? 1 : -1;
        }
    }
    return filled(part.fill, count);
}

Location no_border_check(PartView part, Vec2 p) {
    int count = 0;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % n];
            if ((a.y > p.y) == (b.y > p.y)) continue;
            if (!is_to_the_right(a, b, p)) continue;
            count += b.y > a.y ? 1 : -1;
        }
    }
    return filled(part.fill, count);
}

Location vertex_twice(PartView part, Vec2 p) {
    if (on_outline(part, p)) return border;
    int count = 0;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % n];
            if (p.y < std::min(a.y, b.y)) continue;
            if (p.y > std::max(a.y, b.y)) continue;
            if (!is_to_the_right(a, b, p)) continue;
            count += b.y > a.y ? 1 : -1;
        }
    }
    return filled(part.fill, count);
}

Location whole_line(PartView part, Vec2 p) {
    if (on_outline(part, p)) return border;
    int count = 0;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % n];
            if ((a.y > p.y) == (b.y > p.y)) continue;
            count += b.y > a.y ? 1 : -1;
        }
    }
    return filled(part.fill, count);
}

Location no_closing_edge(PartView part, Vec2 p) {
    if (on_outline(part, p)) return border;
    int count = 0;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i + 1 < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[i + 1];
            if ((a.y > p.y) == (b.y > p.y)) continue;
            if (!is_to_the_right(a, b, p)) continue;
            count += b.y > a.y ? 1 : -1;
        }
    }
    return filled(part.fill, count);
}

Location convex_test(PartView part, Vec2 p) {
    if (on_outline(part, p)) return border;
    bool left = false;
    bool right = false;
    for (const Ring& ring : part.rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % n];
            left = left || side(a, b, p) > 0;
            right = right || side(a, b, p) < 0;
        }
    }
    return left != right ? inside : outside;
}

}  // namespace hitlab::plain
