if(WIN32)
  include(windows/Tests.cmake)
  return()
endif()

hitlab_package(Catch2 "catch2 or libcatch2-dev" catch2)
find_path(HITLAB_GMP_INCLUDE gmpxx.h)
find_library(HITLAB_GMP_LIBRARY gmp)
hitlab_need(HITLAB_GMP_INCLUDE "GMP, for the exact oracle" libgmp-dev gmp)
find_path(HITLAB_GEOS_INCLUDE geos_c.h)
find_library(HITLAB_GEOS_LIBRARY geos_c)
hitlab_need(HITLAB_GEOS_INCLUDE "GEOS, as a second oracle" libgeos-dev geos)
find_path(HITLAB_XTEST_INCLUDE X11/extensions/XTest.h)
find_library(HITLAB_XTEST_LIBRARY Xtst)
find_library(HITLAB_X11_LIBRARY X11)
hitlab_need(HITLAB_XTEST_INCLUDE "XTest, to drive the window" libxtst-dev xorg-libxtst)
hitlab_stop_if_missing()

add_library(test_support STATIC support/processes.cpp support/scratch.cpp)
target_link_libraries(test_support PUBLIC hitlab_internal hitlab::core)
target_compile_definitions(test_support PUBLIC
  HITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HITLAB_PROGRAM="$<TARGET_FILE:hitlab>")

add_library(test_main OBJECT support/catch_main.cpp)
target_link_libraries(test_main PUBLIC test_support Catch2::Catch2)
# Tests take longer to compile than to run.
target_compile_options(test_main PRIVATE -O0 INTERFACE -Og)

list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

function(hitlab_tests folder)
  cmake_parse_arguments(TESTS "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_main ${TESTS_USES})
  catch_discover_tests(${folder}_tests TEST_PREFIX "${folder}/"
    PROPERTIES SKIP_RETURN_CODE 4 TIMEOUT 300)
endfunction()

find_package(Threads REQUIRED)
hitlab_tests(core
  USES "${HITLAB_GMP_LIBRARY}" "${HITLAB_GEOS_LIBRARY}" Threads::Threads)
target_include_directories(core_tests SYSTEM PRIVATE "${HITLAB_GMP_INCLUDE}" "${HITLAB_GEOS_INCLUDE}")

# With the flags of a game that wants speed, which must not reach the library.
add_executable(platformer ../examples/platformer.cpp)
target_link_libraries(platformer PRIVATE hitlab::core)
target_compile_options(platformer PRIVATE -O0 -ffast-math)
hitlab_warnings(platformer)
add_test(NAME examples/platformer COMMAND platformer)
set_tests_properties(examples/platformer PROPERTIES PASS_REGULAR_EXPRESSION
  "^seen at the start: 0\nseen on the hill: 1\ncoins: 3\nstands at height: 5\nbodies in walls: 0\n$")

include(fuzz/Fuzzing.cmake)

hitlab_tests(app
  USES hitlab_hosts_cli hitlab_shell hitlab_assets fuzzing)
add_dependencies(app_tests hitlab)
hitlab_join_tier(app_tests panels)

hitlab_tests(readers
  USES hitlab_hosts_cli fuzzing)
target_compile_definitions(readers_tests PRIVATE HITLAB_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(readers_tests hitlab)
hitlab_join_tier(readers_tests panels)

hitlab_tests(window
  USES hitlab_shell hitlab_io "${HITLAB_XTEST_LIBRARY}" "${HITLAB_X11_LIBRARY}")
target_include_directories(window_tests SYSTEM PRIVATE "${HITLAB_XTEST_INCLUDE}")
# Xlib's macros would spoil any file that came after it.
set_source_files_properties(window/driver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(window_tests hitlab)

add_test(NAME includes/every_include_goes_to_an_earlier_layer
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
if(NOT CMAKE_PREFIX_PATH)  # Another prefix's compiler cannot use the system's Box2D.
  find_path(HITLAB_BOX2D_INCLUDE box2d/b2_distance.h)  # Only version 2.4 has it.
  find_library(HITLAB_BOX2D_LIBRARY box2d)
endif()
target_compile_definitions(app_tests PRIVATE
  HITLAB_BOX2D="$<$<BOOL:${HITLAB_BOX2D_INCLUDE}>:${HITLAB_BOX2D_LIBRARY}>"
  HITLAB_COMPILER="${CMAKE_CXX_COMPILER}"
  HITLAB_CMAKE="${CMAKE_COMMAND}" HITLAB_APP_TESTS="$<TARGET_FILE:app_tests>")

add_executable(manual_pictures EXCLUDE_FROM_ALL manual/pictures.cpp)
target_link_libraries(manual_pictures PRIVATE test_support hitlab_hosts_desktop hitlab_io)

add_executable(frame_bench EXCLUDE_FROM_ALL bench/frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE test_support hitlab_hosts_desktop hitlab_io fmt::fmt-header-only)

add_executable(job_bench EXCLUDE_FROM_ALL bench/job_bench.cpp)
target_link_libraries(job_bench PRIVATE test_support hitlab_shell fmt::fmt-header-only)
add_dependencies(job_bench hitlab)

add_executable(fit_bench EXCLUDE_FROM_ALL bench/fit_bench.cpp)
target_link_libraries(fit_bench PRIVATE test_support hitlab_hosts_desktop fmt::fmt-header-only)

add_executable(inputs_bench EXCLUDE_FROM_ALL bench/inputs_bench.cpp)
target_link_libraries(inputs_bench PRIVATE test_support hitlab_shell fmt::fmt-header-only)

add_executable(trace_bench EXCLUDE_FROM_ALL bench/trace_bench.cpp)
target_link_libraries(trace_bench PRIVATE test_support fmt::fmt-header-only)

add_executable(mask_bench EXCLUDE_FROM_ALL bench/mask_bench.cpp)
target_link_libraries(mask_bench PRIVATE hitlab_internal hitlab::core fmt::fmt-header-only ${CMAKE_DL_LIBS})

foreach(target manual_pictures frame_bench job_bench fit_bench inputs_bench fuzzing)
  hitlab_join_tier(${target} panels)
endforeach()

include(bench/Geos.cmake)
