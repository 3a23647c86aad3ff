// A student's record: their answers, their scores and all their code. It belongs to no document.
#pragma once

#include <map>
#include <set>

#include "app/scene/code_work.hpp"

namespace hitlab {

/// The ids of the steps that have been done, by the id of their lesson.
using LessonProgress = std::map<std::string, std::set<std::string>>;

/// Digests of a question, by which it is known again after its lesson has been edited.
struct Fingerprint {
    std::string kind{};     ///< "choice", "number", "goal", "code", or the id of a measure.
    std::string key{};      ///< Of what decides whether an answer is right.
    std::string wording{};  ///< Of its title, its text and its prompt.
    std::string picture{};  ///< Of where its shapes and P are.
    std::vector<std::string> choices{};  ///< Of each choice's text.
    bool operator==(const Fingerprint&) const = default;
};

/// What first came of a question or a goal. It is the one that counts.
struct FirstAnswer {
    bool is_right = false;
    std::optional<double> given{};          ///< There is none if the answer was looked at first.
    std::string screen{};                   ///< The one that met an assignment's goal, as JSON.
    std::optional<Fingerprint> question{};  ///< Only a teacher's lesson needs one.
    std::string shown{};  ///< With a question, a digest of all that its step showed.
    bool operator==(const FirstAnswer&) const = default;
};

/// By the id of the step. In a teacher's lesson, # and a digest of the question follow the id.
using FirstAnswers = std::map<std::string, FirstAnswer>;

/// Code by its key, which names a step of a lesson or a task of Your code.
using CodeByKey = std::map<std::string, Attempt>;

/// A teacher's lesson that has been opened.
struct KeptLesson {
    std::string id{};
    std::string title{};
    SharedText source{};
    bool operator==(const KeptLesson&) const = default;
};

struct StudyRecord {
    LessonProgress done{};
    std::set<std::string> read{};  ///< The ids of the lessons that have been read to their end.
    std::map<std::string, FirstAnswers> answers{};  ///< By the lesson or the set of questions.
    CodeByKey code{};
    std::string student{};
    std::vector<KeptLesson> lessons{};  ///< The latest first.
    /// Digests of what has been moved out of release 0.2's stored scenes, so that it moves once.
    std::set<std::string> moved{};
    bool operator==(const StudyRecord&) const = default;
};

/// The lesson that a learning platform has opened, and whom for.
struct Course {
    std::string lesson{};  ///< Its id.
    std::string student{};
    bool is_heard = true;  ///< The platform has taken the latest score.
};

/// The key of what has been written for a task in Your code.
inline std::string own_code_key(CodeTask task) {
    return "your-code/" + std::string(code_task_ids[task]);
}

/// `source`, followed by `other` as a comment under a heading, so that neither is lost.
std::string with_commented(const std::string& source, const std::string& heading,
                           std::string_view other);

namespace action {
struct NoteCourse {
    Course course;
};

/// With no attempt, the code under that key is erased.
struct KeepCode {
    std::string key;
    std::optional<Attempt> attempt;
};
}  // namespace action

}  // namespace hitlab
