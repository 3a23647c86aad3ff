// Draws each pane in the place that the layout gives it, and remembers what only the panes care
// about.
#pragma once

#include "app/learn/lesson_panels.hpp"
#include "app/session/session.hpp"
#include "app/shell/bars.hpp"
#include "app/shell/canvas.hpp"
#include "app/shell/dialogs.hpp"
#include "app/shell/layout.hpp"

namespace hitlab {

class Screen {
public:
    explicit Screen(Session& session) : session_(session) {}

    /// Call it before each frame. Anything new in a lesson brings up the lesson's tab.
    Arrangement arrange();
    Backdrop draw(Ui& ui, const Layout& layout, const CanvasInput& input, SlideControls controls);

    [[nodiscard]] bool is_canvas_hovered() const { return canvas_hovered_; }

private:
    /// Where a lesson stands. With no lesson, it is all empty.
    struct LessonPlace {
        SharedLesson lesson;
        std::size_t step = 0;
        bool has_feedback = false;
        bool shows_hint = false;

        bool operator==(const LessonPlace&) const = default;
    };

    [[nodiscard]] std::optional<LessonContent> lesson_content() const;
    void offer_main_controls(Ui& ui, const Layout& layout, const LessonContent* lesson);
    Backdrop draw_view(Ui& ui, Layout layout, const CanvasInput& input,
                       const LessonContent* lesson);
    void draw_bars(Ui& ui, const Layout& layout, const CanvasInput& input,
                   const LessonContent* lesson, SlideControls controls);

    Session& session_;
    SheetState sheet_;
    ViewId view_ = usual_view;
    ViewId drawn_view_ = usual_view;
    Dock dock_ = Dock::none;
    LessonPlace place_;
    LessonPaneState lesson_pane_;
    const Definition* definition_ = nullptr;
    DialogState dialogs_;
    bool canvas_hovered_ = false;
};

}  // namespace hitlab
