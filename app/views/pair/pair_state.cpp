#include "app/views/pair/pair_state.hpp"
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
    const auto& [mode, a, b, by, time, frame_rate, second_picture, level] = choices;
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
    if (level.place) object.add("player", json_of(*level.place));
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
    if (const auto given = object.find("player")) choices.level.place = read_pair(*given);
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

ViewType pair_view_type() {
    return view_type<PairView, PairState>(tr("Two shapes"), {ctrl_key('8')});
}

}  // namespace hitlab
