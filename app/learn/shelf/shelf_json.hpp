// The shelf as JSON: as one file that a teacher saves, and as the parts that are stored singly.
// Readers throw FileError.
#pragma once

#include <filesystem>

#include "app/canvas/shelf.hpp"
#include "app/io/json/object_text.hpp"

namespace hitlab {

inline constexpr std::string_view shelf_format_id = "hitlab-shelf";

/// An object with the format and its version, for the rest to be added to.
ObjectText shelf_object();

/// The part of a lesson that can change: all but its editions and its results.
ObjectText& add_lesson_head(ObjectText& object, const ShelvedLesson& lesson);
ShelvedLesson read_lesson_head(const Json& json);

ObjectText& add_edition_members(ObjectText& object, const Edition& edition);
Edition read_edition(const Json& json);

ObjectText& add_result_members(ObjectText& object, const ReturnedResult& result);
ReturnedResult read_returned_result(const Json& json);

std::string shelf_file_text(const Shelf& shelf);
std::vector<ShelvedLesson> parse_shelf(const Source& source);
std::vector<ShelvedLesson> load_shelf(const std::filesystem::path& path);
bool looks_like_shelf(const std::filesystem::path& path);

}  // namespace hitlab
