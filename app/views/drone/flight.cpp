#include "app/views/drone/flight.hpp"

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

/// How far along a leg, from 0 to 1, it first meets one of the edges.
std::optional<double> first_crossing(Segment leg, const auto& edges) {
    std::optional<double> first;
    const Box reach = box_between(leg.a, leg.b);
    const auto same_side = [](double a, double b) { return (a > 0 && b > 0) || (a < 0 && b < 0); };
    for (const Segment edge : edges) {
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

std::optional<double> first_meeting(Segment leg, const Area& area) {
    return first_crossing(leg, edges_of(area.rings));
}

/// Where the ellipse is the unit circle, the leg's nearest point to the centre decides.
std::optional<double> first_meeting_at_rest(Segment leg, const Ellipse& ellipse) {
    if (ellipse.radii.x == 0 || ellipse.radii.y == 0) return std::nullopt;
    const auto to_unit = [&](Vec2 p) {
        return rotated(p - ellipse.center, inverse(ellipse.turn)) / ellipse.radii;
    };
    const Segment unit{to_unit(leg.a), to_unit(leg.b)};
    if (unit.a == unit.b) return std::nullopt;
    const ClosestPoint closest = closest_on(unit, {});
    if (!(closest.distance <= 1)) return std::nullopt;
    const double half_chord = std::sqrt(1 - closest.distance * closest.distance);
    return std::max(length(closest.point - unit.a) - half_chord, 0.0) / length(unit.b - unit.a);
}

/// A stretched ellipse is the ellipse at each end, and the straight sides between them.
std::optional<double> first_meeting(Segment leg, const Ellipse& ellipse) {
    if (ellipse.stretch == Vec2{}) return first_meeting_at_rest(leg, ellipse);
    const Ring corners = sampled(ellipse, 2);
    std::optional<double> first = first_crossing(leg, edges_of(corners));
    for (const Vec2 center : {ellipse.center, ellipse.center + ellipse.stretch}) {
        if (const auto along = first_meeting_at_rest(leg, {center, ellipse.radii, ellipse.turn}))
            first = std::min(first.value_or(1), *along);
    }
    return first;
}

std::optional<double> first_meeting(Segment leg, const SceneIndex::Piece& piece,
                                    const Shape& shape) {
    if (piece.part != nullptr && !piece.frame) {  // A map, which is too large to copy or to scan.
        return piece.index ? first_crossing(leg, piece.index->edges_near(box_between(leg.a, leg.b)))
                           : first_crossing(leg, edges_of(piece.part->rings));
    }
    std::optional<double> first;
    for (const Region& region : outline_of(shape)) {
        const auto along =
            std::visit([&](const auto& kind) { return first_meeting(leg, kind); }, region);
        if (along) first = std::min(first.value_or(1), *along);
    }
    return first;
}

/// The zones whose outlines the leg meets, and how far along it.
std::map<std::size_t, double> zones_met(const Zones& zones, Segment leg) {
    std::map<std::size_t, double> met;
    const Box reach = box_between(leg.a, leg.b);
    zones.index().tree().search(
        [&](const Box& box) { return overlap(box, reach); },
        [&](std::uint32_t item) {
            const SceneIndex::Piece& piece = zones.index().pieces()[item];
            if (const auto along = first_meeting(leg, piece, zones.shapes()[piece.shape].shape())) {
                double& first = met.try_emplace(piece.shape, 1).first->second;
                first = std::min(first, *along);
            }
            return Search::go_on;
        });
    return met;
}

}  // namespace

Flight::Flight(const Zones& zones, BroadPhase phase, Vec2 start) {
    take_sample(start, sense(zones, phase, start));
}

Flight::Flight(const Zones& zones, BroadPhase phase, FlightRecord record)
    : record_(std::move(record)), reading_(sense(zones, phase, position())) {
    const auto is_gone = [&](const auto& item) { return item.zone >= zones.shapes().size(); };
    std::erase_if(record_.log, is_gone);
    std::erase_if(record_.misses, is_gone);
    for (Sample& sample : record_.samples)
        sample.location = sense(zones, BroadPhase::index, sample.at).verdict.location;
}

void Flight::fly(const Zones& zones, std::span<const Vec2> path) {
    Reading next = sense(zones, reading_.phase, path.back());
    std::map<std::size_t, Vec2> crossed;
    Vec2 from = position();
    for (const Vec2 to : path) {
        for (const auto& [zone, along] : zones_met(zones, {from, to})) {
            if (!is_hit(reading_, zone) && !is_hit(next, zone))
                crossed.emplace(zone, from + (to - from) * along);
        }
        from = to;
    }
    const Vec2 before = position();
    ++record_.steps;
    take_sample(path.back(), std::move(next));
    std::erase_if(record_.misses, [&](const Miss& miss) {
        return crossed.contains(miss.zone) || is_hit(reading_, miss.zone);
    });
    for (const auto& [zone, at] : crossed) {
        note(ZoneEvent::miss, zone);
        push_latest(record_.misses, {zone, before, at, position()}, max_misses);
    }
}

void Flight::set_broad_phase(const Zones& zones, BroadPhase phase) {
    reading_ = sense(zones, phase, position());
}

void Flight::take_sample(Vec2 at, Reading reading) {
    for (const Hit hit : reading_.verdict.hits) {
        if (!is_hit(reading, hit.shape)) note(ZoneEvent::leave, hit.shape);
    }
    for (const Hit hit : reading.verdict.hits) {
        if (!is_hit(reading_, hit.shape)) note(ZoneEvent::enter, hit.shape);
    }
    push_latest(record_.samples, {at, reading.verdict.location}, max_samples);
    reading_ = std::move(reading);
}

void Flight::note(ZoneEvent event, std::size_t zone) {
    push_latest(record_.log, {record_.steps, event, zone}, max_entries);
}

}  // namespace hitlab
