// The path through the built-in lessons: its parts, and a tile with a picture for each lesson.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "app/learn/lesson_run.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

/// The picture of the lesson's cover step, with no words in it.
Picture cover_of(const Lesson& lesson);

/// The title, the way on, and the buttons for practice and for teachers.
void path_heading(Ui& ui, const StudyRecord& record);

class LessonPath {
public:
    void draw(Ui& ui, const StudyRecord& record);

    /// Is a picture that is in sight still to be drawn? Each frame draws only one.
    [[nodiscard]] bool is_busy() const { return is_busy_; }

private:
    struct Cover {
        std::shared_ptr<const Image> image;
        double width = 0;
        Theme theme{};
    };

    void tile_row(Ui& ui, std::span<const SharedLesson> lessons, const StudyRecord& record,
                  double width);
    void show_cover(const Ui& ui, const Lesson& lesson, const Box& box);

    std::map<std::string, Cover> covers_;  ///< By the lesson's id.
    SharedLesson next_;
    bool is_busy_ = false;
};

}  // namespace hitlab
