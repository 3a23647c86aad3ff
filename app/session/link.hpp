// What is on the screen, as text that can be sent to someone or kept for later.
#pragma once

#include "app/learn/lesson_run.hpp"
#include "app/session/workspace.hpp"

namespace hitlab {

inline constexpr std::string_view link_format_id = "hitlab-link";
inline constexpr int link_version = 2;

/// Only a link that travels as an address has to be short. One that is inside a copy of the page,
/// or in this user's storage, may be as large as a scene file.
enum class LinkOrigin : std::uint8_t { address, page, storage };

struct SharedStep {
    std::variant<SharedLesson, PracticePlan> of{};
    std::size_t index = 0;
    Purpose purpose = Purpose::study;
};

/// It has at least one of the two. With both, the work waits behind the lesson.
struct Link {
    std::optional<Work> work{};
    std::optional<SharedStep> step{};
};

/// As the fragment of an address. Nothing if it holds more than could be read back.
std::optional<std::string> link_text(const Link& link, const Translator& words,
                                     LinkOrigin origin = LinkOrigin::address);

/// Throws FileError.
Link parse_link(std::string_view text, const Translator& words,
                LinkOrigin origin = LinkOrigin::address);

}  // namespace hitlab
