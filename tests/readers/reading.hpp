// Reading a text as a scene, for the tests of each format.
#pragma once

#include "app/kinds/files/scene_file.hpp"
#include "tests/app/helpers.hpp"

namespace hitlab {

inline const std::string cases_folder = HITLAB_SOURCE_DIR "/tests/cases/";

template <class Attempt>
std::string failure_of(Attempt attempt) {
    try {
        attempt();
    } catch (const FileError& error) {
        return english(error.message());
    }
    return "no error";
}

inline LoadedScene parse(const std::string& bytes) { return parse_scene(decode("f", bytes)); }

inline std::string error_in(const std::string& bytes) {
    return failure_of([&] { parse(bytes); });
}

/// Fails the test with the message, if there is one.
inline Scene scene_in(const std::string& bytes) {
    CAPTURE(bytes.substr(0, 2000));
    REQUIRE(error_in(bytes) == "no error");
    return parse(bytes).scene;
}

inline std::vector<std::string> names_in(const Scene& scene) {
    std::vector<std::string> names;
    for (const SceneShape& shape : scene.shapes.all()) names.push_back(shape.name());
    return names;
}

inline bool is_inside(const Scene& scene, Vec2 p) {
    return locate(scene.shapes.all(), p).location == Location::inside;
}

inline std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

/// Each text is refused with a message that mentions its cause.
inline void check_refusals(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, cause] : cases) {
        CAPTURE(text.substr(0, 2000));
        CHECK_THAT(error_in(text), mentions(cause));
    }
}

}  // namespace hitlab
