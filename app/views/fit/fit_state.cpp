#include "app/views/fit/fit_state.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/views/fit/fit_view.hpp"
#include "app/views/fit/underlaying.hpp"

namespace hitlab {

std::string FitState::json() const {
    ObjectText object;
    canvas.write(object);
    if (options.piece_vertices != box2d_vertices)
        object.add("piece-vertices", std::to_string(options.piece_vertices));
    return object.add("vertices", std::to_string(options.vertices))
        .add_flag("all-frames", options.frames == Frames::all)
        .add_flag("each-frame", options.frames == Frames::each)
        .text();
}

FitState FitState::from_json(const Json& object) {
    FitState state{
        ShapeCanvasState::read(object),
        {read_flag(object, "all-frames") ? Frames::all : Frames::current,
         static_cast<std::size_t>(read_whole(object.at("vertices"), 3, max_outline_vertices))}};
    if (read_flag(object, "each-frame")) state.options.frames = Frames::each;
    if (const auto given = object.find("piece-vertices"))
        state.options.piece_vertices =
            static_cast<std::size_t>(read_whole(*given, 3, max_piece_vertices));
    return state;
}

FitState FitState::for_another_document() const { return {.options = options}; }

ViewType fit_view_type() {
    const auto suits = [](const Document& users) {
        // Whoever has only tried the drone's route should still meet the example of a sprite.
        const Scene& scene = users.scene();
        const bool has_work =
            users.is_unsaved() && (scene.routes == users.saved().routes || scene.draft);
        return !users.shows_unedited_example() || has_work || scene.underlay;
    };
    const auto parts = [](ScreenState& state) {
        ShapeCanvasState& own = state.edit<FitState>().canvas;
        return ViewParts{&own.framing, &own.area};
    };
    return view_type<FitView, FitState>({.label = tr("Hitboxes"),
                                         .shortcuts = {ctrl_key('6'), plain_key('g')},
                                         .place = MainPlace::hitboxes,
                                         .content = ViewContent::shapes,
                                         .saved_as = ViewId::fit,
                                         .prepare_import = lay_image_under,
                                         .stand_ins = {suits, hitbox_examples},
                                         .lessons = {.parts = parts,
                                                     .explanation = point_explanation_in,
                                                     .steps_in = ViewId::shapes,
                                                     .carried_as = ViewId::shapes}});
}

}  // namespace hitlab
