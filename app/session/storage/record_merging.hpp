// Two versions of a student's record made into one, with no answer and no code lost.
#pragma once

#include "app/base/translator.hpp"
#include "app/canvas/study_record.hpp"

namespace hitlab {

/// What is stored, with this window's changes from `before` to `now`. Another window may have
/// stored more. Where both have changed the same code, the other window's follows as a comment.
StudyRecord with_changes(StudyRecord stored, const StudyRecord& before, const StudyRecord& now,
                         const Translator& words);

/// First answers in `own` stay. Where code differs, the imported code is used, and `own`'s follows
/// it as a comment.
StudyRecord with_imported(StudyRecord own, const StudyRecord& imported, const Translator& words);

}  // namespace hitlab
