// Reading lessons, whether a teacher's or the built-in ones. Failures are FileErrors.
#pragma once

#include <filesystem>

#include "app/io/source.hpp"
#include "app/learn/lesson.hpp"

namespace hitlab {

inline constexpr std::string_view lesson_format_id = "hitlab-lesson";
inline constexpr int lesson_version = 1;
inline constexpr std::size_t max_lesson_mebibytes = 8;
inline constexpr std::size_t max_lesson_steps = 500;

using SharedLesson = std::shared_ptr<const Lesson>;

/// In the order in which they are best taken.
std::span<const SharedLesson> built_in_lessons();

/// Null if there is none.
SharedLesson find_built_in_lesson(std::string_view id);

/// It also plays each step through, and refuses one that could not be done.
Lesson parse_lesson(const Source& source);

/// The edition that the lesson would have, without the work of reading its steps.
std::string edition_of(const Source& source);

/// A lesson that a student has opened before.
SharedLesson lesson_kept_as(const KeptLesson& kept);

/// Null if the file is of some other kind, or cannot be read.
SharedLesson load_if_lesson(const std::filesystem::path& path);

}  // namespace hitlab
