#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <cstdlib>

int main(int count, char** values) {
    // The tests expect English and an ordinary screen, whatever their user has.
    setenv("LANGUAGE", "en", 1);
    unsetenv("HITLAB_SCALE");
    return Catch::Session().run(count, values);
}
