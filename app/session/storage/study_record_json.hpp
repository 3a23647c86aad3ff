// A student's record as JSON. The steps that are done have a file of their own.
#pragma once

#include "app/canvas/study_record.hpp"
#include "app/io/json/json.hpp"

namespace hitlab {

std::string progress_json(const LessonProgress& progress);
LessonProgress read_progress(const Json& root);  ///< Throws FileError.

/// All but the steps that are done.
std::string study_record_json(const StudyRecord& record);
StudyRecord read_study_record(const Json& root);  ///< Throws FileError.

}  // namespace hitlab
