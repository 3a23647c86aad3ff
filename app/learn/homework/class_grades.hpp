// A class's results, graded afresh from their answers and their code.
#pragma once

#include "app/learn/homework/result_grader.hpp"

namespace hitlab {

struct GradedStudent {
    std::string file{};
    StudentResult result{};
    GradedResult graded{};
    std::string id{};  ///< It names the result on the teacher's shelf.
    /// Whether it counts, if the teacher has said. A copy of another result otherwise does not.
    std::optional<bool> is_chosen{};
    std::string namesake{};  ///< The file of another result that is probably the same student's.
};

struct ResultProblem {
    std::string file{};
    Text message{};    ///< It names the file.
    std::string id{};  ///< It names the result on the teacher's shelf.
};

struct CommonAnswer {
    std::string answer{};
    std::size_t count = 0;
};

struct ClassGrades {
    SharedLesson lesson{};
    std::vector<const LessonStep*> questions{};  ///< Its steps that have a task.
    std::vector<GradedStudent> students{};       ///< Those that count, by name.
    std::vector<GradedStudent> left_out{};
    std::vector<ResultProblem> problems{};

    [[nodiscard]] std::size_t count_right(std::size_t question) const;
    [[nodiscard]] std::size_t count_graded(std::size_t question) const;

    /// At most three, the commonest first.
    [[nodiscard]] std::vector<CommonAnswer> commonest_wrong(std::size_t question,
                                                            const Translator& words) const;
};

/// Sorts the students, leaves out copies, and flags likely duplicates.
ClassGrades tabulate(SharedLesson lesson, std::vector<GradedStudent> students,
                     std::vector<ResultProblem> problems);

/// Grades result files. Any lesson among them is taken for another edition of the assignment.
ClassGrades grade_files(const SharedLesson& lesson, std::span<const std::filesystem::path> files);

/// A lesson file, or a scene file that holds a lesson. Null if it is neither. Throws FileError.
SharedLesson load_assignment(const std::filesystem::path& path);

}  // namespace hitlab
