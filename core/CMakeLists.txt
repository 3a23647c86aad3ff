# hitlab::core is the public library: it needs nothing but the C++ standard library.
add_library(hitlab_core STATIC
  geometry/box.cpp
  geometry/distance.cpp
  geometry/frame.cpp
  geometry/outline.cpp
  geometry/predicates.cpp
  masks/fast.cpp
  masks/mask.cpp
  masks/methods.cpp
  masks/sprite_grid.cpp
  masks/turning.cpp
  queries/field.cpp
  queries/scan.cpp
  queries/scene_query.cpp
  shapes/circle.cpp
  shapes/polygon.cpp
  shapes/rectangle.cpp
  shapes/rotated_rectangle.cpp
  shapes/shape.cpp
  shapes/triangle.cpp)
add_library(hitlab::core ALIAS hitlab_core)
target_include_directories(hitlab_core PUBLIC include)
target_compile_features(hitlab_core PUBLIC cxx_std_20)
target_link_libraries(hitlab_core PRIVATE $<BUILD_INTERFACE:hitlab_internal>)
hitlab_warnings(hitlab_core)
if(NOT MSVC)
  # Neither flag changes a result. Without them the inner loop is not vectorised.
  set_source_files_properties(queries/field.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-trapping-math;-fno-math-errno")
endif()
