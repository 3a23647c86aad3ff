// A class's marks, in the Lessons view.
#pragma once

#include "app/learn/shelf/shelf_marker.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

/// The words under the table, which are too slow to work out in every frame.
struct MarksWords {
    std::shared_ptr<const ClassMarks> of{};
    std::vector<std::string> questions{};
    std::vector<std::string> summaries{};
    std::vector<std::vector<const MarkedStudent*>> namesakes{};  ///< Those still to be decided.
};

struct MarksPageMemory {
    ShelfMarker marker{};
    MarksWords words{};
    std::size_t rows = 100;  ///< A longer table has a button for more.
};

/// The marker has been advanced for this frame.
void marks_page(Ui& ui, const std::string& key, const ShelvedLesson& lesson,
                MarksPageMemory& memory);

}  // namespace hitlab
