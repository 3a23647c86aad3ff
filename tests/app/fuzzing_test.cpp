// A short run of the random input that `./run fuzz` sends at length.
#include "tests/app/helpers.hpp"
#include "tests/fuzz/monkey.hpp"

using namespace hitlab;

TEST_CASE("random input in every view keeps the scene sound and undo gives back the start") {
    fuzz::Tally tally;
    for (unsigned seed = 0; seed < 20; ++seed) fuzz::let_monkey_loose(seed, 100, tally);
    for (const int actions : tally.actions_by_view) CHECK(actions > 20);
    CHECK(tally.actions_in_lessons > 100);
    CHECK(tally.edits_undone > 50);
}
