// A class's grades, in the Lessons view.
#pragma once

#include "app/learn/shelf/shelf_grader.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

/// The words under the table, which are too slow to work out in every frame.
struct GradesWords {
    std::shared_ptr<const ClassGrades> of{};
    std::vector<std::string> questions{};
    std::vector<std::string> summaries{};
    std::vector<std::vector<const GradedStudent*>> namesakes{};  ///< Those still to be decided.
};

struct GradesPageMemory {
    ShelfGrader grader{};
    GradesWords words{};
    std::size_t rows = 100;  ///< A longer table has a button for more.
};

/// The grader has been advanced for this frame.
void grades_page(Ui& ui, const std::string& key, const ShelvedLesson& lesson,
                 GradesPageMemory& memory);

}  // namespace hitlab
