#include <set>

#include "app/io/link_text.hpp"
#include "app/learn/screen_json.hpp"
#include "app/views/drone/drone_renderer.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

/// The installation's zone that is thin enough to jump over.
constexpr std::size_t thin_zone = 1;

/// Every zone's own test, with no broad phase.
std::set<std::size_t> zones_at(const Zones& zones, Vec2 p) {
    std::set<std::size_t> found;
    for (std::size_t i = 0; i < zones.shapes().size(); ++i) {
        if (contains(zones.shapes()[i].shape(), p, BorderRule::closed, zones.epsilon()))
            found.insert(i);
    }
    return found;
}

std::vector<LogEntry> replayed_log(const Zones& zones, const std::vector<Vec2>& positions) {
    std::vector<LogEntry> log;
    std::set<std::size_t> before;
    for (std::size_t sample = 0; sample < positions.size(); ++sample) {
        const std::set<std::size_t> now = zones_at(zones, positions[sample]);
        for (const std::size_t zone : before) {
            if (!now.contains(zone)) log.push_back({sample, ZoneEvent::leave, zone});
        }
        for (const std::size_t zone : now) {
            if (!before.contains(zone)) log.push_back({sample, ZoneEvent::enter, zone});
        }
        before = now;
    }
    return log;
}

std::set<std::size_t> zones_logged(const Drone& drone, ZoneEvent event) {
    std::set<std::size_t> zones;
    for (const LogEntry& entry : drone.flight().log()) {
        if (entry.event == event) zones.insert(entry.zone);
    }
    return zones;
}

void drag(Drone& drone, Vec2 from, Vec2 to) {
    drone.apply(action::Press{{from}});
    drone.apply(action::Move{{to}});
    drone.apply(action::Release{});
}

Picture picture_of(const Drone& drone, Reveal reveal, DroneRenderer& renderer) {
    const MarkSheet sheet(drone.camera(), [](std::string_view, Face) { return Vec2{40, 14}; });
    return renderer.draw(drone, {reveal, true}, Translator(), sheet);
}

}  // namespace

TEST_CASE("the drone's log is what testing every zone at every sample gives") {
    for (const BroadPhase phase : all_broad_phases) {
        for (const auto& [count, speed] :
             {std::pair(5, 15), std::pair(300, 40), std::pair(1000, 9)}) {
            Drone drone;
            drone.apply(action::SetBroadPhase{phase});
            drone.apply(action::SetZoneCount{1.0 * count});
            drone.apply(action::SetDroneSpeed{1.0 * speed});
            std::vector<Vec2> positions{drone.flight().position()};
            while (positions.size() < 200) {
                drone.apply(action::StepDrone{});
                positions.push_back(drone.flight().position());
            }
            std::vector<LogEntry> log(drone.flight().log().begin(), drone.flight().log().end());
            std::erase_if(log,
                          [](const LogEntry& entry) { return entry.event == ZoneEvent::miss; });
            CAPTURE(count, broad_phase_ids[phase]);
            CHECK(log.size() > 5);
            CHECK(log == replayed_log(drone.zones(), positions));
        }
    }
}

TEST_CASE("a zone is missed if it lies between two samples and neither is in it") {
    const Zones zones(200);
    RandomShapes rng(7);
    std::size_t misses = 0;
    for (int round = 0; round < 40; ++round) {
        const Vec2 from{rng.uniform(10, 90), rng.uniform(10, 80)};
        const Vec2 to = from + rng.vector() * 3;
        Flight flight(zones, BroadPhase::index, from);
        flight.fly(zones, {&to, 1});
        std::set<std::size_t> between;
        for (int i = 1; i < 100; ++i)
            between.merge(zones_at(zones, from + (to - from) * (i / 100.0)));
        for (const Miss& miss : flight.misses()) {
            CHECK(locate(zones.shapes()[miss.zone].shape(), miss.at, 1e-9) == Location::border);
            CHECK(closest_on(Segment{from, to}, miss.at).distance < 1e-9);
            CHECK_FALSE(zones_at(zones, from).contains(miss.zone));
            CHECK_FALSE(zones_at(zones, to).contains(miss.zone));
            between.erase(miss.zone);
            ++misses;
        }
        for (const std::size_t zone : between)
            CHECK((zones_at(zones, from).contains(zone) || zones_at(zones, to).contains(zone)));
    }
    CHECK(misses > 10);
}

