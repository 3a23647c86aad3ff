#include "app/views/swarm/swarm_state.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/io/scene/sprite_json.hpp"
#include "app/views/swarm/swarm_view.hpp"

namespace hitlab {

std::string SwarmState::json() const {
    ObjectText object;
    object.add("count", std::to_string(count))
        .add("steps", std::to_string(steps))
        .add_flag("paused", !playing);
    write_framing(framing, object);
    if (inspected) {
        ObjectText pair;
        inspected->canvas.write(pair);
        object.add("pair", pair.add("masks", sprites_json(inspected->sprites)).text());
    }
    return object.text();
}

SwarmState SwarmState::from_json(const Json& object) {
    SwarmState state{.count = read_whole(object.at("count"), fewest_in_swarm, max_in_swarm),
                     .steps = read_count(object.at("steps")),
                     .playing = !read_flag(object, "paused"),
                     .framing = read_framing(object)};
    if (const auto pair = object.find("pair"))
        state.inspected = {read_sprites(pair->at("masks")), SpriteCanvasState::read(*pair)};
    return state;
}

SwarmState SwarmState::for_another_document() const { return *this; }

ViewType swarm_view_type() {
    const auto parts = [](ScreenState& state) {
        return ViewParts{&state.edit<SwarmState>().framing};
    };
    return view_type<SwarmView, SwarmState>({.label = tr("Swarm"),
                                             .shortcuts = {ctrl_key('3')},
                                             .shared_tab = tr("Many objects"),
                                             .saved_as = ViewId::masks,
                                             .lessons = {.parts = parts}});
}

}  // namespace hitlab
