// Writes a scene file as a person would: one shape to a line.
#include <fmt/format.h>

#include "app/base/translator.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/io/scene/sprite_json.hpp"
#include "app/kinds/files/code_json.hpp"
#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/kind.hpp"
#include "core/geometry/frame.hpp"

namespace hitlab {
namespace {

using hitlab::json_of;

std::string json_of(const ListedShape& entry) {
    const auto& [named, traits] = entry;
    const Shape& shape = named.shape();
    std::string text = fmt::format(R"({{"name": {}, "kind": "{}", {})", json_string(named.name()),
                                   kind_ids[kind_of(shape)], kind_for(shape).write(shape.geometry));
    if (!is_identity(shape.transform)) {
        const auto& [scale, rotate, translate] = shape.transform;
        text += fmt::format(R"(, "transform": {{"scale": {}, "rotate": {}, "translate": {}}})",
                            json_of(scale), json_of(rotate), json_of(translate));
    }
    if (traits.hidden) text += R"(, "hidden": true)";
    if (traits.locked) text += R"(, "locked": true)";
    if (traits.frame) text += fmt::format(R"(, "frame": {})", *traits.frame + 1);
    return text + "}";
}

std::string routes_json(const DroneRoutes& routes) {
    ObjectText object;
    if (!routes.over_scene.empty()) object.add("scene", json_of(routes.over_scene));
    if (!routes.over_installation.empty())
        object.add("installation", json_of(routes.over_installation));
    return object.text();
}

}  // namespace

std::string scene_json(const Scene& scene, ViewId view) {
    std::string extras;
    if (view != usual_view) extras += ",\n  \"view\": " + json_string(view_ids[view]);
    if (scene.y_axis != YAxis::up)
        extras += ",\n  \"y_axis\": " + json_string(y_axis_ids[scene.y_axis]);
    if (scene.grid) extras += ",\n  \"grid\": " + json_of(*scene.grid);
    if (scene.underlay) extras += ",\n  \"underlay\": " + underlay_json(*scene.underlay);
    if (scene.sprites) extras += ",\n  \"masks\": " + sprites_json(*scene.sprites);
    if (const std::optional<Draft>& draft = scene.draft) {
        ObjectText object;
        object.add("vertices", json_of(draft->vertices));
        if (draft->hole_in) object.add("hole-in", std::to_string(*draft->hole_in));
        extras += ",\n  \"draft\": " + object.text();
    }
    if (scene.code != CodeWork{}) extras += ",\n  \"code\": " + code_json(scene.code);
    if (scene.lesson != LessonDraft{})
        extras += ",\n  \"lesson\": " + lesson_draft_json(scene.lesson);
    if (scene.routes != DroneRoutes{}) extras += ",\n  \"routes\": " + routes_json(scene.routes);
    std::vector<std::string> lines;
    for (const ListedShape& shape : scene.shapes.entries())
        lines.push_back("\n    " + json_of(shape));
    return fmt::format(R"({{
  "format": "{}",
  "version": {},
  "epsilon": {},
  "rule": "{}",
  "point": {},
  "shapes": [{}
  ]{}
}}
)",
                       scene_format_id, scene_version, json_of(scene.epsilon), rule_ids[scene.rule],
                       json_of(scene.point), joined(lines, ","), extras);
}

}  // namespace hitlab
