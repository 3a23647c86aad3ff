// A scene file or a link may hold a student's code or a teacher's lesson besides its shapes.
// Neither is part of the document. They are offered to the user, and go back into the file until
// then.
#pragma once

#include <utility>

#include "app/scene/scene.hpp"

namespace hitlab {

struct Enclosures {
    std::map<CodeTask, Attempt> attempts{};
    std::map<std::string, Attempt> in_lessons{};  ///< By "lesson/step".
    LessonDraft lesson{};
    bool operator==(const Enclosures&) const = default;

    [[nodiscard]] bool has_code() const { return !attempts.empty() || !in_lessons.empty(); }
    [[nodiscard]] bool has_lesson() const { return lesson != LessonDraft{}; }
    [[nodiscard]] bool empty() const { return !has_code() && !has_lesson(); }
};

/// Leaves the scene without them.
inline Enclosures take_enclosures(Scene& scene) {
    return {std::exchange(scene.code.attempts, {}), std::exchange(scene.code.in_lessons, {}),
            std::exchange(scene.lesson, {})};
}

inline Scene with_enclosures(Scene scene, const Enclosures& enclosed) {
    scene.code.attempts = enclosed.attempts;
    scene.code.in_lessons = enclosed.in_lessons;
    scene.lesson = enclosed.lesson;
    return scene;
}

}  // namespace hitlab
