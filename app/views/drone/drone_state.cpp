#include "app/views/drone/drone_state.hpp"
#include <utility>
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/views/drone/drone_view.hpp"

namespace hitlab {

namespace {

constexpr Ids<ZoneEvent, 3> zone_event_ids{{"enter", "leave", "miss"}};

std::string record_json(const FlightRecord& record) {
    const auto sample = [](const Sample& one) { return json_of(one.at); };
    const auto entry = [](const LogEntry& one) {
        return ObjectText()
            .add("sample", std::to_string(one.sample))
            .add_string("event", zone_event_ids[one.event])
            .add("zone", std::to_string(one.zone))
            .text();
    };
    const auto miss = [](const Miss& one) {
        return ObjectText()
            .add("zone", std::to_string(one.zone))
            .add("before", json_of(one.before))
            .add("at", json_of(within_range(one.at)))
            .add("after", json_of(one.after))
            .text();
    };
    return ObjectText()
        .add("steps", std::to_string(record.steps))
        .add("samples", list_text(record.samples, sample))
        .add("log", list_text(record.log, entry))
        .add("misses", list_text(record.misses, miss))
        .text();
}

std::vector<Json> items_up_to(std::size_t most, const Json& list) {
    std::vector<Json> items = list.items();
    if (items.size() > most) list.fail(tr("expected at most {0} items", most));
    return items;
}

FlightRecord read_record(const Json& object) {
    FlightRecord record{.steps = read_count(object.at("steps"))};
    for (const Json& at : items_up_to(Flight::max_samples, object.at("samples")))
        record.samples.push_back({read_pair(at)});
    for (const Json& entry : items_up_to(Flight::max_entries, object.at("log")))
        record.log.push_back({read_count(entry.at("sample")),
                              read_choice(entry.at("event"), zone_event_ids),
                              read_count(entry.at("zone"))});
    for (const Json& miss : items_up_to(Flight::max_misses, object.at("misses")))
        record.misses.push_back({read_count(miss.at("zone")), read_pair(miss.at("before")),
                                 read_pair(miss.at("at")), read_pair(miss.at("after"))});
    return record;
}

void read_flight(const Json& step, ScreenState& state) {
    constexpr int max_samples = 2000;
    // Only version 1 of the link format has this key.
    if (read_flag(step, "fly-over")) state.edit<DroneState>().source = ZoneSource::scene;
    if (!step.find("drone")) return;
    const Json json = step.at("drone");
    auto& plan = state.edit<DroneState>();
    json.allow_only(Keys{"zones", "broad-phase", "speed", "samples", "flying", "close-up"});
    if (const auto given = json.find("zones"))
        plan.zones = read_whole(*given, fewest_zones, max_zones);
    if (const auto given = json.find("broad-phase"))
        plan.broad_phase = read_choice(*given, broad_phase_ids);
    if (const auto given = json.find("speed"))
        plan.speed = read_whole(*given, slowest_drone, fastest_drone);
    if (const auto given = json.find("samples"))
        plan.samples_to_take = read_whole(*given, 0, std::min(max_samples, 2'000'000 / plan.zones));
    if (const auto given = json.find("flying")) plan.flying = given->boolean();
    if (const auto given = json.find("close-up")) {
        Box box;
        for (const Json& corner : given->items()) box = merged(box, read_pair(corner));
        if (is_empty(box) || box.min.x == box.max.x || box.min.y == box.max.y)
            given->fail(tr("expected two opposite corners of a rectangle"));
        plan.framing = {center_of(box), size_of(box)};
    }
}

/// Release 0.2 stored the route in this part, so a route that is found here moves into the scene.
void read_drone_part(const Json& parts, ScreenState& state) {
    const std::optional<Json> own = parts.find(view_ids[DroneState::view]);
    if (!own) return;
    const auto& drone = state.edit<DroneState>() = DroneState::from_json(*own);
    if (const auto given = own->find("route")) {
        Ring route;
        for (const Json& waypoint : items_up_to(max_waypoints, *given))
            route.push_back(read_pair(waypoint));
        if (route.size() >= 2) state.scene.routes.*route_over(drone.source) = std::move(route);
    }
}

}  // namespace

std::string DroneState::json() const {
    ObjectText object;
    object.add_flag("fly-over", source == ZoneSource::scene)
        .add("zones", std::to_string(zones))
        .add_string("broad-phase", broad_phase_ids[broad_phase])
        .add("speed", json_of(speed))
        .add_flag("flying", flying)
        .add("heading-for", std::to_string(heading_for))
        .add("record", record_json(record));
    write_framing(framing, object);
    return object.text();
}

DroneState DroneState::from_json(const Json& object) {
    return {.source = read_flag(object, "fly-over") ? ZoneSource::scene : ZoneSource::installation,
            .zones = read_whole(object.at("zones"), fewest_zones, max_zones),
            .broad_phase = read_choice(object.at("broad-phase"), broad_phase_ids),
            .speed = std::clamp(read_coordinate(object.at("speed")), slowest_drone, fastest_drone),
            .flying = read_flag(object, "flying"),
            .heading_for = read_count(object.at("heading-for")),
            .record = read_record(object.at("record")),
            .framing = read_framing(object)};
}

/// The flight is left behind, because it followed the other document's route.
DroneState DroneState::for_another_document() const {
    return {.source = source, .zones = zones, .broad_phase = broad_phase, .speed = speed};
}

ViewType drone_view_type() {
    const auto parts = [](ScreenState& state) {
        return ViewParts{&state.edit<DroneState>().framing};
    };
    const auto explanation = [](const ScreenState& state) -> SharedExplanation {
        return std::make_shared<const FlightExplanation>(
            Drone(state.part<DroneState>(), state.scene));
    };
    const auto zones = [](const ScreenState& state) {
        return static_cast<std::size_t>(state.part<DroneState>().zones);
    };
    ViewType type = view_type<DroneView, DroneState>({.label = tr("Drone"),
                                                      .shortcuts = {ctrl_key('4')},
                                                      .shared_tab = tr("Many objects"),
                                                      .saved_as = ViewId::shapes,
                                                      .lessons = {.keys = {"drone"},
                                                                  .read_keys = read_flight,
                                                                  .parts = parts,
                                                                  .explanation = explanation,
                                                                  .extra_shapes = zones}});
    type.read = read_drone_part;
    return type;
}

}  // namespace hitlab
