// A class's grades, written out.
#pragma once

#include "app/learn/homework/class_grades.hpp"

namespace hitlab {

/// The question as the student saw it.
std::string question_text(const LessonStep& step, const Translator& words);

/// "3 of 5 right. Commonest wrong answers: outside (2)."
Text question_summary(const ClassGrades& grades, std::size_t question, const Translator& words);

/// ✓, ✗, – for no answer, ? for no grade, or · for a question that the student did not have.
std::string_view sign_for(Outcome outcome);

/// "2/3", with an asterisk if it is provisional.
std::string score_cell(const GradedStudent& student);

/// All that the teacher should know about one student's grades, a sentence each.
std::vector<Text> notes_on(const GradedStudent& student);

/// Names each file that is damaged, left out, or probably a second one from its student.
std::vector<ResultProblem> problems_in(const ClassGrades& grades);

std::string grades_text(const ClassGrades& grades, const Translator& words);
std::string grades_csv(const ClassGrades& grades);
std::string grades_json(const ClassGrades& grades, const Translator& words);
std::string grades_html(const ClassGrades& grades, const Translator& words);

}  // namespace hitlab
