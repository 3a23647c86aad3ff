#include "app/views/motion/motion_state.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/views/motion/motion_view.hpp"

namespace hitlab {

namespace {

constexpr Ids<MotionMode, 3> motion_mode_ids{{"sweep", "ray", "level"}};

/// A lesson and release 0.2 name these as modes of Two shapes. There is none for "still", which is
/// that view itself.
std::optional<MotionMode> read_mode(const Json& json) {
    constexpr std::array<std::string_view, 4> ids{"still", "sweep", "ray", "level"};
    return motion_mode_ids.find(ids[read_id(json, ids)]);
}

Material read_material(const Json& object, Material material = {}) {
    for (const auto& [key, share] :
         {std::pair("restitution", &material.restitution), {"friction", &material.friction}}) {
        const std::optional<Json> given = object.find(key);
        if (!given) continue;
        *share = given->number();
        if (*share < 0 || *share > 1) given->fail(tr("expected a number from 0 to 1"));
    }
    return material;
}

std::optional<PairQuery> planned_move_in(const ScreenState& state) {
    const auto own = state.part<MotionState>();
    return own.choices.query(state.scene, pair_in(state.scene, own.pair.a, own.pair.b));
}

void read_motion_keys(const Json& step, ScreenState& setup) {
    const std::optional<Json> json = step.find("pair");
    const auto find = [&](std::string_view key) { return json ? json->find(key) : std::nullopt; };
    auto& own = setup.edit<MotionState>();
    MotionChoices& choices = own.choices;
    if (const auto given = find("mode")) {
        const std::optional<MotionMode> mode = read_mode(*given);
        own.stands_for_pair = mode.has_value();
        choices.mode = mode.value_or(choices.mode);
        if (!mode && setup.view == ViewId::motion) setup.view = ViewId::pair;
    }
    if (own.stands_for_pair && setup.view == ViewId::pair) setup.view = ViewId::motion;
    if (const auto given = find("by")) choices.by = read_pair(*given);
    if (const auto given = find("frame-rate"))
        choices.frame_rate = read_whole(*given, min_frame_rate, max_frame_rate);
    if (const auto given = find("second-picture")) choices.shows_frames = given->boolean();
    if (const auto given = find("bug")) choices.level.bug = read_mistake(*given);
    if (json) choices.material = read_material(*json, choices.material);
    const std::optional<PairQuery> query =
        setup.view == ViewId::motion ? planned_move_in(setup) : std::nullopt;
    if (!query) return;
    const Box start = query->moves_point() ? Box{query->anchor(), query->anchor()}
                                           : query->shapes[query->b].bounds();
    own.pair.canvas.area =
        merged(own.pair.canvas.area, Box{start.min + choices.by, start.max + choices.by});
}

/// Release 0.2 stored this view as Two shapes with a mode.
void read_motion_part(const Json& parts, ScreenState& state) {
    if (const auto own = parts.find("motion"))
        state.edit<MotionState>() = MotionState::from_json(*own);
    const std::optional<Json> pair = parts.find("pair");
    if (!pair || !pair->find("mode") || !read_mode(pair->at("mode"))) return;
    state.edit<MotionState>() = MotionState::from_json(*pair);
    state.edit<MotionState>().stands_for_pair = true;
    state.parts.erase(ViewId::pair);
    if (state.view == ViewId::pair) state.view = ViewId::motion;
}

std::optional<Movable> movable_arrow(const ScreenState& state) {
    const std::optional<PairQuery> query = planned_move_in(state);
    if (!query) return std::nullopt;
    const Vec2 anchor = query->anchor();
    const Vec2 by = state.part<MotionState>().choices.by;
    const auto solution_at = [=](Vec2 at) {
        return ObjectText().add("pair", setting("by", at - anchor)).text();
    };
    return Movable{anchor + by, area_round(state.scene.shapes), solution_at, 0,
                   tr("a move by {0}", point_text(by))};
}

std::vector<Example> motion_examples(const Scene& /*users*/, const Translator& words) {
    const auto scene = [](std::vector<SceneShape> shapes) {
        return Scene{.shapes = ShapeList(std::move(shapes)),
                     .point = {-1, 2},
                     .epsilon = mouse_epsilon,
                     .move = MotionChoices{}.by};
    };
    return {{tr("Ball and wall"), tr("The sweep finds the wall. Does a test once a frame?"),
             scene({{words(tr("thin wall")), {Rectangle{{4, -1}, {0.3, 5}}}},
                    {words(tr("ball")), {Circle{{0, 0.5}, 0.5}}}})},
            {tr("Crate and ramp"), tr("Drag the arrow, and watch the normal of what is hit."),
             scene({{words(tr("ramp")), {Triangle{{{{3, -1}, {9, -1}, {9, 3}}}}}},
                    {words(tr("crate")), {Rectangle{{-1, -0.5}, {1.5, 1.5}}}}})}};
}

/// A map that is opened while the level is showing is meant to be played.
void play_opened_map(Work& work) {
    MotionChoices& choices = work.screen.edit<MotionState>().choices;
    if (choices.mode != MotionMode::level) return;
    choices.level.uses_own_scene = true;
    choices.played = {};
}

}  // namespace

std::optional<PairQuery> MotionChoices::query(const Scene& scene,
                                              std::optional<PairQuery> pair) const {
    if (mode == MotionMode::ray && scene.shapes.size() > 0)
        return PairQuery{.shapes = scene.shapes,
                         .move = PlannedMove{by, scene.point, frame_rate, material}};
    if (mode != MotionMode::sweep || !pair) return std::nullopt;
    pair->move = PlannedMove{by, std::nullopt, frame_rate, material};
    return pair;
}

std::string MotionState::json() const {
    const auto& [mode, by, time, frame_rate, shows_frames, level, played, material] = choices;
    ObjectText object;
    pair.write(object);
    object.add_string("mode", motion_mode_ids[mode])
        .add("by", json_of(by))
        .add("frame-rate", std::to_string(frame_rate))
        .add_flag("own-level", level.uses_own_scene)
        .add_flag("capsule", level.is_capsule);
    if (time) object.add("time", json_of(*time));
    if (shows_frames) object.add("second-picture", *shows_frames ? "true" : "false");
    if (level.bug) object.add_string("bug", id_of(*level.bug));
    played.write(object);
    if (material != Material{})
        object.add("restitution", json_of(material.restitution))
            .add("friction", json_of(material.friction));
    return object.text();
}

MotionState MotionState::from_json(const Json& object) {
    MotionChoices choices{
        .mode = read_choice(object.at("mode"), motion_mode_ids),
        .by = read_pair(object.at("by")),
        .frame_rate = read_whole(object.at("frame-rate"), min_frame_rate, max_frame_rate),
        .level = {read_flag(object, "own-level"), read_flag(object, "capsule")},
        .played = LevelState::read(object),
        .material = read_material(object)};
    if (const auto given = object.find("time"))
        choices.time = std::clamp(given->number(), 0.0, 1.0);
    if (const auto given = object.find("second-picture")) choices.shows_frames = given->boolean();
    if (const auto given = object.find("bug")) choices.level.bug = read_mistake(*given);
    return {PairCanvasState::read(object), choices};
}

MotionState MotionState::for_another_document() const {
    MotionState next{{.analysis = pair.analysis.for_another_document()}, choices};
    next.choices.time.reset();
    if (choices.level.uses_own_scene) next.choices.played = {};
    return next;
}

ViewType motion_view_type() {
    const auto suits = [](const Document& users) { return pair_in(users.scene()).has_value(); };
    const auto parts = [](ScreenState& state) {
        PairCanvasState& own = state.edit<MotionState>().pair;
        return ViewParts{&own.canvas.framing, &own.canvas.area, &own.analysis};
    };
    const auto explanation = [](const ScreenState& state) -> SharedExplanation {
        const std::optional<PairQuery> query = planned_move_in(state);
        return query ? std::make_shared<const PairExplanation>(*query) : nullptr;
    };
    ViewType type = view_type<MotionView, MotionState>({.label = tr("Motion"),
                                                        .shortcuts = {ctrl_key('9')},
                                                        .lesson = "tunnelling",
                                                        .content = ViewContent::shapes,
                                                        .saved_as = ViewId::motion,
                                                        .stays_on_opening = true,
                                                        .prepare_import = play_opened_map,
                                                        .stand_ins = {suits, motion_examples},
                                                        .lessons = {.read_keys = read_motion_keys,
                                                                    .parts = parts,
                                                                    .explanation = explanation,
                                                                    .movable = movable_arrow,
                                                                    .moves_b = true}});
    type.read = read_motion_part;
    return type;
}

}  // namespace hitlab
