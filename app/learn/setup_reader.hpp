// The keys of a lesson file that say what is on the screen.
#pragma once

#include "app/io/scene/scene_values.hpp"
#include "app/learn/setup.hpp"

namespace hitlab {

using NamedScenes = std::map<std::string, Scene, std::less<>>;

Keys setup_keys();

/// Each throws FileError.
std::set<Layer> read_layers(const Json& list);
std::set<Omission> read_omissions(const Json& list);
Scene read_lesson_scene(const Json& json);
Scene read_scene_or_name(const Json& json, const NamedScenes& scenes);

/// Changes what the object's keys name, and leaves the rest.
void read_setup(const Json& json, const NamedScenes& scenes, ScreenState& setup);

const Animation& read_animation(const Json& id);

}  // namespace hitlab
