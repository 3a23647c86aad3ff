// Short runs of what `./run fuzz` runs at length.
#include "tests/app/helpers.hpp"
#include "tests/fuzz/monkey.hpp"
#include "tests/fuzz/readers.hpp"

using namespace hitlab;

TEST_CASE("random input in every view keeps the scene sound and undo gives back the start") {
    fuzz::Tally tally;
    for (unsigned seed = 0; seed < 20; ++seed) fuzz::let_monkey_loose(seed, 100, tally);
    for (const int actions : tally.actions_by_view) CHECK(actions > 20);
    CHECK(tally.actions_in_lessons > 100);
    CHECK(tally.edits_undone > 50);
}

TEST_CASE("the fuzzer's seeds are read, and cut short anywhere they are read or refused") {
    for (const fuzz::Reader& reader : fuzz::readers()) {
        int refusals = 0;
        for (const auto& file : std::filesystem::directory_iterator(fuzz::seed_folder(reader))) {
            const std::string bytes = contents_of(file);
            CAPTURE(file.path());
            CHECK(fuzz::try_reader(reader, bytes) == fuzz::Reading::accepted);
            for (std::size_t size = 0; size < bytes.size(); ++size) {
                if (fuzz::try_reader(reader, bytes.substr(0, size)) == fuzz::Reading::refused)
                    ++refusals;
            }
        }
        CHECK(refusals > 0);
    }
}
