#include "app/views/code/code_state.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/files/code_json.hpp"
#include "app/views/code/code_view.hpp"

namespace hitlab {

std::string CodeState::json() const {
    ObjectText object;
    canvas.write(object);
    if (analysis.lens == Lens::steps) analysis.write(object);
    if (trial) object.add("trial", code_json(*trial));
    return object.add_string("start", id_of(starter))
        .add_flag("mended-line", shows_mended_line)
        .text();
}

CodeState CodeState::from_json(const Json& object) {
    AnalysisState analysis = AnalysisState::read(object);
    if (analysis.lens != Lens::steps) analysis = {};
    CodeState state{ShapeCanvasState::read(object), analysis,
                    starter_from(object.at("start").string()), read_flag(object, "mended-line")};
    if (const auto given = object.find("trial")) {
        const CodeWork read = read_code(*given);
        state.trial = {.task = read.task, .inputs = read.inputs};
    }
    return state;
}

ViewType code_view_type() {
    ViewType type = view_type<CodeView, CodeState>({.label = tr("Your code"),
                                                    .shortcuts = {ctrl_key('7')},
                                                    .place = MainPlace::code,
                                                    .body = ViewBody::editor,
                                                    .saved_as = ViewId::code,
                                                    .lessons = {.carried_as = ViewId::shapes}});
    // The task stays as it is, unless the new scene names one.
    type.carry_over = [](const ScreenState& from, ScreenState& to) {
        if (to.scene.code == CodeWork{} && to.view != ViewId::code)
            to.edit<CodeState>().trial = from.part<CodeState>().trial;
    };
    return type;
}

}  // namespace hitlab
