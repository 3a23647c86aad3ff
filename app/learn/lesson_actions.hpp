// What can be asked of a lesson.
#pragma once

#include <array>
#include "app/learn/lesson_run.hpp"

namespace hitlab {

enum class LessonCommand : std::uint8_t {
    back,
    next,
    hint,
    show_solution,
    reset,
    put_picture_back,
    blank,
    save_sheet,
    leave,
    start_first,
    clear_progress,
    change_student,
    save_result
};

/// Gives the choice with that letter.
enum class AnswerCommand : std::uint8_t { a, b, c, d, e, f };
inline constexpr std::array answer_commands{AnswerCommand::a, AnswerCommand::b, AnswerCommand::c,
                                            AnswerCommand::d, AnswerCommand::e, AnswerCommand::f};

namespace action {
// clang-format off
struct StartLesson { SharedLesson lesson; std::optional<std::size_t> step{}; Purpose purpose = Purpose::study; };  ///< With no step, where it was left.
struct StartPractice { PracticePlan plan; std::size_t question = 0; };
struct GoToLessonStep { std::size_t index; };
struct GiveUpScore {};
struct GiveAnswer { double value; };
struct SaveSheet { SharedLesson lesson; };
struct SetStudent { std::string name; };
struct OpenKeptLesson { std::size_t index; };
// clang-format on
}  // namespace action

}  // namespace hitlab
