// Which question was this an answer to? A teacher may reword a lesson, move its steps and its
// choices about, or change what a question asks, after it has been answered.
#pragma once

#include <span>

#include "app/io/json/json.hpp"
#include "app/learn/lesson.hpp"

namespace hitlab {

/// Empty for a step that has no task.
Fingerprint fingerprint_of(const LessonStep& step);

std::string fingerprint_json(const Fingerprint& fingerprint);
Fingerprint read_fingerprint(const Json& json);  ///< Throws FileError.

/// A question as a student had it.
struct AskedQuestion {
    std::string id{};
    Fingerprint fingerprint{};
    std::string shown{};  ///< The shown_digest() of its step, where that is known.
};

/// The digest covers all that the step shows beside its words: the screen, the marks and the
/// listing. A fingerprint's picture is rough on purpose, so that a question is still recognised
/// after an edit.
std::string shown_digest(const LessonStep& step);

/// For each step, the place in `asked` of the question that it was, if any.
std::vector<std::optional<std::size_t>> match_questions(std::span<const LessonStep> steps,
                                                        std::span<const AskedQuestion> asked);

/// Is every answer to the question as it was asked right just when it is right for the step?
bool is_decided_alike(const Fingerprint& asked, const LessonStep& step);

/// Is the step the question that was asked, whatever its answer key is now?
bool reads_the_same(const AskedQuestion& asked, const LessonStep& step);

/// The same answer, given to the step as it is now. A choice may have moved, or have been deleted.
std::optional<double> carried_over(double given, const Fingerprint& asked, const LessonStep& step);

}  // namespace hitlab
