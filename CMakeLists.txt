cmake_minimum_required(VERSION 3.22)
project(hitlab VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "An interactive visualizer that teaches 2D hit testing")

option(HITLAB_BUILD_APP "Build the hitlab program" ${PROJECT_IS_TOP_LEVEL})
option(HITLAB_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(HITLAB_WERROR "Treat warnings in the source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/Targets.cmake)
add_subdirectory(core)

if(HITLAB_BUILD_APP)
  include(cmake/Dependencies.cmake)
  add_subdirectory(app)
  if(HITLAB_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
