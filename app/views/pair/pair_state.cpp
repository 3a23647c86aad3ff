#include "app/views/pair/pair_state.hpp"
#include "app/base/numbers.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/views/pair/pair_view.hpp"

namespace hitlab {

std::optional<PairQuery> PairChoices::query(const Scene& scene) const {
    const std::size_t count = scene.shapes.size();
    if (mode == PairMode::ray)
        return count > 0 ? std::optional(PairQuery{.shapes = scene.shapes,
                                                   .move = PlannedMove{by, scene.point}})
                         : std::nullopt;
    if (count < 2) return std::nullopt;
    PairQuery found{scene.shapes, a < count ? a : 0, std::min(b, count - 1), scene.epsilon};
    if (found.a == found.b) found.a = found.b == 0 ? 1 : 0;
    const auto take_one_in_play = [&](std::size_t& member, std::size_t other) {
        for (std::size_t i = 0; i < count && !scene.shapes.is_in_play(member); ++i) {
            if (i != other && scene.shapes.is_in_play(i)) member = i;
        }
        return scene.shapes.is_in_play(member);
    };
    if (!take_one_in_play(found.a, found.b) || !take_one_in_play(found.b, found.a))
        return std::nullopt;
    if (mode == PairMode::sweep) found.move = PlannedMove{by};
    return found;
}

std::string PairState::json() const {
    const auto& [mode, a, b, by, time, frame_rate, second_picture, level, played] = choices;
    ObjectText object;
    canvas.write(object);
    analysis.write(object);
    object.add_string("mode", pair_mode_ids[mode])
        .add("a", std::to_string(a))
        .add("b", std::to_string(b))
        .add("by", json_of(by))
        .add("frame-rate", std::to_string(frame_rate))
        .add_flag("own-level", level.uses_own_scene)
        .add_flag("capsule", level.is_capsule);
    if (time) object.add("time", json_of(*time));
    if (second_picture) object.add("second-picture", *second_picture ? "true" : "false");
    if (level.bug) object.add_string("bug", id_of(*level.bug));
    played.write(object);
    return object.text();
}

PairState PairState::from_json(const Json& object) {
    PairChoices choices{
        .mode = read_choice(object.at("mode"), pair_mode_ids),
        .a = read_count(object.at("a")),
        .b = read_count(object.at("b")),
        .by = read_pair(object.at("by")),
        .frame_rate = read_whole(object.at("frame-rate"), min_frame_rate, max_frame_rate),
        .level = {read_flag(object, "own-level"), read_flag(object, "capsule")}};
    if (const auto given = object.find("time"))
        choices.time = std::clamp(given->number(), 0.0, 1.0);
    if (const auto given = object.find("second-picture")) choices.second_picture = given->boolean();
    if (const auto given = object.find("bug")) choices.level.bug = read_mistake(*given);
    choices.played = LevelState::read(object);
    AnalysisState analysis = AnalysisState::read(object);
    if (analysis.lens == Lens::microscope) analysis.lens = Lens::summary;
    return {ShapeCanvasState::read(object), analysis, choices};
}

PairState PairState::for_another_document() const {
    // A map that is opened while the level is showing is meant to be played.
    return {.analysis = analysis.for_another_document(),
            .choices = {.mode = choices.mode,
                        .by = choices.by,
                        .frame_rate = choices.frame_rate,
                        .second_picture = choices.second_picture,
                        .level = {choices.mode == PairMode::level, choices.level.is_capsule,
                                  choices.level.bug}}};
}

namespace {

void read_pair_keys(const Json& step, ScreenState& setup) {
    if (!step.find("pair")) return;
    const Json json = step.at("pair");
    json.allow_only(Keys{"mode", "by", "b-at", "frame-rate", "second-picture", "bug"});
    PairChoices& choices = setup.edit<PairState>().choices;
    if (const auto given = json.find("mode")) choices.mode = read_choice(*given, pair_mode_ids);
    if (const auto given = json.find("by")) choices.by = read_pair(*given);
    if (const auto given = json.find("frame-rate"))
        choices.frame_rate = read_whole(*given, min_frame_rate, max_frame_rate);
    if (const auto given = json.find("second-picture")) choices.second_picture = given->boolean();
    if (const auto given = json.find("bug")) choices.level.bug = read_mistake(*given);
    ShapeList& shapes = setup.scene.shapes;
    if (const auto given = json.find("b-at")) {
        if (shapes.size() < 2) given->fail(tr("the scene has no second shape"));
        const Shape moved =
            translated(shapes[1].shape(), read_pair(*given) - PairQuery::anchor_of(shapes[1]));
        if (find_fault(moved)) given->fail(tr("this takes the shape out of range"));
        shapes = shapes.with(1, {shapes[1].name(), moved});
    }
    const std::optional<PairQuery> query = choices.query(setup.scene);
    if (!query || !query->move) return;
    const Box start =
        query->moves_point() ? Box{query->anchor(), query->anchor()} : shapes[query->b].bounds();
    Box& area = setup.edit<PairState>().canvas.area;
    area = merged(area, Box{start.min + choices.by, start.max + choices.by});
}

std::optional<Movable> pair_movable(const ScreenState& state) {
    const PairChoices choices = state.part<PairState>().choices;
    const std::optional<PairQuery> query = choices.query(state.scene);
    if (!query) return std::nullopt;
    const Vec2 anchor = query->anchor();
    const bool moves = query->move.has_value();
    const auto solution_at = [=](Vec2 at) {
        return ObjectText()
            .add("pair", moves ? setting("by", at - anchor) : setting("b-at", at))
            .text();
    };
    return Movable{moves ? anchor + choices.by : anchor, area_round(state.scene.shapes),
                   solution_at, 0, tr("a move by {0}", point_text(choices.by))};
}

std::vector<Example> pair_examples(const Scene& /*users*/, const Translator& words) {
    const auto scene = [&](const Text& a_name, const Geometry& a, const Text& b_name,
                           const Geometry& b) {
        return Scene{
            ShapeList({{words(a_name), {a}}, {words(b_name), {b}}}), {-1, 2}, mouse_epsilon};
    };
    return {
        {tr("A crate and a sail"), tr("Drag the sail out of the crate, and watch its shadows."),
         scene(tr("crate"), Rectangle{{0, 0}, {4, 3}}, tr("sail"),
               Triangle{{{{3, 2.5}, {6, 2}, {5, 5.5}}}})},
        {tr("A ball and a wall"), tr("The sweep finds the wall. Does a test once a frame?"),
         scene(tr("thin wall"), Rectangle{{4, -1}, {0.3, 5}}, tr("ball"), Circle{{0, 0.5}, 0.5})}};
}

}  // namespace

ViewType pair_view_type() {
    const auto suits = [](const Document& users) {
        return PairChoices().query(users.scene()).has_value();
    };
    const auto parts = [](ScreenState& state) {
        auto& own = state.edit<PairState>();
        return ViewParts{&own.canvas.framing, &own.canvas.area, &own.analysis};
    };
    const auto explanation = [](const ScreenState& state) -> SharedExplanation {
        const PairChoices choices = state.part<PairState>().choices;
        const std::optional<PairQuery> query = choices.query(state.scene);
        if (!query || choices.mode == PairMode::level) return nullptr;
        return std::make_shared<const PairExplanation>(*query);
    };
    return view_type<PairView, PairState>({.label = tr("Two shapes"),
                                           .shortcuts = {ctrl_key('8')},
                                           .lesson = "boxes",
                                           .content = ViewContent::shapes,
                                           .saved_as = ViewId::pair,
                                           .stays_on_opening = true,
                                           .stand_ins = {suits, pair_examples},
                                           .lessons = {.keys = {"pair"},
                                                       .read_keys = read_pair_keys,
                                                       .parts = parts,
                                                       .explanation = explanation,
                                                       .movable = pair_movable,
                                                       .moves_b = true}});
}

}  // namespace hitlab
