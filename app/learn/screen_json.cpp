#include "app/learn/screen_json.hpp"

#include <algorithm>
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "app/learn/setup_reader.hpp"
#include "app/learn/view_list.hpp"

namespace hitlab {

namespace {

void read_display(const Json& object, ScreenState& state) {
    Display& display = state.display;
    display.layers = read_layers(object.at("layers"));
    display.formulas = read_flag(object, "formulas");
    display.reveal = read_flag(object, "hidden") ? Reveal::hidden : Reveal::shown;
    if (const auto given = object.find("selected"))
        display.selection = read_index(*given, state.scene.shapes.size());
    if (const auto given = object.find("omit")) display.omitted = read_omissions(*given);
    if (const auto given = object.find("animation")) {
        const std::optional<Json> t = object.find("moment");
        display.moment = {&read_animation(*given), t ? std::clamp(t->number(), 0.0, 1.0) : 1};
    }
    if (const auto given = object.find("toggled")) {
        for (const Json& part : given->items()) {
            // Release 0.2 could fold the list of layers, which is now always in a menu.
            if (part.string() != "layers") display.toggled.insert(read_choice(part, fold_ids));
        }
    }
}

}  // namespace

void write_screen(const ScreenState& state, ObjectText& object) {
    const Display& display = state.display;
    object.add("scene", scene_json(state.scene))
        .add_string("view", view_ids[state.view])
        .add("layers",
             list_text(display.layers, [](Layer layer) { return json_string(layer_ids[layer]); }))
        .add("toggled",
             list_text(display.toggled, [](Fold part) { return json_string(fold_ids[part]); }))
        .add_flag("formulas", display.formulas)
        .add_flag("hidden", display.is_hidden());
    if (!display.omitted.empty())
        object.add("omit", list_text(display.omitted, [](Omission part) {
                       return json_string(omission_ids[part]);
                   }));
    if (display.moment) object.add_string("animation", display.moment->animation->id);
    if (display.moment && display.moment->t < 1) object.add("moment", json_of(display.moment->t));
    if (display.selection) object.add("selected", std::to_string(*display.selection));

    ObjectText parts;
    for (const ViewType& type : all_views()) {
        const std::string part = type.write(state);
        if (part != type.write({})) parts.add(view_ids[type.id], part);
    }
    object.add("views", parts.text());
}

std::string screen_text(ScreenState state) {
    take_enclosures(state.scene);
    state.parts.erase(ViewId::lessons);
    ObjectText object;
    write_screen(state, object);
    return object.text();
}

ScreenState parse_screen(const std::string& text) {
    const Source source{"screen", text};
    const JsonDocument document = parse_json(source);
    return read_screen(Json(document));
}

ScreenState read_screen(const Json& object) {
    SceneBuilder builder;
    ScreenState state{read_choice(object.at("view"), view_ids),
                      read_scene_json(object.at("scene"), builder)};
    read_display(object, state);
    for (const ViewType& type : all_views()) type.read(object.at("views"), state);
    return state;
}

/// Its keys are those of a lesson's step, with one camera and one step for the view that is
/// showing.
ScreenState read_version_1_screen(const Json& object) {
    ScreenState state = plain_setup();
    read_setup(object, {}, state);
    if (const auto given = object.find("selected"))
        state.display.selection = read_index(*given, state.scene.shapes.size());
    if (read_flag(object, "hidden")) state.display.reveal = Reveal::hidden;
    if (const auto given = object.find("step"))
        edit_analyses(
            state, [step = read_count(*given)](AnalysisState& analysis) { analysis.step = step; });

    if (auto* framing = parts_of(state, state.view).framing) *framing = read_framing(object);
    return state;
}

}  // namespace hitlab
