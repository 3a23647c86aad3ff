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

Ring& route_over(ZoneSource source, DroneState& drone) {
    return source == drone.source ? drone.route : drone.other_route;
}

/// A file with no route leaves the present route as it is.
void take_routes(ScreenState& state) {
    const DroneRoutes routes = std::exchange(state.scene.routes, {});
    const auto take = [&](ZoneSource source, Ring DroneRoutes::* member) {
        if ((routes.*member).empty()) return;
        auto& drone = state.edit<DroneState>();
        route_over(source, drone) = routes.*member;
        (drone.inherited.*member).clear();
    };
    take(ZoneSource::scene, &DroneRoutes::over_scene);
    take(ZoneSource::installation, &DroneRoutes::over_installation);
}

DroneRoutes routes_of(const DroneState& drone) {
    return drone.source == ZoneSource::scene ? DroneRoutes{drone.route, drone.other_route}
                                             : DroneRoutes{drone.other_route, drone.route};
}

void add_routes(ScreenState& state) {
    const auto& drone = state.part<DroneState>();
    DroneRoutes routes = routes_of(drone);
    if (routes.over_scene == drone.inherited.over_scene) routes.over_scene.clear();
    if (routes.over_installation == drone.inherited.over_installation)
        routes.over_installation.clear();
    state.scene.routes = std::move(routes);
}

}  // namespace

std::string DroneState::json() const {
    ObjectText object;
    object.add_flag("fly-over", source == ZoneSource::scene)
        .add("zones", std::to_string(zones))
        .add_string("broad-phase", broad_phase_ids[broad_phase])
        .add("speed", json_of(speed))
        .add_flag("flying", flying)
        .add("route", list_text(route, [](Vec2 p) { return json_of(p); }))
        .add("heading-for", std::to_string(heading_for))
        .add("record", record_json(record));
    if (!other_route.empty())
        object.add("other-route", list_text(other_route, [](Vec2 p) { return json_of(p); }));
    if (inherited != DroneRoutes{})
        object.add("inherited", ObjectText()
                                    .add("scene", json_of(inherited.over_scene))
                                    .add("installation", json_of(inherited.over_installation))
                                    .text());
    write_framing(framing, object);
    return object.text();
}

DroneState DroneState::from_json(const Json& object) {
    DroneState state{
        .source = read_flag(object, "fly-over") ? ZoneSource::scene : ZoneSource::installation,
        .zones = read_whole(object.at("zones"), fewest_zones, max_zones),
        .broad_phase = read_choice(object.at("broad-phase"), broad_phase_ids),
        .speed = std::clamp(read_coordinate(object.at("speed")), slowest_drone, fastest_drone),
        .flying = read_flag(object, "flying"),
        .heading_for = read_count(object.at("heading-for")),
        .record = read_record(object.at("record")),
        .framing = read_framing(object)};
    for (const Json& waypoint : items_up_to(max_waypoints, object.at("route")))
        state.route.push_back(read_pair(waypoint));
    if (const auto given = object.find("other-route")) {
        for (const Json& waypoint : items_up_to(max_waypoints, *given))
            state.other_route.push_back(read_pair(waypoint));
    }
    if (const auto given = object.find("inherited"))
        state.inherited = {read_vertices(given->at("scene")),
                           read_vertices(given->at("installation"))};
    return state;
}

DroneState DroneState::for_another_document() const {
    DroneState carried{.source = source,
                       .broad_phase = broad_phase,
                       .speed = speed,
                       .route = route,
                       .other_route = other_route};
    if (source == ZoneSource::installation) carried = *this;
    carried.inherited = routes_of(*this);
    return carried;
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
    return view_type<DroneView, DroneState>({.label = tr("Drone"),
                                             .shortcuts = {ctrl_key('4')},
                                             .shared_tab = tr("Many objects"),
                                             .saved_as = ViewId::shapes,
                                             .take_from_scene = take_routes,
                                             .add_to_scene = add_routes,
                                             .lessons = {.keys = {"drone"},
                                                         .read_keys = read_flight,
                                                         .parts = parts,
                                                         .explanation = explanation,
                                                         .extra_shapes = zones}});
}

}  // namespace hitlab
