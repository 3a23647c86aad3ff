// Anything that a user could do, aimed often enough at handles and buttons.
#pragma once

#include "tests/support/app.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/shapes.hpp"

namespace hitlab::fuzz {

class RandomInput {
public:
    RandomInput(Headless& app, unsigned seed);

    /// Opens an example in that view, and now and then goes on to a step of a lesson.
    void start_somewhere(ViewId view);

    /// Queues one action's input, or gives one command.
    void act();

    /// In place of the pointer and the keys, which could reach any folder of the machine.
    void answer_file_dialog();

private:
    Vec2 spot_in(const Box& box);
    Vec2 spot_on_canvas();
    Vec2 spot();
    void drag();
    void press_key();
    void type_in_field();
    void give_command();
    void disturb();
    void start_lesson();
    std::filesystem::path some_file();

    Headless& app_;
    RandomShapes rng_;
    Scratch folder_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace hitlab::fuzz
