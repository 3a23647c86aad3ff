// The teacher's shelf, in the Lessons view.
#pragma once

#include "app/canvas/shelf.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

void shelf_page(Ui& ui, const Shelf& shelf);

/// For the list of all lessons: the newest on the shelf, and the way to the rest.
void shelf_summary(Ui& ui, const Shelf& shelf);

/// "Results (12)". It is left out if there are none.
void results_button(Ui& ui, const std::string& key, const ShelvedLesson& lesson);

}  // namespace hitlab
