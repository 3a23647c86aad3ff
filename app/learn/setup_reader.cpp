#include "app/learn/setup_reader.hpp"

#include <algorithm>

#include "app/base/numbers.hpp"
#include "app/canvas/sprites/sprite_editor.hpp"
#include "app/explain/steps/microscope.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "app/scene/gallery.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/drone/drone_state.hpp"
#include "app/views/fit/fit_state.hpp"
#include "app/views/masks/masks_state.hpp"
#include "app/views/pair/pair_state.hpp"
#include "app/views/shapes/shapes_state.hpp"
#include "hitlab/collide.hpp"

namespace hitlab {
namespace {

constexpr Ids<BuiltIn, all_built_ins.size()> sprite_ids{
    {"ship", "rock", "bullet", "ring", "glow", "cruiser", "serpent"}};

/// In a lesson file, fitting is one more lens on the shapes.
constexpr std::array<std::string_view, 5> setup_lens_ids{"summary", "steps", "mistakes",
                                                         "microscope", "fit"};
constexpr int max_samples = 2000;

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

void read_flight(const Json& json, DroneState& plan) {
    json.allow_only(Keys{"zones", "broad-phase", "speed", "samples", "flying"});
    if (const auto given = json.find("zones"))
        plan.zones = read_whole(*given, fewest_zones, max_zones);
    if (const auto given = json.find("broad-phase"))
        plan.broad_phase = read_choice(*given, broad_phase_ids);
    if (const auto given = json.find("speed"))
        plan.speed = read_whole(*given, slowest_drone, fastest_drone);
    if (const auto given = json.find("samples"))
        plan.samples_to_take = read_whole(*given, 0, std::min(max_samples, 2'000'000 / plan.zones));
    if (const auto given = json.find("flying")) plan.flying = given->boolean();
}

void read_pair_setup(const Json& json, ScreenState& setup) {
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
    keep_in_view(setup, {start.min + choices.by, start.max + choices.by});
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
        if (setup.view == (lens ? ViewId::fit : ViewId::shapes))
            setup.view = lens ? ViewId::shapes : ViewId::fit;
        edit_analyses(setup, [&](AnalysisState& analysis) {
            analysis.lens = lens.value_or(Lens::summary);
            analysis.step = lens == Lens::steps ? std::optional<std::size_t>(0) : std::nullopt;
        });
    }
    if (const auto given = json.find("coarseness"))
        setup.edit<ShapesState>().coarseness = read_whole(*given, 0, max_coarseness);
}

}  // namespace

Keys setup_keys() {
    return {"view",       "scene",   "point",  "epsilon", "rule",     "fill",
            "select",     "area",    "layers", "lens",    "formulas", "mistake",
            "coarseness", "sprites", "offset", "drone",   "pair"};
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
    if (const auto given = json.find("drone")) read_flight(*given, setup.edit<DroneState>());
    if (const auto given = json.find("pair")) read_pair_setup(*given, setup);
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

}  // namespace hitlab
