// A short run of what `./run fuzz` does to the readers at length.
#include "tests/app/helpers.hpp"
#include "tests/fuzz/readers.hpp"

using namespace hitlab;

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
