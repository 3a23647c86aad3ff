#include "app/views/shapes/shapes_state.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/views/shapes/shapes_view.hpp"

namespace hitlab {

std::string ShapesState::json() const {
    ObjectText object;
    canvas.write(object);
    analysis.write(object);
    if (coarseness != 0) object.add("coarseness", std::to_string(coarseness));
    return object.add_flag("point-was-moved", point_was_moved).text();
}

ShapesState ShapesState::from_json(const Json& object) {
    ShapesState state{.canvas = ShapeCanvasState::read(object),
                      .analysis = AnalysisState::read(object),
                      .point_was_moved = read_flag(object, "point-was-moved")};
    if (const auto given = object.find("coarseness"))
        state.coarseness = read_whole(*given, 0, max_coarseness);
    return state;
}

ShapesState ShapesState::for_another_document() const {
    return {.analysis = analysis.for_another_document(), .point_was_moved = point_was_moved};
}

ViewType shapes_view_type() {
    const auto read_keys = [](const Json& step, ScreenState& state) {
        if (const auto given = step.find("coarseness"))
            state.edit<ShapesState>().coarseness = read_whole(*given, 0, max_coarseness);
    };
    const auto parts = [](ScreenState& state) {
        auto& own = state.edit<ShapesState>();
        return ViewParts{&own.canvas.framing, &own.canvas.area, &own.analysis};
    };
    return view_type<ShapesView, ShapesState>({.label = tr("A point"),
                                               .shortcuts = {ctrl_key('1')},
                                               .lesson = "three-answers",
                                               .content = ViewContent::shapes,
                                               .saved_as = ViewId::shapes,
                                               .lessons = {.keys = {"coarseness"},
                                                           .read_keys = read_keys,
                                                           .parts = parts,
                                                           .explanation = point_explanation_in}});
}

}  // namespace hitlab
