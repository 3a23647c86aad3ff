cmake_minimum_required(VERSION 3.22)
project(example CXX)

find_package(hitlab 0.1 REQUIRED)

add_executable(example ../../../examples/example.cpp)
target_link_libraries(example PRIVATE hitlab::core)
