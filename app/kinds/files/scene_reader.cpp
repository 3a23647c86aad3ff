#include "app/kinds/files/scene_reader.hpp"
#include "app/io/scene/sprite_json.hpp"

#include "app/base/numbers.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/files/code_json.hpp"
#include "app/kinds/files/lesson_draft_json.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/kind.hpp"
#include "app/scene/sheet.hpp"

namespace hitlab {
namespace {

Keys keys_of(std::optional<ShapeKind> kind) {
    Keys keys{"name", "kind", "transform", "hidden", "locked", "frame"};
    for (const ShapeKind owner : kind ? std::vector{*kind} : all_kinds()) {
        for (const std::string_view key : kind_for(owner).facts().keys) {
            if (std::ranges::count(keys, key) == 0) keys.push_back(key);
        }
    }
    return keys;
}

Geometry read_kind(const Json& json, SceneBuilder& builder) {
    if (!json.find("kind")) json.allow_only(keys_of(std::nullopt));  // It may only be misspelt.
    const ShapeKind kind = read_choice(json.at("kind"), kind_ids);
    json.allow_only(keys_of(kind));
    return kind_for(kind).read(json, builder);
}

ShapeTraits read_traits(const Json& json) {
    ShapeTraits traits{read_flag(json, "hidden"), read_flag(json, "locked")};
    if (const auto frame = json.find("frame")) traits.frame = read_whole(*frame, 1, max_frames) - 1;
    return traits;
}

Transform read_transform(const Json& json) {
    json.allow_only(Keys{"scale", "rotate", "translate"});
    Transform transform;
    if (const auto scale = json.find("scale")) {
        transform.scale =
            scale->is(JsonType::number) ? Vec2{1, 1} * read_coordinate(*scale) : read_pair(*scale);
        if (const auto fault = find_fault(Shape{{}, transform})) scale->fail(cause_of(*fault));
    }
    if (const auto rotate = json.find("rotate")) transform.rotate = read_coordinate(*rotate);
    if (const auto translate = json.find("translate")) transform.translate = read_pair(*translate);
    return transform;
}

}  // namespace

void read_shape_json(const Json& json, SceneBuilder& builder) {
    Shape shape{read_kind(json, builder)};
    if (const auto transform = json.find("transform")) shape.transform = read_transform(*transform);
    const std::optional<Json> name = json.find("name");
    builder.add(std::string(name ? name->string() : ""), std::move(shape), json, read_traits(json));
}

std::optional<Draft> read_draft(const Json& json, const ShapeList& shapes) {
    Draft draft{read_vertices(json.at("vertices"))};
    if (const auto given = json.find("hole-in")) draft.hole_in = read_index(*given, shapes.size());
    return draft.vertices.empty() ? std::nullopt : std::optional(std::move(draft));
}

DroneRoutes read_routes(const Json& json) {
    json.allow_only(Keys{"scene", "installation"});
    const auto route = [&](std::string_view key) {
        const std::optional<Json> given = json.find(key);
        if (!given) return Ring();
        Ring waypoints = read_vertices(*given);
        if (waypoints.size() < 2) given->fail(tr("a route needs at least two waypoints"));
        if (waypoints.size() > max_waypoints)
            given->fail(tr("expected at most {0} items", max_waypoints));
        return waypoints;
    };
    return {route("scene"), route("installation")};
}

Scene read_scene_json(const Json& root, SceneBuilder& builder) {
    check_header(root, scene_format_id, scene_version);
    root.allow_only(scene_keys());
    for (const Json& json : root.at("shapes").items()) read_shape_json(json, builder);

    Scene scene = builder.finish();
    if (const auto point = root.find("point")) scene.point = read_pair(*point);
    if (const auto masks = root.find("masks")) scene.sprites = read_sprites(*masks);
    if (const auto axis = root.find("y_axis")) scene.y_axis = read_choice(*axis, y_axis_ids);
    if (const auto underlay = root.find("underlay")) scene.underlay = read_underlay(*underlay);
    if (const auto draft = root.find("draft")) scene.draft = read_draft(*draft, scene.shapes);
    if (const auto code = root.find("code")) scene.code = read_code(*code);
    if (const auto lesson = root.find("lesson")) scene.lesson = read_lesson_draft(*lesson);
    if (const auto routes = root.find("routes")) scene.routes = read_routes(*routes);
    if (const auto rule = root.find("rule")) scene.rule = read_choice(*rule, rule_ids);
    if (const auto epsilon = root.find("epsilon")) {
        scene.epsilon = epsilon->number();
        if (const auto cause = find_epsilon_fault(scene.epsilon)) epsilon->fail(*cause);
    }
    if (const auto grid = root.find("grid")) {
        scene.grid = grid->number();
        if (const auto cause = find_grid_fault(*scene.grid)) grid->fail(*cause);
    }
    return at_frame_shown(std::move(scene));
}

}  // namespace hitlab
