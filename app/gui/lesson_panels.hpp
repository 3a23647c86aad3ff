// The list of lessons, and the pane in which one runs.
#pragma once

#include "app/gui/widgets.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {

struct LessonListState {
    std::optional<double> seed{};  ///< Of the practice questions.
    bool clearing = false;
};

/// It takes the place of the canvas and the panes beside it.
void lesson_list(Ui& ui, const Box& box, const Workbench& workbench, LessonListState& state);

struct LessonPaneState {
    std::pair<SharedLesson, std::size_t> step{};  ///< That the rest is about.
    std::string typed{};
    bool tools = false;
    double height = 0;  ///< Of the step's text; when it grows, the pane scrolls to what is new.
    bool focus_answer = false;
};

/// `tools` draws the view's usual left-hand pane in a box, when the user asks for it.
void lesson_pane(Ui& ui, const Box& box, const Workbench& workbench, LessonPaneState& state,
                 const std::function<void(const Box&)>& tools);

/// The controls that a step asks for (lesson_controls.cpp).
void lesson_control(Ui& ui, const Workbench& workbench, Control control);

}  // namespace hitlab
