#include "app/learn/setup_reader.hpp"

#include <algorithm>
#include <iterator>

#include "app/base/numbers.hpp"
#include "app/canvas/sprites/sprite_editor.hpp"
#include "app/explain/steps/microscope.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "app/scene/gallery.hpp"
#include "app/scene/sprite_pair.hpp"
#include "hitlab/collide.hpp"

namespace hitlab {
namespace {

constexpr Ids<BuiltIn, all_built_ins.size()> sprite_ids{
    {"ship", "rock", "bullet", "ring", "glow", "cruiser", "serpent"}};

/// In a lesson file, fitting is one more lens on the shapes.
constexpr std::array<std::string_view, 5> setup_lens_ids{"summary", "steps", "mistakes",
                                                         "microscope", "fit"};

std::size_t read_shape_name(const Json& json, const ShapeList& shapes) {
    Keys names;
    for (const SceneShape& shape : shapes.all()) {
        if (shape.name() == json.string()) return names.size();
        names.push_back(shape.name());
    }
    json.fail(tr("the scene has no shape “{0}”; {1}", excerpt(json.string()),
                 suggestion(json.string(), names)));
}

void read_shapes_setup(const Json& json, const NamedScenes& scenes, ScreenState& setup) {
    Scene& scene = setup.scene;
    if (const auto given = json.find("scene")) {
        const std::optional<SpritePair> sprites = scene.sprites;
        scene = read_scene_or_name(*given, scenes);
        if (!scene.sprites) scene.sprites = sprites;
        setup.display.selection.reset();
    }
    if (const auto given = json.find("point")) scene.point = read_pair(*given);
    if (const auto given = json.find("rule")) scene.rule = read_choice(*given, rule_ids);
    if (const auto given = json.find("fill"))
        scene.shapes = scene.shapes.with_fill(read_choice(*given, fill_ids));
    if (const auto given = json.find("epsilon")) {
        scene.epsilon = given->number();
        if (const auto cause = find_epsilon_fault(scene.epsilon)) given->fail(*cause);
    }
    if (const auto given = json.find("select"))
        setup.display.selection = read_shape_name(*given, scene.shapes);
    if (const auto given = json.find("area")) {
        for (const Json& corner : given->items())
            keep_in_view(setup, {read_pair(corner), read_pair(corner)});
    }
}

Sprite read_sprite(const Json& json) {
    if (json.is(JsonType::string)) return built_in(read_choice(json, sprite_ids));
    constexpr std::size_t longest = 1024;
    const std::vector<Json> rows = json.items();
    const std::size_t width = rows.empty() ? 0 : rows.front().string().size();
    if (width == 0 || std::max(width, rows.size()) > longest)
        json.fail(tr("expected from 1 to {0} rows, each of 1 to {0} pixels", longest));
    for (const Json& row : rows) {
        if (row.string().size() != width ||
            row.string().find_first_not_of(".#") != std::string::npos)
            row.fail(tr("expected a row of {0} pixels, each . or #", width));
    }
    return sprite_of(
        "", mask_where(static_cast<int>(width), static_cast<int>(rows.size()), [&](int x, int y) {
            return rows[static_cast<std::size_t>(y)].string()[static_cast<std::size_t>(x)] == '#';
        }));
}

void read_masks_setup(const Json& json, SpritePair& pair) {
    if (const auto given = json.find("sprites")) {
        given->allow_only(Keys{"a", "b"});
        pair = with_sprite(with_sprite(pair, Side::a, read_sprite(given->at("a"))), Side::b,
                           read_sprite(given->at("b")));
    }
    if (const auto given = json.find("offset")) {
        read_pair(*given);
        const auto whole = [](const Json& number) {
            return read_whole(number, -max_sprite_position / 2.0, max_sprite_position / 2.0);
        };
        pair.sprites.b.at =
            pair.sprites.a.at + Pixel{whole(given->items()[0]), whole(given->items()[1])};
    }
}

void read_analysis(const Json& json, ScreenState& setup) {
    if (const auto given = json.find("mistake")) {
        edit_analyses(setup, [mistake = read_mistake(*given)](AnalysisState& analysis) {
            analysis.mistake = mistake;
            analysis.lens = Lens::mistakes;
        });
    }
    if (const auto given = json.find("lens")) {
        const std::optional<Lens> lens =
            lens_ids.find(setup_lens_ids[read_id(*given, setup_lens_ids)]);
        if (lens) setup.view = type_of(setup.view).lessons.steps_in.value_or(setup.view);
        if (!lens && type_of(ViewId::fit).lessons.steps_in == setup.view) setup.view = ViewId::fit;
        edit_analyses(setup, [&](AnalysisState& analysis) {
            analysis.lens = lens == Lens::microscope ? Lens::summary : lens.value_or(Lens::summary);
            analysis.step = lens == Lens::steps ? std::optional<std::size_t>(0) : std::nullopt;
        });
        // Only a point has a microscope.
        if (lens == Lens::microscope) parts_of(setup, usual_view).analysis->lens = Lens::microscope;
    }
}

}  // namespace

Keys setup_keys() {
    Keys keys{"view", "scene",  "point", "epsilon",  "rule",    "fill",    "select",
              "area", "layers", "lens",  "formulas", "mistake", "sprites", "offset"};
    for (const ViewType& type : all_views())
        std::ranges::copy(type.lessons.keys, std::back_inserter(keys));
    return keys;
}

Scene read_lesson_scene(const Json& json) {
    SceneBuilder builder;
    Scene scene = read_scene_json(json, builder);
    if (!json.find("epsilon")) scene.epsilon = mouse_epsilon;
    return scene;
}

Scene read_scene_or_name(const Json& json, const NamedScenes& scenes) {
    if (!json.is(JsonType::string)) return read_lesson_scene(json);
    if (const auto found = scenes.find(json.string()); found != scenes.end()) return found->second;
    Keys names;
    for (const auto& [name, scene] : scenes) names.push_back(name);
    json.fail(tr("there is no scene “{0}” in \"scenes\"; {1}", excerpt(json.string()),
                 suggestion(json.string(), names)));
}

void read_setup(const Json& json, const NamedScenes& scenes, ScreenState& setup) {
    if (const auto given = json.find("view")) setup.view = read_view(*given);
    read_shapes_setup(json, scenes, setup);
    SpritePair sprites = sprites_of(setup.scene);
    read_masks_setup(json, sprites);
    setup.scene = with_sprites(setup.scene, std::move(sprites));
    for (const ViewType& type : all_views()) {
        if (type.lessons.read_keys != nullptr) type.lessons.read_keys(json, setup);
    }
    if (const auto given = json.find("layers")) setup.display.layers = read_layers(*given);
    if (const auto given = json.find("formulas")) setup.display.formulas = given->boolean();
    read_analysis(json, setup);
}

std::set<Layer> read_layers(const Json& list) {
    std::set<Layer> layers;
    for (const Json& layer : list.items()) layers.insert(read_choice(layer, layer_ids));
    return layers;
}

std::set<Omission> read_omissions(const Json& list) {
    std::set<Omission> omitted;
    for (const Json& part : list.items()) omitted.insert(read_choice(part, omission_ids));
    return omitted;
}

const Animation& read_animation(const Json& id) {
    return all_animations()[read_id(id, animation_ids())];
}

}  // namespace hitlab
