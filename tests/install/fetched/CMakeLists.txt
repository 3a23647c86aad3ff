cmake_minimum_required(VERSION 3.22)
project(example CXX)

include(FetchContent)
FetchContent_Declare(hitlab GIT_REPOSITORY "${HITLAB_URL}" GIT_TAG "${HITLAB_TAG}")
FetchContent_MakeAvailable(hitlab)

add_executable(example ../../../examples/example.cpp)
target_link_libraries(example PRIVATE hitlab::core)
