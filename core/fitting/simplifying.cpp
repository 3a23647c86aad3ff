#include "core/fitting/simplifying.hpp"

#include <functional>
#include <queue>
#include <utility>

#include "core/geometry/vec2.hpp"

namespace hitlab {
namespace {

struct Link {
    Vec2 at;
    std::size_t previous;
    std::size_t next;
    bool outer;
};

std::vector<Link> links_of(const Polygon& polygon) {
    std::vector<Link> links;
    for (const Part& part : polygon.parts) {
        for (const Ring& ring : part.rings) {
            const std::size_t first = links.size();
            const std::size_t size = ring.size();
            const bool outer = &ring == &part.rings.front();
            for (std::size_t i = 0; i < size; ++i)
                links.push_back(
                    {ring[i], first + (i + size - 1) % size, first + (i + 1) % size, outer});
        }
    }
    return links;
}

}  // namespace

Simplifier::Simplifier(Polygon polygon) : polygon_(std::move(polygon)) {
    std::vector<Link> links = links_of(polygon_);
    needs_.resize(links.size());
    const auto area_at = [&](std::size_t i) {
        const Link& link = links[i];
        return std::abs(cross(links[link.previous].at - link.at, links[link.next].at - link.at));
    };
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (std::size_t i = 0; i < links.size(); ++i) queue.emplace(area_at(i), i);

    std::size_t count = links.size();
    std::size_t parts = polygon_.parts.size();
    while (!queue.empty()) {
        const auto [area, i] = queue.top();
        queue.pop();
        if (needs_[i] != 0 || area != area_at(i)) continue;  // The entry is out of date.
        const Link link = links[i];
        if (links[link.next].next != link.previous) {
            needs_[i] = count--;
            links[link.previous].next = link.next;
            links[link.next].previous = link.previous;
            for (const std::size_t j : {link.previous, link.next}) queue.emplace(area_at(j), j);
        } else if (!link.outer || parts > 1) {
            needs_[i] = needs_[link.previous] = needs_[link.next] = count;
            count -= 3;
            if (link.outer) --parts;
        }
    }
}

Polygon Simplifier::with_at_most(std::size_t vertices) const {
    Polygon simple{{}, polygon_.fill};
    auto need = needs_.begin();
    for (const Part& part : polygon_.parts) {
        Part kept;
        for (const Ring& ring : part.rings) {
            kept.rings.emplace_back();
            for (const Vec2 vertex : ring) {
                if (*need++ <= vertices) kept.rings.back().push_back(vertex);
            }
        }
        if (kept.rings.front().empty()) continue;  // Its holes go with it.
        std::erase(kept.rings, Ring{});
        simple.parts.push_back(std::move(kept));
    }
    return simple;
}

}  // namespace hitlab
