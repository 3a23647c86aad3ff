// Checks of the library's preconditions. They are made only in a build with the sanitizers, since
// some take as long as the test that they guard.
#pragma once

#ifdef HITLAB_CHECK_PRECONDITIONS
#include <cstdio>
#include <cstdlib>

#define HITLAB_EXPECTS(condition)                                                           \
    ((condition) ? void()                                                                   \
                 : (std::fprintf(stderr, "%s:%d: a precondition is broken: %s\n", __FILE__, \
                                 __LINE__, #condition),                                     \
                    std::abort()))
#else
#define HITLAB_EXPECTS(condition) void()
#endif
