# The readers' targets and the monkey. The tests give each a short run, and `./run fuzz` a long one.
add_library(fuzzing STATIC fuzz/random_input.cpp fuzz/monkey.cpp fuzz/promise.cpp fuzz/readers.cpp)
target_link_libraries(fuzzing PUBLIC test_support hitlab_shell)

add_executable(monkey EXCLUDE_FROM_ALL fuzz/monkey_main.cpp)
target_link_libraries(monkey PRIVATE fuzzing)

if(HITLAB_FUZZ)
  # Only what reads guides the fuzzer. Counting the branches of the drawing would just slow it.
  foreach(layer base scene io kinds grading learn session)
    target_compile_options(hitlab_${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  add_executable(fuzzer fuzz/fuzzer_main.cpp)
  target_link_libraries(fuzzer PRIVATE fuzzing)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
