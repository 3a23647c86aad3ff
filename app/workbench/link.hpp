// What is on the screen, as a value that can be sent to someone or kept for later.
#pragma once

#include "app/lessons/lecture.hpp"

namespace hitlab {

inline constexpr std::string_view link_format_id = "hitlab-link";
inline constexpr int link_version = 1;

/// The part of the world that is in view.
struct Framing {
    Vec2 center{};
    Vec2 span{};
};

struct SharedScene {
    Setup setup{};  ///< Its sprites are those of its scene.
    std::string title{};
    std::optional<Framing> framing{};
    std::size_t step = 0;  ///< Of the test.
    Reveal reveal = Reveal::shown;
    bool flies_over_scene = false;  ///< The drone does, in place of its own zones.
    bool unsaved = false;
};

struct SharedStep {
    std::variant<SharedLesson, PracticePlan> of{};
    std::size_t index = 0;
};

/// It has at least one of the two. With both, the scene waits behind the lesson.
struct Link {
    std::optional<SharedScene> scene{};
    std::optional<SharedStep> step{};
};

/// As the fragment of an address. Nothing if it holds more than could be read back.
std::optional<std::string> link_text(const Link& link);

/// `name` is for messages. Throws FileError.
Link parse_link(std::string_view text, const std::string& name);

}  // namespace hitlab
