// libFuzzer's way in. HITLAB_FUZZ names the reader.
#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "tests/fuzz/readers.hpp"

namespace {

const hitlab::fuzz::Reader& chosen_reader() {
    const char* wanted = std::getenv("HITLAB_FUZZ");
    const auto readers = hitlab::fuzz::readers();
    const auto found =
        std::ranges::find(readers, wanted != nullptr ? wanted : "", &hitlab::fuzz::Reader::name);
    if (found != readers.end()) return *found;
    std::cerr << "Set HITLAB_FUZZ to the name of a folder in tests/fuzz/seeds.\n";
    std::_Exit(2);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const hitlab::fuzz::Reader& reader = chosen_reader();
    hitlab::fuzz::try_reader(reader, {bytes, size});
    return 0;
}
