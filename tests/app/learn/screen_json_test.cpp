#include "app/learn/screen_json.hpp"
#include "app/learn/lesson_file.hpp"
#include "tests/support/catch.hpp"

using namespace hitlab;

TEST_CASE("the screen of every built-in step reads back as it was written") {
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (const LessonStep& step : lesson->steps) {
            CAPTURE(lesson->id, step.id);
            const std::string written = screen_text(step.setup);
            CHECK(screen_text(parse_screen(written)) == written);
        }
    }
}