TEST_CASE("a slow drone finds all five zones, and a fast one jumps the thin one") {
    Drone drone;
    drone.apply(action::StepDrone{400});
    CHECK(zones_logged(drone, ZoneEvent::enter).size() == 5);
    CHECK(zones_logged(drone, ZoneEvent::miss).empty());

    drone.apply(action::ResetFlight{});
    drone.apply(action::SetDroneSpeed{100});
    drone.apply(action::StepDrone{10});
    REQUIRE(drone.flight().misses().size() == 1);
    const Miss miss = drone.flight().misses().front();
    CHECK(miss.zone == thin_zone);
    CHECK(miss.before == Vec2{49, 14});
    CHECK(miss.after == Vec2{54, 14});

    drag(drone, drone.flight().position(), {50, 14});
    CHECK(drone.flight().reading().state_of(thin_zone) == ZoneState::hit);
    CHECK(drone.flight().misses().empty());
}

TEST_CASE("each broad phase does less work for the same answer") {
    const Zones zones(10'000);
    const Vec2 p{22, 22};  // In the landing pad's box, and not on the pad.
    const Reading none = sense(zones, BroadPhase::none, p);
    const Reading boxes = sense(zones, BroadPhase::boxes, p);
    const Reading index = sense(zones, BroadPhase::index, p);
    CHECK(none.counters == QueryCounters{0, 10'000});
    CHECK(boxes.counters == QueryCounters{10'000, boxes.passed.size()});
    CHECK(index.passed == boxes.passed);
    CHECK(index.counters.boxes < 150);
    CHECK(index.state_of(0) == ZoneState::candidate);
    CHECK(index.state_of(thin_zone) == ZoneState::rejected);
    CHECK(none.state_of(thin_zone) == ZoneState::candidate);
}

TEST_CASE("the drone keeps its pace at any frame rate, and refuses what is out of range") {
    Drone drone;
    drone.tick(1);
    CHECK(drone.flight().steps() == 0);
    drone.apply(action::SetFlying{true});
    for (int frame = 0; frame < 65; ++frame) drone.tick(1.0 / 64);
    CHECK(drone.flight().position() == Vec2{14 + usual_drone_speed, 14});
    CHECK(drone.apply(action::SetZoneCount{max_zones + 1}));
    CHECK(drone.apply(action::SetZoneCount{std::nan("")}));
    CHECK(drone.apply(action::SetDroneSpeed{0}));
    CHECK(drone.is_playing());
}

TEST_CASE("waypoints are dragged, added and deleted, and the drone follows") {
    Drone drone;
    drag(drone, {86, 14}, {14, 24});
    drone.apply(action::StepDrone{4});
    CHECK(drone.flight().position() == Vec2{14, 17});
    drone.apply(action::DoubleClick{{{50, 50}}});
    drone.apply(action::Move{{{55, 40}}});
    drone.apply(action::CancelDrag{});
    CHECK(drone.route() == Ring{{14, 14}, {14, 24}, {50, 50}, {86, 76}, {50, 63}, {14, 76}});
    while (drone.route().size() > 2)
        REQUIRE_FALSE(drone.apply(action::DoubleClick{{drone.route().back()}}));
    CHECK(drone.apply(action::DoubleClick{{{14, 24}}}));

    drag(drone, {14, 24}, {14, 14});
    drone.apply(action::StepDrone{20});
    CHECK(drone.flight().position() == Vec2{14, 14});
}

TEST_CASE("the drone flies over the scene of the Shapes view, and follows its edits") {
    App program(Translator(), work_of(scene_of({class_polygon})));
    program.apply(ViewId::drone);
    program.apply(action::FlyOver{program.scene()});
    program.apply(DroneCommand::step);
    CHECK(english(program.drone().zones().name_of(program.drone().flight().log().at(0).zone)) ==
          "a");
    program.apply(ViewId::shapes);
    program.apply(action::AddShape{ShapeKind::circle});
    program.apply(ViewId::drone);
    CHECK(program.drone().zones().shapes() == program.scene().shapes);
}

TEST_CASE("the drone flies over any scene, an empty one too") {
    RandomShapes rng(8);
    for (int round = 0; round < 20; ++round) {
        rng.change_scale();
        Drone drone;
        drone.apply(action::FlyOver{
            round == 0 ? Scene{}
                       : scene_of({rng.any_shape(), rng.any_shape()}, {}, rng.epsilon())});
        drone.apply(action::SetBroadPhase{BroadPhase::index});
        drone.apply(action::SetDroneSpeed{fastest_drone});
        drone.apply(action::StepDrone{30});
        DroneRenderer renderer;
        CHECK_FALSE(picture_of(drone, Reveal::shown, renderer).marks.empty());
        CHECK(drone.flight().reading().verdict.hits.size() ==
              zones_at(drone.zones(), drone.flight().position()).size());
    }
}

TEST_CASE("with the answer hidden, nothing in the drone's picture has a verdict's colour") {
    Drone drone;
    drone.apply(action::SetDroneSpeed{100});
    drone.apply(action::StepDrone{20});
    const auto tells = [&](Reveal reveal) {
        DroneRenderer renderer;
        const Picture picture = picture_of(drone, reveal, renderer);
        std::set<Role> roles;
        for (const Path& path : picture.backdrop.drawing.paths)
            roles.insert({path.fill, path.stroke});
        for (const Mark& mark : picture.marks) {
            if (const auto* line = std::get_if<Line>(&mark)) roles.insert(line->stroke.role);
            if (const auto* marker = std::get_if<Marker>(&mark)) roles.insert(marker->fill);
            if (const auto* label = std::get_if<Label>(&mark)) roles.insert(label->lettering.role);
        }
        return std::ranges::count_if(
            std::array{Role::inside, Role::inside_fill, missed_role, role_of(ZoneState::candidate)},
            [&](Role role) { return roles.contains(role); });
    };
    CHECK(tells(Reveal::shown) >= 3);
    CHECK(tells(Reveal::hidden) == 0);
}

TEST_CASE("the up arrow flies the drone up the screen, whichever way y points") {
    Scene scene{ShapeList({{"zone", class_circle}})};
    scene.y_axis = GENERATE(YAxis::up, YAxis::down);
    const App app(Translator(), work_of(scene, ViewId::drone));
    app.apply(action::FlyOver{scene});
    REQUIRE(app.camera().y_axis == scene.y_axis);
    const auto height = [&] { return app.camera().to_canvas(app.drone().flight().position()).y; };
    const double before = height();
    app.apply(action::Nudge{{0, 1}, Stride::normal});
    CHECK(height() < before);
}

TEST_CASE("a scene file keeps both of the drone's routes") {
    const Scratch folder;
    const auto drag_waypoint = [](const App& app, double pixels) {
        const Vec2 from = app.drone().route()[1];
        app.apply(action::Press{{from}});
        app.apply(action::Move{{from + Vec2{app.camera().pixels(pixels), 0}}});
        app.apply(action::Release{});
        return app.drone().route();
    };
    const auto saved_text = [&](const App& app, const char* name) {
        app.apply(FileCommand::save_as);
        app.apply(action::SaveTo{folder.path(name)});
        return contents_of(folder.path(name));
    };
    const App app;
    app.apply(ViewId::drone);
    CHECK_THAT(saved_text(app, "plain.json"), !mentions("routes"));
    const Ring over_installation = drag_waypoint(app, 40);
    app.apply(action::FlyOver{app.document().scene()});
    const Ring over_scene = drag_waypoint(app, 40);
    const std::string text = saved_text(app, "flight.json");

    app.apply(action::OpenFiles{{folder.path("plain.json")}});
    CHECK(app.drone().route() == app.drone().zones().usual_route());

    const App other;
    other.apply(action::OpenFiles{{folder.path("flight.json")}});
    CHECK_FALSE(other.document().is_unsaved());
    CHECK(saved_text(other, "again.json") == text);
    other.apply(ViewId::drone);
    other.apply(action::FlyOver{other.document().scene()});
    CHECK(other.drone().route() == over_scene);
    other.apply(DroneCommand::restore_route);
    other.apply(action::SetZoneCount{fewest_zones});
    CHECK(other.drone().route() == over_installation);
    other.apply(DroneCommand::restore_route);
    CHECK_THAT(saved_text(other, "restored.json"), !mentions("routes"));
}

TEST_CASE("the drone's route can be undone and outlasts a change of scene") {
    const App app;
    app.apply(ViewId::drone);
    const auto drag_waypoint = [&] {
        const Vec2 from = app.drone().route()[1];
        app.apply(action::Press{{from}});
        app.apply(action::Move{{from + Vec2{app.camera().pixels(40), 0}}});
        app.apply(action::Release{});
        return app.drone().route();
    };
    const Ring usual = app.drone().route();
    const Ring built_in = drag_waypoint();
    REQUIRE(built_in != usual);
    app.apply(WorkspaceCommand::undo);
    CHECK(app.drone().route() == usual);
    app.apply(WorkspaceCommand::redo);

    app.apply(action::FlyOver{app.document().scene()});
    const Ring own = drag_waypoint();
    app.apply(ViewId::shapes);
    app.apply(action::AddShape{ShapeKind::circle});
    app.apply(action::SetPoint{{30, 30}});
    app.apply(ViewId::drone);
    CHECK(app.drone().route() == own);
    app.apply(action::SetZoneCount{fewest_zones});
    CHECK(app.drone().route() == built_in);

    const App reloaded;
    reloaded.apply(action::OpenLink{app.stored_link(), LinkOrigin::storage});
    reloaded.apply(action::FlyOver{reloaded.document().scene()});
    CHECK(reloaded.drone().route() == own);
}

TEST_CASE("a changed route is unsaved work, which opening another scene does not replace unasked") {
    const App app;
    app.apply(ViewId::drone);
    const Vec2 from = app.drone().route()[1];
    app.apply(action::Press{{from}});
    app.apply(action::Move{{from + Vec2{app.camera().pixels(40), 0}}});
    app.apply(action::Release{});
    const Ring changed = app.drone().route();
    CHECK(app.document().is_unsaved());
    app.apply(action::FlyOver{app.document().scene()});
    app.apply(WorkspaceCommand::undo);
    CHECK(app.drone().zones().source() == ZoneSource::installation);
    app.apply(WorkspaceCommand::redo);
    app.apply(ViewId::fit);
    CHECK(app.document().scene().underlay);
    app.apply(ViewId::drone);
    app.apply(action::OpenExample{1});
    CHECK(app.drone().route() == changed);
}

TEST_CASE("a route that release 0.2 stored with the view moves into the scene") {
    std::string screen = screen_text({ViewId::drone});
    const std::string no_parts = R"("views":{})";
    REQUIRE_THAT(screen, mentions(no_parts));
    screen.replace(screen.find(no_parts), no_parts.size(),
                   R"("views":{"drone":{"fly-over":true,"zones":10,"broad-phase":"boxes","speed":15,
        "route":[[1,2],[3,4],[5,2]],"heading-for":1,
        "record":{"steps":0,"samples":[],"log":[],"misses":[]}}})");
    screen.insert(1, R"("title":"Mine",)");
    const App app;
    app.apply(
        action::OpenLink{pack_link(R"({"format":"hitlab-link","version":2,"work":)" + screen + "}"),
                         LinkOrigin::storage});
    CHECK(app.document().scene().routes == DroneRoutes{.over_scene = {{1, 2}, {3, 4}, {5, 2}}});
    CHECK(app.document().is_unsaved());
}
