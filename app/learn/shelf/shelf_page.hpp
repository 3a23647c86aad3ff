// The teacher's shelf, in the Lessons view.
#pragma once

#include "app/canvas/shelf.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

void shelf_page(Ui& ui, const Shelf& shelf);

/// "Results (12)". It is left out if there are none.
void results_button(Ui& ui, const std::string& key, const ShelvedLesson& lesson);

}  // namespace hitlab
