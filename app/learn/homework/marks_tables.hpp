// A class's marks, written out.
#pragma once

#include "app/learn/homework/class_marks.hpp"

namespace hitlab {

/// The question as the student saw it.
std::string question_text(const LessonStep& step, const Translator& words);

/// "3 of 5 right. Commonest wrong answers: outside (2)."
Text question_summary(const ClassMarks& marks, std::size_t question, const Translator& words);

/// ✓, ✗, – for no answer, ? for no mark, or · for a question that the student did not have.
std::string_view sign_for(Outcome outcome);

/// "2/3", with an asterisk if it is provisional.
std::string score_cell(const MarkedStudent& student);

/// All that the teacher should know about one student's marks, a sentence each.
std::vector<Text> notes_on(const MarkedStudent& student);

/// Names each file that is damaged, left out, or probably a second one from its student.
std::vector<ResultProblem> problems_in(const ClassMarks& marks);

std::string marks_text(const ClassMarks& marks, const Translator& words);
std::string marks_csv(const ClassMarks& marks);
std::string marks_json(const ClassMarks& marks, const Translator& words);
std::string marks_html(const ClassMarks& marks, const Translator& words);

}  // namespace hitlab
