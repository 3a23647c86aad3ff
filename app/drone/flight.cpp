#include "app/drone/flight.hpp"

#include <algorithm>
#include <map>
#include "core/queries/scene_index.hpp"

namespace hitlab {
namespace {

template <class Item>
void push_latest(std::deque<Item>& items, const Item& item, std::size_t most) {
    items.push_back(item);
    if (items.size() > most) items.pop_front();
}

bool is_hit(const Reading& reading, std::size_t zone) {
    return reading.state_of(zone) == ZoneState::hit;
}

/// How far along a leg, from 0 to 1, it first meets an outline.
std::optional<double> first_meeting(Segment leg, const Area& area) {
    std::optional<double> first;
    const Box reach = box_between(leg.a, leg.b);
    if (!overlap(area.box, reach)) return first;
    const auto same_side = [](double a, double b) { return (a > 0 && b > 0) || (a < 0 && b < 0); };
    for (const Edge edge : edges_of(area.rings)) {
        if (!overlap(box_between(edge.a, edge.b), reach)) continue;
        const double from = side_of(edge, leg.a).value;
        const double to = side_of(edge, leg.b).value;
        if (same_side(from, to) ||
            same_side(side_of(leg, edge.a).value, side_of(leg, edge.b).value))
            continue;
        first = std::min(first.value_or(1), from == to ? 0.5 : from / (from - to));
    }
    return first;
}

/// Where the ellipse is the unit circle, the leg's nearest point to the centre decides.
std::optional<double> first_meeting(Segment leg, const Ellipse& ellipse) {
    if (ellipse.radii.x == 0 || ellipse.radii.y == 0) return std::nullopt;
    const auto to_unit = [&](Vec2 p) {
        return rotated(p - ellipse.center, inverse(ellipse.turn)) / ellipse.radii;
    };
    const Segment unit{to_unit(leg.a), to_unit(leg.b)};
    if (unit.a == unit.b) return std::nullopt;
    const Foot foot = foot_on(unit, {});
    if (!(foot.distance <= 1)) return std::nullopt;
    const double half_chord = std::sqrt(1 - foot.distance * foot.distance);
    return std::max(length(foot.point - unit.a) - half_chord, 0.0) / length(unit.b - unit.a);
}

std::optional<Vec2> crossing_of(Segment leg, const Shape& shape) {
    std::optional<double> first;
    for (const Region& region : outline_of(shape)) {
        const auto along =
            std::visit([&](const auto& kind) { return first_meeting(leg, kind); }, region);
        if (along) first = std::min(first.value_or(1), *along);
    }
    if (!first) return std::nullopt;
    return leg.a + (leg.b - leg.a) * *first;
}

/// In order, the zones with a piece whose box the leg's box overlaps.
std::vector<std::size_t> zones_near(const SceneIndex& index, Segment leg) {
    std::vector<std::size_t> near;
    const Box reach = box_between(leg.a, leg.b);
    index.tree().search([&](const Box& box) { return overlap(box, reach); },
                        [&](std::uint32_t piece) {
                            near.push_back(index.pieces()[piece].shape);
                            return Search::go_on;
                        });
    std::ranges::sort(near);
    near.erase(std::ranges::unique(near).begin(), near.end());
    return near;
}

}  // namespace

Flight::Flight(const Zones& zones, BroadPhase phase, Vec2 start) {
    record(start, sense(zones, phase, start));
}

void Flight::fly(const Zones& zones, std::span<const Vec2> path) {
    Reading next = sense(zones, reading_.phase, path.back());
    std::map<std::size_t, Vec2> crossed;
    Vec2 from = position();
    for (const Vec2 to : path) {
        for (const std::size_t zone : zones_near(zones.index(), {from, to})) {
            if (is_hit(reading_, zone) || is_hit(next, zone)) continue;
            if (const auto at = crossing_of({from, to}, zones.shapes()[zone].shape()))
                crossed.emplace(zone, *at);
        }
        from = to;
    }
    const Vec2 before = position();
    ++steps_;
    record(path.back(), std::move(next));
    std::erase_if(misses_, [&](const Miss& miss) {
        return crossed.contains(miss.zone) || is_hit(reading_, miss.zone);
    });
    for (const auto& [zone, at] : crossed) {
        note(ZoneEvent::miss, zone);
        push_latest(misses_, {zone, before, at, position()}, most_misses);
    }
}

void Flight::set_broad_phase(const Zones& zones, BroadPhase phase) {
    reading_ = sense(zones, phase, position());
}

void Flight::record(Vec2 at, Reading reading) {
    for (const Hit hit : reading_.verdict.hits) {
        if (!is_hit(reading, hit.shape)) note(ZoneEvent::leave, hit.shape);
    }
    for (const Hit hit : reading.verdict.hits) {
        if (!is_hit(reading_, hit.shape)) note(ZoneEvent::enter, hit.shape);
    }
    push_latest(samples_, {at, reading.verdict.location}, most_samples);
    reading_ = std::move(reading);
}

void Flight::note(ZoneEvent event, std::size_t zone) {
    push_latest(log_, {steps_, event, zone}, most_entries);
}

}  // namespace hitlab
